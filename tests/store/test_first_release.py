"""What release 1.0.0 stored about phrases and left games, after migrating on either database."""

import json
import sqlite3
from contextlib import closing

import pytest
from alembic import command, config
from sqlalchemy import MetaData, create_engine, make_url

from tests.store.releases import FIXTURES
from tests.store.test_sweeping import set_clock
from tests.visitor import Visitor, on_both_databases
from webapp.store import setup

pytestmark = on_both_databases
PHRASE = "première 運"


@pytest.fixture
def upgraded(database_url, new_app):
    """Loads the release's rows, each as `edit` leaves it, under its own schema. Then its player comes back."""

    def load(edit=lambda _table, _row: None):
        url = make_url(database_url)
        engine = create_engine(url.set(drivername="postgresql+psycopg") if "postgres" in url.drivername else url)
        source = sqlite3.connect(f"{(FIXTURES / '1.0.0.db').as_uri()}?immutable=1", uri=True)
        source.row_factory = sqlite3.Row
        with closing(source), engine.begin() as connection:
            settings = config.Config(attributes={"connection": connection})
            settings.set_main_option("script_location", str(setup.MIGRATIONS))
            command.upgrade(settings, "0001")
            (tables := MetaData()).reflect(connection)
            for name in "players", "browsers", "rounds", "shoes":
                for row in map(dict, source.execute(f"SELECT * FROM {name}")):
                    edit(name, row)
                    connection.execute(tables.tables[name].insert(), row)
            if engine.name == "postgresql":
                connection.exec_driver_sql("SELECT setval('players_id_seq', 1)")
        engine.dispose()
        visitor = Visitor(new_app(), validate=False)
        _, key = json.loads((FIXTURES / "1.0.0.json").read_text(encoding="utf-8"))["cookie"]
        visitor.client.set_cookie(visitor.target.config["SESSION_COOKIE_NAME"], key)
        return visitor

    return load


def claims(visitor):
    return ["order either" in shoe.text for shoe in reversed(visitor.open("/fairness").soup.select("[data-seed]"))]


def test_claims_for_a_phrase_that_was_entered_again_are_withdrawn(upgraded):
    def claim_everything(_table, row):
        if "data" in row:
            row["data"] = row["data"].replace(b'"phrase_came_later":false', b'"phrase_came_later":true')

    visitor = upgraded(claim_everything)
    assert claims(visitor) == [True, False, False, True, False, False, True]
    assert "came later" not in visitor.text(".facts.panel")
    assert claims(visitor.open("/play/classic").play("stand"))[7:] == [False]


def test_phrases_in_old_shoes_and_records_are_known(upgraded):
    def vary(table, row):
        if table in ("shoes", "rounds") and row["number"] == 1:
            row["data"] = row["data"].replace(PHRASE.encode(), f'in \\"{table}\\"'.encode())
        if table == "shoes" and row["number"] == 2:
            row["data"] = b'\xff"phrase":"damaged",'

    visitor = upgraded(vary).open("/fairness")
    phrases = 'in "shoes"', 'in "rounds"', "damaged", PHRASE, "new"
    is_new = ["came later" in visitor.submit("[name=phrase]", phrase=phrase).text() for phrase in phrases]
    assert is_new == [False, False, False, False, True]


def test_a_game_without_a_code_outlasts_its_cookie(upgraded, monkeypatch):
    visitor = upgraded(lambda table, row: table == "players" and row.update(recovery_digest=None))
    set_clock(monkeypatch, days=401)
    Visitor(visitor.target).open("/")
    assert visitor.sql("SELECT number FROM rounds")


def test_a_sitting_under_way_moves_to_its_own_row_and_carries_on(upgraded):
    expected = json.loads((FIXTURES / "1.0.0.json").read_text(encoding="utf-8"))["seen"]["drill"]
    visitor = upgraded().open("/play/classic").play("stand")
    assert b"sitting" not in bytes(visitor.sql("SELECT data FROM players")[0].data)
    assert json.loads(json.dumps(visitor.open("/train/drill").state)) == expected


@pytest.mark.parametrize("data", [b"", b"[]", b"\xff", b'{"format":99,"sitting":{}}'])
def test_a_damaged_or_newer_record_does_not_stop_the_migrations(upgraded, data):
    visitor = upgraded(lambda table, row: table == "players" and row.update(data=data))
    assert visitor.sql("SELECT * FROM courses") == []
    assert bytes(visitor.sql("SELECT data FROM players")[0].data) == data
