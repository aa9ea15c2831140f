"""The database's owner gets any game back, and nobody else does."""

import re
import shutil
from pathlib import Path

import pytest

from tests.account.test_own_data import make_code, recover
from tests.store.releases import FIXTURES
from tests.store.test_erasure import delete
from tests.visitor import Visitor, on_both_databases
from webapp.cli.owner import recognising_owner


@pytest.fixture
def at_home(new_app):
    """Opens the table in a browser without cookies, on the server that the bare command starts."""
    app = new_app("A 9 K 9")
    app.wsgi_app = recognising_owner(app.wsgi_app, "127.0.0.1", 80)
    return lambda: Visitor(app, validate=False).open("/")


@on_both_databases
def test_every_browser_at_home_continues_one_game(at_home):
    first, second = at_home(), at_home()
    first.play_rounds(9)
    assert len(second.rows()) == len(at_home().rows()) == 9
    assert "even after you clear your cookies" in at_home().open("/data").text() and not first.text(".code-offer")


def test_cookies_cleared_under_an_open_table_lose_no_move(at_home):
    visitor = at_home().play_rounds(1)
    visitor.client.delete_cookie(visitor.target.config["SESSION_COOKIE_NAME"])
    assert len(visitor.play_rounds(1).rows()) == 2


@pytest.mark.parametrize(
    "environ",
    [
        {"HTTP_HOST": "rebound.example"},
        {"HTTP_HOST": "localhost.example"},
        {"HTTP_HOST": "localhost:81"},
        {"HTTP_X_FORWARDED_FOR": "127.0.0.2"},
        {"HTTP_FORWARDED": "for=127.0.0.2"},
        {"SERVER_PROTOCOL": "HTTP/1.0"},
        {"HTTP_SEC_FETCH_SITE": "cross-site"},
        {"HTTP_SEC_FETCH_SITE": "same-site"},
        {"HTTP_ORIGIN": "null"},
        {"HTTP_REFERER": "http://localhost.example/"},
    ],
)
def test_a_request_from_elsewhere_gets_a_game_of_its_own(at_home, environ):
    client = at_home().play_rounds(1).target.test_client()
    assert 'data-phase="ready"' in client.get("/play/classic", environ_overrides=environ).text
    assert len(at_home().rows()) == 1


def test_a_link_from_another_site_leads_to_the_game_at_the_next_page(at_home):
    visitor = Visitor(at_home().play_rounds(1).target)
    visitor.client.get("/play/classic", headers={"Sec-Fetch-Site": "cross-site"})
    assert len(visitor.rows()) == 1


@pytest.mark.parametrize("address", ["0.0.0.0", "::", "192.0.2.1"])
def test_a_server_that_others_can_reach_recognises_nobody(new_app, address):
    app = new_app()
    app.wsgi_app = recognising_owner(app.wsgi_app, address, 80)
    Visitor(app).open("/").play_rounds(1)
    assert Visitor(app).open("/").rows() == []


@on_both_databases
@pytest.mark.parametrize(("players", "rounds"), [(1, 1), (2, 0)])
def test_an_earlier_game_continues_only_if_it_is_the_only_one(sit, at_home, players, rounds):
    for _ in range(players):
        sit("classic").play_rounds(1)
    assert len(at_home().rows()) == rounds


@on_both_databases
def test_of_several_earlier_games_the_one_that_is_played_at_home_continues(sit, at_home):
    stray, mine = sit("classic").play_rounds(1), sit("classic").play_rounds(2)
    app = at_home().target
    for visitor in mine, stray:
        visitor.on(app).open("/").play_rounds(1)
    assert len(at_home().rows()) == 3


@on_both_databases
def test_after_signing_out_the_game_needs_its_code(at_home):
    visitor = at_home().play_rounds(2)
    code = make_code(visitor)
    assert visitor.submit("#sign-out").text("h1") == "This browser is signed out"
    assert at_home().rows() == []
    recover(visitor, code)
    assert len(at_home().rows()) == 2


@on_both_databases
def test_after_deleting_the_next_game_is_new(sit, at_home):
    mine, _another = (sit("classic").play_rounds(1) for _ in range(2))
    assert delete(mine.on(at_home().target)).text("h1") == "Your data is deleted"
    assert at_home().rows() == []
    assert delete(at_home().play_rounds(1)).text("h1") == "Your data is deleted"
    assert at_home().rows() == []


@on_both_databases
def test_the_owner_finds_any_game_and_gets_it_back(sit, at_home, blackjack):
    sit("classic").play_rounds(1)
    sit("classic")
    sit("casino", "K K Q 9").play_rounds(1)
    lines = blackjack("games")[1].splitlines()[1:-1]
    assert [line.split()[:1] + line.split()[5:] for line in lines] == [
        ["1", "1", "0", "-", "no"],
        ["3", "1", "0", "1,010", "no"],
    ]
    assert "no game 2" in blackjack("recover", 2)[1]
    recover(at_home(), re.search(r"\S{29}", blackjack("recover", 3)[1])[0])
    assert at_home().open("/play/casino").bankroll == 1010


def test_listing_games_neither_makes_nor_upgrades_a_database(blackjack, tmp_path):
    assert "no such file" in blackjack("games")[1] and not (tmp_path / "test.db").exists()
    old = Path(shutil.copy(FIXTURES / "1.0.0.db", "old.db"))
    assert blackjack("games", "--database", old)[1].splitlines()[1].endswith("yes")
    assert old.read_bytes() == (FIXTURES / "1.0.0.db").read_bytes()
