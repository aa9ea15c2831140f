"""The server process, beside the baseline: start, CPU per move, latency under load, and memory."""

import compileall
import shutil
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil

from tests.bench.clients import Counter, Gambler, ScriptedGambler
from tests.processes import ROOT, Server, postgres_cluster, postgres_folder, wait_until

PLAYERS, TRIAL_SECONDS, PATIENCE = 200, 6, 0.25
STARTS = 7


def baseline(folder):
    return Server(command=[sys.executable, "-m", "tests.bench.baseline", f"sqlite:///{folder}/baseline.db"], cwd=ROOT)


def game(folder, name="game", code=ROOT):
    return Server(f"sqlite:///{folder}/{name}.db", env={"PYTHONPATH": str(code)}, RATELIMIT_ENABLED=True)


def checkout(folder):
    """A copy of the program in which nothing has been compiled."""
    for part in "webapp", "templates", "static":
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    return folder


def megabytes(server):
    return sum(each.memory_info().rss for each in family(server)) / 1e6


def family(server):
    process = psutil.Process(server.process.pid)
    return [process, *process.children(recursive=True)]


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def start(folder):
    def until_first_page(launch, client):
        began = time.perf_counter()
        with launch() as server:
            client(server.address).sit()
            return time.perf_counter() - began

    installed = checkout(folder / "installed")
    # As pip does, and as it did for the baseline's libraries.
    compileall.compile_dir(installed, quiet=1)
    fresh = [checkout(folder / f"fresh-{run}") for run in range(STARTS)]
    launches = {
        "to the first page, new database": (lambda: game(folder, time.time_ns(), installed), Gambler),
        "the same, with nothing compiled yet": (lambda: game(folder, time.time_ns(), fresh.pop()), Gambler),
        "to the first page, existing database": (lambda: game(folder, code=installed), Gambler),
        "baseline": (lambda: baseline(folder), Counter),
    }
    runs = [[until_first_page(*launch) for launch in launches.values()] for _ in range(STARTS)]
    for label, times in zip(launches, zip(*runs, strict=True), strict=True):
        yield label, f"{statistics.median(times):.2f} s"


def cpu(folder):
    with game(folder) as ours, baseline(folder) as theirs:
        clients = {
            "a scripted move": (ours, ScriptedGambler(ours.address).sit()),
            "a plain move": (ours, Gambler(ours.address).sit()),
            "the baseline's move": (theirs, Counter(theirs.address).sit()),
        }
        spent = dict.fromkeys(clients, 0.0)
        # They take turns, so that a busy moment of the machine hits them all. The first turn only warms them up.
        for turn in range(31):
            for label, (server, client) in clients.items():
                before = cpu_seconds(server)
                for _ in range(100 if turn else 500):
                    client.move()
                spent[label] += (cpu_seconds(server) - before) * bool(turn)
    *_, usual = spent.values()
    for label, seconds in spent.items():
        yield label, f"{seconds / 3:.2f} ms ({seconds / usual:.2f} of the baseline)"


def load(folder):
    with ExitStack() as stack:
        launches = {"baseline": (lambda: baseline(folder), Counter), "SQLite": (lambda: game(folder), ScriptedGambler)}
        if postgres_folder():
            cluster = stack.enter_context(postgres_cluster())
            launches["PostgreSQL"] = (lambda: Server(cluster.new_database(), RATELIMIT_ENABLED=True), ScriptedGambler)
        else:
            yield "PostgreSQL", "not installed, so not measured"
        rates = []
        for label, (launch, client) in launches.items():
            with launch() as server:
                clients = [client(server.address).sit() for _ in range(PLAYERS)]
                for each in clients * 3:
                    each.move()
                rates.append(highest_rate(clients))
            yield f"moves a second with p99 under 250 ms: {label}", f"{rates[-1]:.0f} ({rates[-1] / rates[0]:.2f}x)"


def highest_rate(clients):
    """By bisection, to within 6%."""
    kept_up, fell_behind = 30, 1000
    while fell_behind / kept_up > 1.06:
        rate = (kept_up * fell_behind) ** 0.5
        kept_up, fell_behind = (rate, fell_behind) if keeps_up(clients, rate) else (kept_up, rate)
    return kept_up


def keeps_up(clients, rate):
    """Latency counts from when a move was due, so a server that falls behind cannot hide it."""
    moves, began, late = int(rate * TRIAL_SECONDS), time.perf_counter() + 0.3, []

    def play(index):
        for move in range(index, moves, len(clients)):
            due = began + move / rate
            time.sleep(max(0, due - time.perf_counter()))
            if len(late) > moves / 100:
                return
            clients[index].move()
            if time.perf_counter() - due > PATIENCE:
                late.append(move)

    with ThreadPoolExecutor(len(clients)) as pool:
        list(pool.map(play, range(len(clients))))
    return len(late) <= moves / 100


def memory(folder):
    with game(folder) as server:
        gambler = ScriptedGambler(server.address).sit()
        for done in range(1, 10_001):
            gambler.move()
            if done % 5000 == 0:
                yield f"after {done:,} moves", f"{megabytes(server):.0f} MB"
        for decks in range(1, 9):
            for rules in "", "&soft17=hit", "&das=no":
                gambler.get(f"/strategy?decks={decks}{rules}")
        for path in "/strategy?system=hi-lo", "/strategy?system=zen&soft17=hit", "/train/counting":
            gambler.get(path)
        yield "then 24 charts, 2 sets of indices and the trainer", f"{megabytes(server):.0f} MB"
        wait_until(lambda: all(each.memory_info().rss < 30e6 for each in family(server)[1:]), "the workers leave", 120)
        yield "once the workers have left", f"{megabytes(server):.0f} MB"
    with baseline(folder) as server:
        counter = Counter(server.address).sit()
        for _ in range(1000):
            counter.move()
        yield "baseline, after 1,000 moves", f"{megabytes(server):.0f} MB"
