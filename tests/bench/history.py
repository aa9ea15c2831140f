"""One player with 100,000 rounds, beside one with 1,000."""

import statistics
import threading
from itertools import cycle, islice
from random import Random

from sqlalchemy import select

from tests.bench.clients import Client, Gambler
from tests.bench.odds import seconds
from tests.bench.server import game, megabytes
from tests.simulation import simulate
from webapp.rules import CASINO
from webapp.store import journal, schema
from webapp.store.database import Database


def fill(folder, name, rounds, count):
    """Write `count` rounds through the store's own journal, for the one player in the database."""
    database = Database(f"sqlite:///{folder}/{name}.db")
    with database.write() as connection:
        player = connection.scalar(select(schema.players.c.id))
        for played in islice(cycle(rounds), count):
            journal.write(connection, player, played)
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
        for label, (task, repeats) in tasks.items():
            runs = [[seconds(task, gambler) for gambler in gamblers] for _ in range(repeats)]
            few, many = (1e3 * statistics.median(each) for each in zip(*runs, strict=True))
            yield f"{label}, 1,000 and 100,000 rounds", f"{few:.1f} and {many:.1f} ms ({many / few:.2f}x)"
        sizes = [record_size(folder, name) for name in ("small", "large")]
        yield "the session record, 1,000 and 100,000 rounds", f"{sizes[0]:,} and {sizes[1]:,} bytes"

        for path in "/history.csv", "/export.jsonl":
            yield f"during {path} of 100,000 rounds", during_export(large, gamblers[1], path)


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
