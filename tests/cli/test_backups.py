import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.releases import FIXTURES
from tests.visitor import Visitor, on_both_databases
from webapp import settings
from webapp.cli import main
from webapp.store import backups


@pytest.fixture
def blackjack(database_url, tmp_path, monkeypatch, capsys):
    """Runs the command in another folder than the database's, and returns its status and all that it printed."""
    (folder := tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr(backups, "_ROWS_AT_ONCE", 2)
    monkeypatch.setenv("BLACKJACK_DATABASE_URL", database_url.replace("postgresql:", "postgresql+psycopg:"))
    return lambda *words: (main(list(map(str, words))), "".join(capsys.readouterr()))


def edit(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


@on_both_databases
def test_backup_and_restore_twice_in_a_row(sit, new_app, blackjack):
    visitor = sit("casino", "K K Q 9")
    for rounds in 3, 6:
        visitor.play_rounds(3)
        status, printed = blackjack("backup", "game%41.bak")
        assert status == 0 and f"Players: 1. Rounds: {rounds}." in printed
    saved = visitor.fetch("/export.jsonl").body
    for _ in range(2):
        visitor.open("/").play_rounds(1)
        assert blackjack("restore", "game%41.bak")[0] == 0
        visitor = visitor.on(new_app())
        assert visitor.fetch("/export.jsonl").body == saved
    assert Visitor(visitor.target).open("/").data("phase") == "ready"
    assert [file.name for file in Path().iterdir()] == ["game%41.bak"]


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
def test_a_mistake_takes_one_line_and_changes_nothing(new_app, blackjack, tmp_path, words, cause):
    new_app()
    blackjack("backup", "good.db")
    Path("notes.txt").write_text("Not a database. " * 99)
    Path("short.db").write_bytes(Path("good.db").read_bytes()[:-5000])
    edit("other.db", "CREATE TABLE recipes (name)")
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
