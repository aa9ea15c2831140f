"""Real processes: races, crashes and a database that goes away."""

import http.client
import itertools
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from decimal import Decimal
from random import Random

import pytest

from tests.processes import Server, wait_until
from tests.visitor import Visitor, on_both_databases
from webapp.store.errors import UnusableDatabase

LOW = "2 T 2 9 2 2 3 3"
GONE = OSError, http.client.HTTPException


class Persistent:
    """Plays Casino, and posts each move again until it is acknowledged, as a user would after an error."""

    def __init__(self, address):
        self.visitor = Visitor(address, validate=False).open("/play/casino")
        self.acknowledged, self.moves, self.setbacks = [], [], 0

    def play_until(self, stop):
        while not stop.is_set() or self.visitor.data("phase") != "over":
            move = next(move for move in ("deal", "decline", "split", "stand") if move in self.visitor.moves)
            self.visitor.page = self.insist(self.visitor.move_form(move, bet=5))
            self.moves = [] if move == "deal" else [*self.moves, move]
            if self.visitor.data("phase") == "over":
                self.acknowledged.append((self.visitor.cards("player").replace("|", "/"), " ".join(self.moves)))

    def insist(self, form):
        for _ in range(1000):
            try:
                page = self.visitor.fetch(*form)
                if page.status == 200:
                    return page
                assert page.status == 503 and "Your hand is safe" in page.alert
            except GONE:
                pass
            self.setbacks += 1
            time.sleep(0.05)
        raise AssertionError("the server never came back")

    def check(self):
        rows = self.visitor.rows()
        assert [(row["player"], row["moves"]) for row in rows] == self.acknowledged
        assert 1000 + sum(Decimal(row["net"]) for row in rows) == self.visitor.open("/play/casino").bankroll


def play_through(address, trouble):
    players, stop = [Persistent(address) for _ in range(3)], threading.Event()

    def progress():
        goal = sum(len(player.acknowledged) for player in players) + 3
        wait_until(lambda: sum(len(player.acknowledged) for player in players) >= goal, "play goes on")

    with ThreadPoolExecutor(3) as pool:
        playing = [pool.submit(player.play_until, stop) for player in players]
        try:
            trouble(progress)
            progress()
        finally:
            stop.set()
        for each in playing:
            each.result()
    assert any(player.setbacks for player in players)
    for player in players:
        player.check()


@on_both_databases
def test_twenty_posts_raced_across_two_servers_apply_one_move(database_url):
    with Server(database_url, "--stack", LOW) as one, Server(database_url, "--stack", LOW) as two:
        here, there = Visitor(one.address, validate=False), Visitor(two.address, validate=False)
        there.opener = here.opener
        here.open("/").play("deal")
        with ThreadPoolExecutor(20) as pool:
            for cards in 3, 4, 5:
                form = here.move_form("hit")
                pages = list(pool.map(lambda visitor, form=form: visitor.fetch(*form), [here, there] * 10))
                assert {(page.status, len(page.cards("player").split())) for page in pages} == {(200, cards)}
                here.open("/")
            forms = [here.move_form("stand"), here.move_form("hit")] * 10
            pages = list(
                pool.map(lambda visitor, form: visitor.fetch(*form), itertools.cycle([here, here, there]), forms)
            )
        assert sorted(page.status for page in pages) == [200] * 10 + [409] * 10


@on_both_databases
def test_kill_9_during_play_loses_and_repeats_nothing(database_url):
    with ExitStack() as stack:
        servers, random = [stack.enter_context(Server(database_url))], Random(1)
        port = servers[0].address.rpartition(":")[2]

        def kill_and_restart(progress):
            for _ in range(2):
                progress()
                time.sleep(random.random() / 20)
                servers[-1].kill()
                servers.append(stack.enter_context(Server(database_url, "--port", port)))

        play_through(servers[0].address, kill_and_restart)


def test_the_database_is_restarted_under_load(postgres):
    with Server(postgres.new_database()) as server:
        monitor = Visitor(server.address)
        # Or recovery would replay every earlier test.
        postgres.sql("CHECKPOINT")

        def crash_the_database(progress):
            for _ in range(2):
                progress()
                postgres.crash()
                try:
                    assert [monitor.fetch(path).status for path in ("/healthz", "/", "/calculator")] == [503, 503, 200]
                finally:
                    postgres.start()
                wait_until(lambda: monitor.fetch("/healthz").status == 200, "it is healthy")

        play_through(server.address, crash_the_database)


@on_both_databases
def test_four_simultaneous_first_starts(database_url):
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(database_url)) for _ in range(4)]
        visitor = Visitor(servers[0].address).open("/")
        for server in servers:
            visitor.target = server.address
            visitor.play_rounds(1)
        assert len(visitor.rows()) == 4


def test_a_full_disk(sqlite_url):
    resource = pytest.importorskip("resource", reason="file size limits need a Unix")

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (600_000, 600_000))

    with Server(sqlite_url, preexec_fn=small_disk) as server:
        visitor = Visitor(server.address, validate=False).open("/play/casino")
        for _ in range(500):
            last, form = visitor.state, visitor.move_form(visitor.moves[-1], bet=5)
            # A checkpoint may make room again just after a move has failed.
            if visitor.post(*form).status != 200 and visitor.fetch("/healthz").status == 503:
                break
            visitor.open("/play/casino")
        assert "Your hand is safe, but waiting will not help" in visitor.alert
        assert visitor.open("/play/casino").state == last
    with Server(sqlite_url) as server:
        visitor.target = server.address
        assert visitor.post(*form).status == 200
        while visitor.data("phase") != "over":
            visitor.play(visitor.moves[-1])
        assert 1000 + sum(Decimal(row["net"]) for row in visitor.rows()) == visitor.bankroll


@on_both_databases
def test_a_database_from_a_newer_release_is_refused_untouched(sit, new_app):
    visitor = sit("classic").play_rounds(1)
    visitor.sql("UPDATE alembic_version SET version_num = '9999'")
    before = visitor.sql("SELECT * FROM players, alembic_version")
    with pytest.raises(UnusableDatabase, match="newer release"):
        new_app()
    assert visitor.sql("SELECT * FROM players, alembic_version") == before
    assert visitor.fetch("/healthz").status == 503


def test_sqlite_syncs_every_commit_to_its_log(new_app, sqlite_url):
    with new_app().session_interface.database.read() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
