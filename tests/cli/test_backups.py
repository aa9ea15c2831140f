import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from random import Random

import pytest

from tests.processes import Server, environment, wait_until
from tests.store.releases import FIXTURES
from tests.store.test_erasure import delete
from tests.visitor import Visitor, on_both_databases
from webapp import settings
from webapp.store.backups import files
from webapp.store.errors import UnusableDatabase

unix = pytest.mark.skipif(os.name != "posix", reason="needs Unix signals or links")


def edit(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def stop(visitor):
    visitor.target.session_interface.database.close()
    return visitor


def copy_as_a_crash_leaves_it(database, name):
    """A game whose one new round is only in its log."""
    with closing(sqlite3.connect(shutil.copy(database, "running"))) as connection:
        connection.executescript(
            "INSERT INTO rounds SELECT player, number + 50, table_key, 0, randomblob(9) FROM rounds LIMIT 1"
        )
        shutil.copy("running", name)
        shutil.copy("running-wal", f"{name}-wal")
    Path("running").unlink()


@on_both_databases
def test_backup_and_restore_twice_in_a_row(sit, new_app, blackjack):
    visitor = sit("casino", "K K Q 9")
    for rounds in 3, 6:
        visitor.play_rounds(3)
        status, printed = blackjack("backup", "game%41.bak")
        assert status == 0 and f"Players: 1. Rounds: {rounds}." in printed
    saved = visitor.fetch("/export.jsonl").body
    for _ in range(2):
        stop(visitor.open("/").play_rounds(1))
        status, printed = blackjack("restore", "game%41.bak")
        assert status == 0
        visitor = visitor.on(new_app())
        assert visitor.fetch("/export.jsonl").body == saved
    assert Visitor(visitor.target).open("/").data("phase") == "ready"
    stop(visitor)
    kept = printed.partition("is kept in ")[2].strip()
    assert kept.endswith(".before-restore-2") and "Rounds: 7." in blackjack("restore", kept)[1]
    assert len(visitor.on(new_app()).rows()) == 7


@on_both_databases
def test_the_first_release_is_restored_and_backed_up_as_it_is(blackjack, new_app):
    shutil.copy(FIXTURES / "1.0.0.db", "old.db")
    assert blackjack("restore", "old.db")[0] == blackjack("backup", "again.db")[0] == 0
    with closing(sqlite3.connect("old.db")) as old, closing(sqlite3.connect("again.db")) as again:
        for table in "alembic_version", "instance", "players", "rounds", "habits", "reviews":
            assert set(old.execute(f"SELECT * FROM {table}")) == set(again.execute(f"SELECT * FROM {table}"))
    assert Visitor(new_app()).open("/").play_rounds(1).status == 200


def test_the_default_database_is_found_and_a_missing_one_is_not_made(blackjack, new_app, tmp_path, monkeypatch):
    monkeypatch.delenv("BLACKJACK_DATABASE_URL")
    monkeypatch.setattr(settings, "user_data_path", lambda *_, **__: tmp_path / "data")
    status, printed = blackjack("backup", "b.db")
    assert status == 1 and "no such file" in printed and not [*Path().iterdir(), *(tmp_path / "data").iterdir()]
    Visitor(new_app(DATABASE_URL="")).open("/").play_rounds(1)
    assert "Rounds: 1." in blackjack("backup", "b.db")[1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("backup notes.txt", "is not a backup"),
        ("backup ../test.db", "the database itself"),
        ("backup ../test.db-wal", "the database itself"),
        ("backup other.db", "no Blackjack game"),
        ("backup other.db-wal", "temporary files"),
        ("backup short.db", "damaged"),
        ("backup newer.db", "newer release"),
        ("backup .", "is not a backup"),
        ("backup ../test.db --database good.db", "a working database"),
        ("backup good.db --database empty.db", "another database"),
        ("backup good.db --database emptied.db", "rounds that the database lacks (1)"),
        ("backup good.db --database behind.db", "progress that the database lacks"),
        ("backup good.db --database partial.db", "table courses is missing"),
        ("restore partial.db", "table courses is missing"),
        ("restore good.db --database newer.db", "newer release"),
        ("backup nowhere/b.db", "No such file"),
        ("backup good.db --database notes.txt", "not a database"),
        ("backup good.db --database other.db", "no Blackjack game"),
        ("restore nothing.db", "no such file"),
        ("restore notes.txt", "not Blackjack's"),
        ("restore other.db", "no Blackjack game"),
        ("restore short.db", "damaged"),
        ("restore newer.db", "newer release"),
        ("restore good.db --database other.db", "another program's"),
    ],
)
def test_a_mistake_takes_one_line_and_changes_nothing(sit, blackjack, tmp_path, words, cause):
    stop(sit("classic", "A 9 K 9").play_rounds(1))
    blackjack("backup", "good.db")
    edit(shutil.copy("good.db", "emptied.db"), "DELETE FROM rounds; DELETE FROM players")
    edit(shutil.copy("emptied.db", "empty.db"), "UPDATE instance SET id = 'another'")
    edit(shutil.copy("good.db", "behind.db"), "UPDATE players SET revision = 0")
    edit(shutil.copy("good.db", "partial.db"), "DROP TABLE courses")
    Path("notes.txt").write_text("Not a database. " * 99)
    Path("short.db").write_bytes(Path("good.db").read_bytes()[:-5000])
    edit("other.db", "CREATE TABLE players (name)")
    edit(shutil.copy("good.db", "newer.db"), "UPDATE alembic_version SET version_num = '9999'")
    before = {file: file.read_bytes() for file in tmp_path.rglob("*.*")}
    status, printed = blackjack(*words.split())
    assert (status, printed.count("\n")) == (1, 1) and cause in printed
    assert {file: file.read_bytes() for file in tmp_path.rglob("*.*")} == before


@pytest.mark.parametrize("size", [None, 50, 5000, 50_000])
def test_a_lost_or_damaged_database_is_restored(sit, new_app, blackjack, tmp_path, size):
    visitor, live = sit("classic").play_rounds(1), tmp_path / "test.db"
    blackjack("backup", "b.db")
    visitor.target.session_interface.database.close()
    if size:
        live.write_bytes(live.read_bytes()[:size])
    else:
        live.unlink()
    assert blackjack("restore", "b.db")[0] == 0
    assert len(visitor.on(new_app()).rows()) == 1


@pytest.mark.parametrize("damage", [b"", b"No longer a database. " * 999])
def test_each_damaged_file_is_kept_with_its_log(sit, blackjack, tmp_path, damage):
    stop(sit("classic").play_rounds(1))
    live, logs = tmp_path / "test.db", []
    blackjack("backup", "b.db")
    edit(shutil.copy("b.db", "game.db"), "PRAGMA journal_mode = WAL")
    for _ in range(2):
        copy_as_a_crash_leaves_it("game.db", live)
        live.write_bytes(damage)
        logs.append(Path(f"{live}-wal").read_bytes())
        status, printed = blackjack("restore", "b.db")
        assert status == 0 and f"kept in {live}.damaged" in printed
    assert [Path(f"{live}.{name}-wal").read_bytes() for name in ("damaged", "damaged-2")] == logs
    assert [file.read_bytes() for file in tmp_path.glob("*.damaged")] == ([damage] if damage else [])
    assert "Rounds: 1." in blackjack("backup", "b.db")[1]


@on_both_databases
def test_a_database_that_lacks_a_table_replaces_no_backup_and_is_restored(sit, new_app, blackjack):
    visitor = sit("classic").play_rounds(1)
    blackjack("backup", "b.db")
    visitor.play_rounds(1).sql("DROP TABLE habits")
    stop(visitor)
    assert "table habits is missing" in blackjack("backup", "b.db")[1]
    kept = blackjack("restore", "b.db")[1].partition("is kept in ")[2].strip()
    assert (len(rounds_in(Path(kept))), len(visitor.on(new_app()).rows())) == (2, 1)


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
@pytest.mark.parametrize("cause", ["newer release", "another program's"])
def test_postgres_that_is_not_this_releases_is_left_alone(sit, blackjack, cause):
    visitor = sit("classic").play_rounds(1)
    blackjack("backup", "b.db")
    if cause == "newer release":
        visitor.sql("UPDATE alembic_version SET version_num = '9999'")
    else:
        visitor.sql("DROP TABLE rounds, shoes, top_ups, totals, habits, reviews, scores, browsers")
    visitor.sql("UPDATE players SET revision = 99")
    stop(visitor)
    status, printed = blackjack("restore", "b.db")
    assert status == 1 and cause in printed and visitor.sql("SELECT revision FROM players") == [(99,)]


@on_both_databases
def test_a_nightly_backup_goes_on_after_deletions_and_stays_one_file(sit, blackjack):
    first = sit("classic").play_rounds(2)
    second, third = (Visitor(first.target).open("/").play("deal") for _ in range(2))
    nights = [lambda: first.play_rounds(1), lambda: delete(first), lambda: delete(second), lambda: delete(third)]
    for night in lambda: None, *nights:
        night()
        assert blackjack("backup", "nightly")[0] == 0
    assert list(Path().iterdir()) == [Path("nightly")] and not rounds_in(Path("nightly"))


@on_both_databases
def test_a_newer_backup_outlives_the_restore_of_an_older_one(sit, new_app, blackjack):
    """Even when a newcomer gets the id of a player whom only the newer one holds, and then deletes their data."""
    first = sit("classic").play_rounds(1)
    blackjack("backup", "older")
    stop(Visitor(first.target).open("/").play_rounds(2))
    assert blackjack("backup", "newer")[0] == blackjack("restore", "older")[0] == 0
    newcomer = Visitor(new_app()).open("/").play_rounds(3)
    assert "rounds that the database lacks (2)" in blackjack("backup", "newer")[1]
    delete(newcomer)
    assert "rounds that the database lacks (2)" in blackjack("backup", "newer")[1]


@pytest.mark.parametrize("kind", ["sqlite", "postgres", "pgbouncer"])
def test_restore_is_refused_until_even_an_idle_server_has_gone(request, sit, blackjack, sqlite_url, kind):
    stop(sit("classic").play_rounds(1))
    blackjack("backup", "b.db")
    with ExitStack() as stack:
        url = sqlite_url if kind == "sqlite" else request.getfixturevalue("postgres").new_database()
        if kind == "pgbouncer":
            url = stack.enter_context(request.getfixturevalue("postgres").pooled(url))
        with Server(url) as server:
            assert server.address
            status, printed = blackjack("restore", "b.db", "--database", url)
            assert status == 1 and "Stop it first" in printed
            assert Visitor(server.address).open("/").play_rounds(1).status == 200
        wait_until(lambda: blackjack("restore", "b.db", "--database", url)[0] == 0, "the killed server's lock is gone")


@on_both_databases
def test_no_server_starts_during_a_restore(sit, new_app, blackjack, monkeypatch):
    stop(sit("classic").play_rounds(1))
    blackjack("backup", "b.db")
    monkeypatch.setattr("webapp.store.database.WAIT_SECONDS", 0.1)
    unused_name, refusals = files.unused_name, []

    def start_a_server(stem):
        with pytest.raises(UnusableDatabase, match="a restore") as refusal:
            new_app()
        refusals.append(refusal)
        return unused_name(stem)

    monkeypatch.setattr(files, "unused_name", start_a_server)
    assert blackjack("restore", "b.db")[0] == 0 and refusals


@unix
@pytest.mark.parametrize("command", ["backup", "restore"])
@pytest.mark.parametrize("name", ["SIGKILL", "SIGHUP"])
def test_a_killed_run_loses_nothing_and_its_draft_does_not_stay(sit, blackjack, sqlite_url, tmp_path, command, name):
    visitor = sit("classic").play_rounds(1)
    blackjack("backup", "b.db")
    stop(visitor.play_rounds(1))
    script = (
        f"import os, signal, webapp.cli; os.fsync = lambda _: signal.raise_signal(signal.{name}); webapp.cli.main()"
    )
    subprocess.run([sys.executable, "-c", script, command, "b.db"], env=environment(DATABASE_URL=sqlite_url))
    assert [len(rounds_in(file)) for file in (Path("b.db"), tmp_path / "test.db")] == [1, 2]
    assert len(list(tmp_path.rglob("*.partial"))) == (name == "SIGKILL")
    assert blackjack(command, "b.db")[0] == 0 and not list(tmp_path.rglob("*.partial*"))


def rounds_in(file):
    """What a file holds that must not be lost: its rounds, or its text. A copy is read, so that no log is disturbed."""
    if (text := file.read_bytes()).startswith(b"Notes"):
        return {text}
    with tempfile.TemporaryDirectory() as folder:
        for ending in "", "-wal":
            with suppress(FileNotFoundError):
                shutil.copy(f"{file.resolve()}{ending}", f"{folder}/copy{ending}")
        with closing(sqlite3.connect(f"{folder}/copy")) as copy, suppress(sqlite3.DatabaseError):
            return {data for (data,) in copy.execute("SELECT data FROM rounds")}
    return set()


@unix
@pytest.mark.parametrize(
    ("database_url", "seed"), [("sqlite", 1), ("sqlite", 2), ("postgres", 3)], indirect=["database_url"]
)
def test_no_order_of_backup_and_restore_loses_a_round(new_app, blackjack, database_url, monkeypatch, seed):
    monkeypatch.setattr("webapp.store.backups.postgres._ROWS_AT_ONCE", 500)
    visitor = Visitor(new_app("A 9 K 9"), validate=False).open("/").play_rounds(1)
    blackjack("backup", "older")
    stop(visitor.play_rounds(2))
    blackjack("backup", "newer")
    stop(Visitor(new_app(DATABASE_URL="stopped"), validate=False).open("/").play_rounds(1))
    blackjack("backup", "different", "--database", "stopped")
    new_app(DATABASE_URL="empty").session_interface.database.close()
    copy_as_a_crash_leaves_it("stopped", "crashed")
    shutil.copy(FIXTURES / "1.0.0.db", "first-release")
    edit(shutil.copy("newer", "later"), "UPDATE alembic_version SET version_num = '9'; UPDATE rounds SET data = 'x'")
    edit("foreign", "CREATE TABLE players (name); CREATE TABLE rounds (data); INSERT INTO rounds VALUES ('golf')")
    Path("notes").write_text("Notes, and no database. " * 99)
    Path("symlink").symlink_to("stopped")
    Path("hard-link").hardlink_to("crashed")

    def everything():
        held = {data for (data,) in visitor.sql("SELECT data FROM rounds")}
        stop(visitor)
        others = [file for file in Path("..").rglob("*") if file.is_file() and not file.name.endswith(("-wal", "-shm"))]
        return held.union(*map(rounds_in, others))

    random, before, statuses = Random(seed), everything(), []
    for _ in range(40):
        names = [*sorted(map(str, Path().iterdir())), "new", "stopped-wal", "../test.db", "older", "newer"]
        database = random.choice([database_url, random.choice(names)])
        words = random.choice(["backup", "restore"]), random.choice(names), "--database", database
        statuses.append(blackjack(*words)[0])
        assert everything() >= before, words
    assert {0, 1} == set(statuses)
