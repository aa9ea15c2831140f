"""One player's moves while other visitors ask for slow things."""

import statistics
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from random import Random
from time import perf_counter, sleep

from tests.bench.clients import Client, Gambler, ScriptedGambler
from tests.bench.history import fill
from tests.bench.odds import seconds
from tests.bench.server import PATIENCE, game
from tests.simulation import simulate
from webapp.rules import CASINO

LONG_HISTORY = 20_000


def run(folder):
    cases = {
        "30 cold /train/counting": a_class,
        "six different index sets": index_sets,
        "six long downloads": downloads,
        "six simulations and a chart": simulations,
    }
    for label, case in cases.items():
        with game(folder, case.__name__) as server:
            crowd = case(server.address, folder)
            yield f"moves during {label}", moves_during(crowd, ScriptedGambler(server.address).sit())
    with game(folder, "first") as server:
        client = Client(server.address)
        yield "a simulation's first result", f"{seconds(partial(until_ready, client, '/simulator?rounds=8m')):.1f} s"


def a_class(address, _folder):
    return [partial(until_ready, Gambler(address).sit(), "/train/counting") for _ in range(30)]


def index_sets(address, _folder):
    return [partial(until_ready, Client(address), f"/strategy?system=hi-lo&decks={decks}") for decks in range(3, 9)]


def simulations(address, _folder):
    paths = [f"/simulator?decks={decks}&rounds=50m" for decks in range(3, 9)]
    return [partial(until_ready, Client(address), path) for path in [*paths, "/strategy?decks=2&das=no"]]


def downloads(address, folder):
    owner = Gambler(address).sit()
    owner.move()
    fill(folder, "downloads", list(simulate("casino", CASINO, 500, Random(1), slips=0.2)), LONG_HISTORY)
    return [partial(Client(address, owner.cookie).get, path) for path in ["/history.csv", "/export.jsonl"] * 3]


def until_ready(client, path):
    """As a browser does."""
    while True:
        response = client.open(path)
        is_sharpening = b"data-running" in response.read()
        if not (refresh := response.getheader("Refresh", "2" if is_sharpening else "")):
            return
        sleep(int(refresh.partition(";")[0]))


def moves_during(crowd, gambler):
    for _ in range(200):
        gambler.move()
    began, moves = perf_counter(), []
    with ThreadPoolExecutor(len(crowd)) as threads:
        visits = [threads.submit(visit) for visit in crowd]
        while wait(visits, 0.05).not_done:
            moves.append(seconds(gambler.move))
    for visit in visits:
        visit.result()
    figures = f"p50 {1e3 * statistics.median(moves):.0f} ms, slowest {1e3 * max(moves):.0f} ms"
    return f"{figures}{' (TOO SLOW)' * (max(moves) >= PATIENCE)}; all served in {perf_counter() - began:.0f} s"
