"""One player with 100,000 rounds, beside one with 1,000; and one with 10,000 casino visits, beside one with 10."""

import re
import statistics
import threading
from datetime import date, timedelta
from itertools import cycle, islice
from random import Random

from sqlalchemy import select

from tests.bench.clients import Client, Gambler
from tests.bench.odds import seconds
from tests.bench.server import game, megabytes
from tests.simulation import simulate
from webapp.features.visits.model import Log, Visit
from webapp.features.visits.storage import VISITS
from webapp.rules import CASINO
from webapp.store import journal, schema
from webapp.store.database import Database


def fill(folder, name, records, count):
    """Write `count` records through the store's own journal, for the one player in the database."""
    database = Database(f"sqlite:///{folder}/{name}.db")
    with database.write() as connection:
        player = connection.scalar(select(schema.players.c.id))
        for record in islice(cycle(records), count):
            journal.write(connection, player, record)
    database.close()


def record_size(folder, name):
    database = Database(f"sqlite:///{folder}/{name}.db")
    with database.read() as connection:
        size = len(connection.scalar(select(schema.players.c.data)))
    database.close()
    return size


def run(folder):
    rounds = list(simulate("casino", CASINO, 1000, Random(1), slips=0.2))
    with game(folder, "small") as small, game(folder, "large") as large:
        gamblers = [Gambler(server.address).sit() for server in (small, large)]
        for gambler, name, count in zip(gamblers, ("small", "large"), (1000, 100_000), strict=True):
            gambler.move()
            fill(folder, name, rounds, count)
        gamblers = [
            Gambler(server.address, each.cookie).sit() for server, each in zip((small, large), gamblers, strict=True)
        ]

        tasks = {"a move": (Gambler.move, 300)}
        for path in "/history", "/history?table=casino&mistakes=yes", "/stats":
            tasks[path] = (lambda gambler, path=path: gambler.get(path), 41)
        yield from compare(tasks, gamblers, "1,000 and 100,000 rounds")
        sizes = [record_size(folder, name) for name in ("small", "large")]
        yield "the session record, 1,000 and 100,000 rounds", f"{sizes[0]:,} and {sizes[1]:,} bytes"

        for path in "/history.csv", "/export.jsonl":
            yield f"during {path} of 100,000 rounds", during_export(large, gamblers[1], path)
    yield from with_visits(folder, rounds)


def compare(tasks, gamblers, sizes):
    for label, (task, repeats) in tasks.items():
        runs = [[seconds(task, gambler) for gambler in gamblers] for _ in range(repeats)]
        few, many = (1e3 * statistics.median(each) for each in zip(*runs, strict=True))
        yield f"{label}, {sizes}", f"{few:.1f} and {many:.1f} ms ({many / few:.2f}x)"


def with_visits(folder, rounds):
    with game(folder, "few") as few, game(folder, "many") as many:
        gamblers = [Gambler(server.address).sit() for server in (few, many)]
        for gambler, name, count in zip(gamblers, ("few", "many"), (10, 10_000), strict=True):
            gambler.move()
            fill(folder, name, rounds, len(rounds))
            fill(folder, name, [VISITS.record(long_log(count))], 1)
        tasks = {
            "a move": (Gambler.move, 300),
            "/stats": (lambda gambler: gambler.get("/stats"), 41),
            "/visits": (lambda gambler: gambler.get("/visits"), 21),
            "opening /visits and logging one": (log_a_visit, 11),
        }
        yield from compare(tasks, gamblers, "10 and 10,000 visits")


def long_log(count):
    luck, first = Random(1), date(1990, 1, 1)
    results = [round(100 * luck.gauss(100, 800)) for _ in range(count)]
    return Log().adding(
        [
            Visit(first + timedelta(days=days), f"Casino {days % 5}", 4.0, cents, "Two others, good cut", 25.0, 400.0)
            for days, cents in enumerate(results)
        ]
    )


def log_a_visit(gambler):
    token = re.search(r'name="token" value="(\w+)"', gambler.get("/visits"))[1]
    gambler.post("/visits", {"token": token, "date": "2024-03-01", "hours": 3, "result": -120})


def during_export(server, gambler, path):
    def download():
        response = Client(server.address, gambler.cookie).open(path)
        while response.read(1 << 16):
            pass

    before, peak, moves = megabytes(server), 0, []
    thread = threading.Thread(target=download)
    thread.start()
    while thread.is_alive() and len(moves) < 100_000:
        moves.append(1e3 * seconds(gambler.move))
        peak = max(peak, megabytes(server))
        thread.join(0.1)
    return f"moves p50 {statistics.median(moves):.0f} ms, worst {max(moves):.0f} ms; memory {peak - before:+.0f} MB"
