"""Whenever a move cannot be kept: a prompt refusal, honest advice, one line in the log, and a failing health check."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest

from tests.optional import optional
from tests.processes import wait_until
from tests.visitor import Visitor, on_both_databases
from webapp.store import outages, players

LOW = "2 T 2 9 2 2 3 3"
on_postgres = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)


@pytest.fixture
def player(sit):
    visitor = sit("classic", LOW).play("deal")
    visitor.validate = False
    return visitor


@pytest.fixture
def database(player):
    return player.target.session_interface.database


@pytest.fixture
def file(sqlite_url):
    return Path(sqlite_url.removeprefix("sqlite:///"))


@contextmanager
def impatient(database):
    """Only while the fault lasts, so that a slow machine cannot pass for one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, "wait_seconds", 0.3)
        patch.setattr(outages, "GRACE_SECONDS", 0.01)
        yield


def assert_refused(visitor, form, caplog, advice, cause):
    for _ in range(3):
        page = visitor.fetch(*form)
        assert (page.status, visitor.fetch("/healthz").status) == (503, 503)
        assert advice in page.alert.lower()
        assert ("Retry-After" in page.headers) == (advice == "try again")
    (line,) = caplog.messages
    assert cause in line


def assert_recovers(visitor, hit, caplog):
    wait_until(lambda: visitor.fetch("/healthz").status == visitor.fetch("/").status == 200, "it is back")
    assert len(visitor.post(*hit).cards("player").split()) == 3
    assert caplog.messages[1:] == ["The database is working again."]


@on_both_databases
def test_a_locked_database(player, database, new_app, caplog):
    hit = player.move_form("hit")
    with new_app().session_interface.database.write(no_timeout=True) as holder, impatient(database):
        if not database.is_sqlite:
            holder.exec_driver_sql("LOCK TABLE players IN EXCLUSIVE MODE")
        assert_refused(player, hit, caplog, "try again", "unavailable")
        database.wait_seconds = 5
        wait_until(lambda: player.fetch("/history").status == 200, "pages can be read in spite of the lock")
    assert_recovers(player, hit, caplog)


@on_postgres
def test_a_queue_behind_a_paused_database_waits_only_once(player, database, postgres, caplog, monkeypatch):
    hit, threads, attempts, connect = player.move_form("hit"), 8, [], database.engine.connect
    with ExitStack() as stack:
        for _ in range(threads):
            stack.enter_context(database.read())
    monkeypatch.setattr(database.engine, "connect", lambda: attempts.append(1) or connect())
    queue = [player.on(player.target) for _ in range(200)]
    with postgres.paused(), impatient(database), ThreadPoolExecutor(threads) as pool:
        assert set(pool.map(lambda visitor: visitor.fetch(*hit).status, queue)) == {503}
        assert_refused(player, hit, caplog, "try again", "no answer")
        assert len(attempts) <= threads
        assert player.fetch("/calculator").status == 200
    assert_recovers(player, hit, caplog)


@on_postgres
def test_connections_that_the_server_closed_are_replaced_unnoticed(player, database, postgres, caplog):
    postgres.sql("SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname LIKE 'test%'")
    with database.read() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM players").scalar() == 1
    assert (player.play("hit").status, caplog.messages) == (200, [])


@on_postgres
@pytest.mark.parametrize(("statement", "arrives"), [("SELECT", False), ("COMMIT", False), ("COMMIT", True)])
def test_a_move_whose_connection_breaks_is_made_once(player, monkeypatch, statement, arrives):
    psycopg = optional("psycopg")
    execute, breaks = psycopg.ClientCursor.execute, [statement]

    def breaking(cursor, batch):
        if not (breaks and batch.rpartition(b";")[2].startswith(statement.encode())):
            return execute(cursor, batch)
        breaks.clear()
        if arrives:
            execute(cursor, batch)
        cursor.connection.pgconn.finish()
        raise psycopg.OperationalError("server closed the connection unexpectedly")

    monkeypatch.setattr(psycopg.ClientCursor, "execute", breaking)
    url, fields = player.move_form("stand")
    reply = player.client.post(url, data=fields)
    assert (reply.status_code, breaks, len(player.rows())) == (303, [], 1)
    assert "Max-Age=34560000" in reply.headers["Set-Cookie"]


@pytest.mark.parametrize("loss", ["deleted", "replaced", "log deleted", "deleted while closed"])
def test_a_file_that_goes_takes_no_more_moves(player, database, file, empty_database, caplog, loss):
    if loss == "deleted while closed":
        database.close()
    if loss == "replaced":
        shutil.copy(empty_database, file.with_name("other.db")).replace(file)
    else:
        Path(f"{file}-wal" if loss == "log deleted" else file).unlink()
    assert_refused(player, player.move_form("hit"), caplog, "waiting will not help", "deleted, moved or replaced")
    assert file.exists() == (not loss.startswith("deleted"))


@pytest.mark.parametrize("name", ["rounds", "ix_rounds_table_mistaken"])
def test_a_corrupt_table_or_index(player, database, file, caplog, name):
    database.close()
    with closing(sqlite3.connect(file)) as connection:
        query = "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        (start,) = connection.execute(query, [name]).fetchone()
    with file.open("r+b") as damaged:
        damaged.seek(start)
        damaged.write(b"\xff" * 100)
    if name == "rounds":
        assert player.fetch("/healthz").status == 503
    assert_refused(player, player.move_form("stand"), caplog, "waiting will not help", "malformed")


@on_both_databases
def test_a_missing_table(player, caplog):
    player.sql("ALTER TABLE rounds RENAME TO elsewhere")
    assert_refused(player, player.move_form("stand"), caplog, "waiting will not help", "rounds")
    assert [player.fetch(path).status for path in ("/history.csv", "/export.jsonl")] == [503, 503]
    player.sql("ALTER TABLE elsewhere RENAME TO rounds")
    assert_recovers(player, player.move_form("hit"), caplog)


@on_postgres
def test_a_read_only_database(player, database, database_url, postgres, caplog):
    postgres.sql(f"ALTER DATABASE {database_url.rpartition('/')[2]} SET default_transaction_read_only = on")
    database.close()
    assert_refused(player, player.move_form("hit"), caplog, "waiting will not help", "read-only")


def test_any_failure_to_open_the_session_gets_the_error_page(player, monkeypatch):
    monkeypatch.setattr(players, "find", None)
    reply = player.client.get("/play/classic")
    assert reply.status_code == 500 and "That was our fault" in reply.text
    assert Visitor(player.target).open("/how-to-play").status == 200
