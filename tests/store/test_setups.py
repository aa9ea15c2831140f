"""The ways in which hosts really set up a database."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
from sqlalchemy import event

from tests.processes import wait_until
from tests.visitor import Visitor
from webapp import settings
from webapp.store.errors import UnusableDatabase

LOW = "2 T 2 9 2 2 3 3"


def assert_keeps_a_game(new_app, url):
    visitor = Visitor(new_app(DATABASE_URL=url), validate=False)
    visitor.open("/fairness").submit("[name=phrase]", phrase="運 %s :x ';").open("/").play_rounds(2)
    assert [row["phrase"] for row in visitor.on(new_app(DATABASE_URL=url)).rows()] == ["運 %s :x ';"] * 2
    return visitor


@pytest.mark.parametrize("scheme", ["postgresql+psycopg2", "postgres+asyncpg"])
def test_any_driver_in_the_url_stores_moves(postgres, new_app, scheme):
    assert_keeps_a_game(new_app, postgres.new_database().replace("postgresql", scheme))


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_any_encoding(postgres, new_app, encoding):
    assert_keeps_a_game(new_app, postgres.new_database(f"ENCODING {encoding} LOCALE 'C' TEMPLATE template0"))


def test_pgbouncer_pooling_transactions(postgres, new_app):
    with postgres.pooled(postgres.new_database()) as url:
        database = new_app(DATABASE_URL=url).session_interface.database
        with ExitStack() as stack:
            for _ in range(3):
                stack.enter_context(database.write()).exec_driver_sql("SELECT 1")
        assert len(assert_keeps_a_game(new_app, url).play_rounds(6).rows()) == 8
        with database.read() as connection:
            assert {connection.exec_driver_sql("SHOW lock_timeout").scalar() for _ in range(9)} == {"0"}


@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
def test_a_double_click_under_a_stricter_default_isolation(postgres, new_app, level):
    url = postgres.new_database()
    postgres.sql(f"ALTER DATABASE {url.rpartition('/')[2]} SET default_transaction_isolation = '{level}'")
    visitor = Visitor(new_app(LOW, DATABASE_URL=url)).open("/").play("deal")
    hit, waiting = visitor.move_form("hit"), "SELECT count(*) FROM pg_locks WHERE NOT granted"
    with ThreadPoolExecutor(2) as pool, visitor.target.session_interface.database.write(no_timeout=True) as holder:
        holder.exec_driver_sql("SELECT id FROM players FOR UPDATE")
        clicks = [pool.submit(visitor.on(visitor.target).fetch, *hit) for _ in range(2)]
        wait_until(lambda: holder.exec_driver_sql(waiting).scalar() == 2, "both clicks wait")
    assert [len(click.result().cards("player").split()) for click in clicks] == [3, 3]


def test_a_move_takes_few_round_trips(postgres, new_app, tmp_path):
    visitor, trace = Visitor(new_app(DATABASE_URL=postgres.new_database())).open("/").play_rounds(1), tmp_path / "trace"
    visitor.client.environ_base["HTTP_PREFER"] = "return=representation"
    while visitor.play("deal").data("phase") == "over":
        pass
    with visitor.target.session_interface.database.read() as connection:
        wire = connection.connection.dbapi_connection.pgconn
    with trace.open("w") as file:
        wire.trace(file.fileno())
        visitor.play("stand")
        wire.untrace()
    # The record, the swap, the totals and the commit; after a mistake, also its review.
    assert 4 <= trace.read_text(errors="replace").count("\tReadyForQuery") <= 5


def test_an_old_sqlite_plays_and_an_ancient_one_is_refused(new_app, monkeypatch):
    monkeypatch.setattr(sqlite3.dbapi2, "sqlite_version_info", (3, 34, 1))
    app, statements = new_app(), []
    event.listen(app.session_interface.database.engine, "connect", lambda c, _: c.set_trace_callback(statements.append))
    Visitor(app).open("/").play_rounds(1)
    assert statements and not [each for each in statements if "RETURNING" in each]
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 7, 17))
    with pytest.raises(UnusableDatabase, match=r"3\.24 or later"):
        new_app()


@pytest.mark.parametrize("name", ["a%41b", "a?b", "a #b é"])
def test_any_folder_holds_the_database_by_default_or_by_a_plain_path(new_app, tmp_path, monkeypatch, name):
    monkeypatch.setattr(settings, "user_data_path", lambda *_, **__: tmp_path / name)
    monkeypatch.chdir(tmp_path)
    places = "", f"{name}/blackjack.db", Path(name, "blackjack.db"), str(tmp_path / name / "blackjack.db")
    assert len({new_app(DATABASE_URL=place).config["SESSION_COOKIE_NAME"] for place in places}) == 1
    assert {each.name for each in tmp_path.iterdir()} == {name, "test.db"}


@pytest.mark.parametrize(
    "url", [":memory:", "sqlite://", "sqlite:///a?b/c.db", "sqlite:c.db", "postgres:/c", "host=127.0.0.1 dbname=c"]
)
def test_a_mistaken_address_makes_no_file(new_app, tmp_path, monkeypatch, url):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UnusableDatabase):
        new_app(DATABASE_URL=url)
    assert [each.name for each in tmp_path.iterdir()] == ["test.db"]


@pytest.mark.parametrize("rate", ["0 per hour", "100/minute;0/hour", "5 per 0 minutes", "often"])
def test_a_rate_that_would_not_be_kept_is_refused(new_app, rate):
    with pytest.raises(ValueError, match="RATE_CHARTS cannot be"):
        new_app(RATE_CHARTS=rate)


@pytest.mark.parametrize("rates", ["100/minute;2/hour", "2/hour, 100/minute"])
def test_every_rate_in_a_list_is_kept(new_app, rates):
    app = new_app(RATELIMIT_ENABLED=True, RATE_NEW_PLAYERS=rates)
    answers = [app.test_client().get("/play/classic") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert int(answers[-1].headers["Retry-After"]) > 60


def test_sqlites_one_connection_comes_back_clean_and_can_be_closed_while_in_use(new_app):
    database = new_app().session_interface.database
    with database.read() as connection:
        connection.exec_driver_sql("BEGIN")
    with database.write() as connection:
        database.close()
    assert connection.closed
    with database.read() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM players").scalar() == 0
