"""The server process, beside the baseline: start, CPU per move, latency under load, and memory."""

import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil

from tests.bench.clients import Counter, Gambler
from tests.processes import ROOT, Server, postgres_cluster, postgres_folder

CROWDS, PAUSE, MOVES_EACH = (90, 200), 2, 15


def baseline(folder):
    return Server(command=[sys.executable, "-m", "tests.bench.baseline", f"sqlite:///{folder}/baseline.db"], cwd=ROOT)


def game(folder, name="game"):
    return Server(f"sqlite:///{folder}/{name}.db", RATELIMIT_ENABLED=True)


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def start(folder):
    def until_first_page(launch, client):
        began = time.perf_counter()
        with launch() as server:
            client(server.address).sit()
            return time.perf_counter() - began

    launches = {
        "to the first page, new database": (lambda: game(folder, time.time_ns()), Gambler),
        "to the first page, existing database": (lambda: game(folder), Gambler),
        "baseline": (lambda: baseline(folder), Counter),
    }
    runs = [[until_first_page(*launch) for launch in launches.values()] for _ in range(7)]
    for label, times in zip(launches, zip(*runs, strict=True), strict=True):
        yield label, f"{statistics.median(times):.2f} s"


def cpu(folder):
    with game(folder) as ours, baseline(folder) as theirs:
        pairs = [(ours, Gambler(ours.address).sit()), (theirs, Counter(theirs.address).sit())]
        spent = [0.0, 0.0]
        # The two take turns, so that a busy moment of the machine hits both. The first turn only warms them up.
        for turn in range(11):
            for index, (server, client) in enumerate(pairs):
                before = cpu_seconds(server)
                for _ in range(200 if turn else 1000):
                    client.move()
                spent[index] += (cpu_seconds(server) - before) * bool(turn)
    yield "a Casino move, coach on", f"{spent[0] / 2:.2f} ms ({spent[0] / spent[1]:.2f} of the baseline)"
    yield "the baseline's move", f"{spent[1] / 2:.2f} ms"


def load(folder):
    with ExitStack() as stack:
        launches = {"SQLite": (lambda: game(folder), Gambler), "baseline": (lambda: baseline(folder), Counter)}
        if postgres_folder():
            cluster = stack.enter_context(postgres_cluster())
            launches["PostgreSQL"] = (lambda: Server(cluster.new_database(), RATELIMIT_ENABLED=True), Gambler)
        else:
            yield "PostgreSQL", "not installed, so not measured"
        for label, (launch, client) in launches.items():
            with launch() as server:
                warm = client(server.address).sit()
                for _ in range(500):
                    warm.move()
                for players in CROWDS:
                    yield f"{players} players, a move each {PAUSE} s: {label}", crowd(server, client, players)


def crowd(server, client, players):
    """Latency counts from when a move was due, so a server that falls behind cannot hide it."""
    clients = [client(server.address).sit() for _ in range(players)]
    began = time.perf_counter() + 1

    def play(index):
        latencies = []
        for move in range(MOVES_EACH):
            due = began + PAUSE * (move + index / players)
            time.sleep(max(0, due - time.perf_counter()))
            try:
                clients[index].move()
            except AssertionError:
                continue
            latencies.append(time.perf_counter() - due)
        return latencies

    with ThreadPoolExecutor(players) as pool:
        latencies = [each for mine in pool.map(play, range(players)) for each in mine]
    cuts, failed = statistics.quantiles(latencies, n=100), players * MOVES_EACH - len(latencies)
    return f"p50 {1e3 * cuts[49]:,.0f} ms, p99 {1e3 * cuts[98]:,.0f} ms, {failed} failed"


def memory(folder):
    with game(folder) as server:
        gambler = Gambler(server.address).sit()
        for done in range(1, 20_001):
            gambler.move()
            if done % 5000 == 0:
                yield f"after {done:,} moves", f"{megabytes(server):.0f} MB"
        for decks in range(1, 9):
            for rules in "", "&soft17=hit", "&das=no":
                gambler.get(f"/strategy?decks={decks}{rules}")
        for path in "/strategy?system=hi-lo", "/strategy?system=zen&soft17=hit", "/train/counting":
            gambler.get(path)
        yield "then 24 charts, 2 sets of indices and the trainer", f"{megabytes(server):.0f} MB"
    with baseline(folder) as server:
        counter = Counter(server.address).sit()
        for _ in range(1000):
            counter.move()
        yield "baseline, after 1,000 moves", f"{megabytes(server):.0f} MB"
