"""Deleting a player, while others play, read, recover and download."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path
from threading import Barrier, Event

import pytest

from tests.account.test_own_data import make_code
from tests.processes import wait_until
from tests.simulation import add_history
from tests.visitor import Visitor, on_both_databases
from webapp.rules import CASINO
from webapp.store import erasure
from webapp.store.errors import PlayerDeleted, Unavailable
from webapp.web import downloads


def delete(visitor):
    return visitor.open("/data/delete").submit("main button")


@pytest.fixture
def veteran(sit, monkeypatch):
    """With a history that is long, for batches this small."""
    monkeypatch.setattr(erasure, "BATCH", 7)
    monkeypatch.setattr(downloads, "LINES_PER_CHUNK", 1)
    monkeypatch.setattr("webapp.store.history.BATCH", 2)
    visitor = sit("casino")
    visitor.validate = False
    add_history(visitor.target, "casino", CASINO, 20)
    return visitor


def between_batches(monkeypatch, action):
    monkeypatch.setattr(erasure, "time", type("Clock", (), {"time": erasure.time.time, "sleep": lambda _: action()}))


@on_both_databases
def test_others_play_while_a_long_history_is_deleted(veteran, monkeypatch):
    other, tab = Visitor(veteran.target, validate=False).open("/"), veteran.on(veteran.target).open("/play/casino")
    deal, answers = tab.move_form("deal"), []
    between_batches(monkeypatch, lambda: answers.append((other.play_rounds(1).status, tab.fetch(*deal).status)))
    assert delete(veteran).text("h1") == "Your data is deleted"
    assert answers == [(200, 409)] * 5
    assert veteran.sql("SELECT player FROM rounds UNION SELECT id FROM players") == [(2,)]


@on_both_databases
def test_an_interrupted_deletion_is_finished_at_the_next_start(veteran, new_app, monkeypatch):
    def go_away():
        raise Unavailable("gone")

    between_batches(monkeypatch, go_away)
    assert delete(veteran).status == 503 and veteran.sql("SELECT player FROM rounds")
    new_app()
    assert veteran.sql("SELECT player FROM rounds UNION SELECT id FROM players") == []


def test_another_program_that_reads_holds_up_no_one_and_delays_only_the_wiping(sit, sqlite_url, monkeypatch):
    monkeypatch.setattr(erasure, "RETRY_SECONDS", 0.01)
    file = Path(sqlite_url.removeprefix("sqlite:///"))
    visitor = sit("classic").open("/fairness").submit("[name=phrase]", phrase="very private")
    # Far longer than the test may take, were anything to wait for the reader.
    visitor.target.session_interface.database.wait_seconds = 600
    with closing(sqlite3.connect(file)) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM players")
        assert delete(visitor).text("h1") == "Your data is deleted"
        assert Visitor(visitor.target).open("/").play_rounds(1).status == 200
        reader.rollback()
        wait_until(lambda: Path(f"{file}-wal").stat().st_size == 0, "the log is cut")
        assert b"very private" not in file.read_bytes()


@on_both_databases
def test_recovering_while_the_owner_deletes(new_app):
    app, start = new_app(), Barrier(2)

    def submit(visitor, form):
        start.wait(60)
        return visitor.fetch(*form).status

    with ThreadPoolExecutor(2) as pool:
        for _ in range(12):
            owner, other = Visitor(app, validate=False), Visitor(app, validate=False)
            recovery = other.open("/data").form("#code", code=make_code(owner))
            forms = owner.open("/data/delete").form("main button"), recovery
            assert tuple(pool.map(submit, (owner, other), forms)) in [(200, 200), (200, 400)]
    assert owner.sql("SELECT id FROM players WHERE recovery_digest IS NOT NULL") == []


@on_both_databases
@pytest.mark.parametrize("path", ["/history.csv", "/export.jsonl"])
def test_a_download_that_races_a_delete_is_cut(veteran, path):
    with veteran.client.get(path) as reply:
        delete(veteran)
        with pytest.raises(PlayerDeleted):
            reply.get_data()


def test_long_downloads_leave_threads_for_moves_where_each_takes_one(veteran):
    newcomer = Visitor(veteran.target).open("/")
    with veteran.client.get("/history.csv"), veteran.client.get("/export.jsonl"):
        assert "other long downloads" in veteran.fetch("/history.csv").alert
        assert newcomer.fetch("/history.csv").status == 200
    assert len(veteran.rows()) == 20


@pytest.mark.parametrize(("patience", "made"), [(60, b"after"), (0.001, b"during")])
def test_a_download_gives_way_to_a_request_but_not_for_ever(new_app, monkeypatch, patience, made):
    monkeypatch.setattr(downloads, "GIVE_WAY_SECONDS", patience)
    app, is_stuck, may_answer = new_app(), Event(), Event()
    lines = (b"after" if may_answer.is_set() else b"during" for _ in range(1))
    app.add_url_rule("/stuck", "stuck", lambda: is_stuck.set() or str(may_answer.wait(60)))
    app.add_url_rule("/when", "when", lambda: downloads.download(lines, "text/plain", "when.txt"))
    with ThreadPoolExecutor(2) as pool:
        pool.submit(app.test_client().get, "/stuck")
        assert is_stuck.wait(60)
        download = pool.submit(app.test_client().get, "/when")
        wait([download], 0.2 if made == b"after" else 60)
        may_answer.set()
        assert download.result().data == made


def test_a_server_that_is_stopping_breaks_off_a_download_in_silence(veteran, monkeypatch, caplog):
    monkeypatch.setattr(downloads, "stopping", Event())
    with veteran.client.get("/history.csv") as reply, pytest.raises(Unavailable):
        downloads.stopping.set()
        reply.get_data()
    assert caplog.messages == []


def test_a_download_over_http_1_0_states_its_length(veteran):
    whole = veteran.fetch("/history.csv").body
    with veteran.client.get("/history.csv", environ_overrides={"SERVER_PROTOCOL": "HTTP/1.0"}) as reply:
        assert (reply.content_length, reply.get_data()) == (len(whole), whole)
