import json
import re
from types import SimpleNamespace

import pytest

from tests.visitor import Visitor, on_both_databases
from webapp.store import journal, players, sessions

pytestmark = on_both_databases
LOW = "2S TH 2H 9C  2D 2C 3S 3H"


def test_a_repeated_post_is_answered_like_the_first_and_a_stale_one_is_told(sit):
    visitor = sit("classic", LOW).play("deal")
    hit, stand = visitor.move_form("hit"), visitor.move_form("stand")
    after = visitor.post(*hit).state
    assert (visitor.post(*hit).status, visitor.state) == (200, after)
    assert (visitor.post(*stand).status, visitor.state) == (409, after)
    assert "out of date" in visitor.alert
    assert visitor.play("hit").post(*hit).status == 409


def test_play_in_another_tab_never_defeats_a_valid_move(sit, new_app, monkeypatch):
    visitor = sit("classic", LOW).play("deal")
    other = visitor.on(new_app(LOW)).open("/play/casino")
    sessions = visitor.target.session_interface
    commit, interruptions = sessions.commit, ["deal"]

    def interrupted(*arguments):
        if interruptions:
            other.play(interruptions.pop())
        commit(*arguments)

    monkeypatch.setattr(sessions, "commit", interrupted)
    assert visitor.play("hit").cards("player") == "2S 2H 2D"
    assert visitor.open("/play/casino").cards("player") == "2S 2H"


def test_a_get_writes_nothing_and_static_files_open_no_session(sit, monkeypatch):
    visitor = sit("classic", LOW).play("deal")
    database, uses = visitor.target.session_interface.database, []
    connect = database.engine.connect
    monkeypatch.setattr(database.engine, "connect", lambda: uses.append("a connection") or connect())
    monkeypatch.setattr(database, "write", None)
    visitor.fetch("/static/css/page.css")
    assert uses == []
    for path in "/", "/play/casino", "/fairness", "/history", "/stats", "/data", "/export.jsonl":
        assert "Set-Cookie" not in visitor.fetch(path).headers
    assert uses


def test_a_move_decodes_no_record_and_marks_the_player_active_only_hourly(sit, monkeypatch):
    visitor = sit("classic", LOW).play("deal")
    monkeypatch.setattr(sessions, "formats", SimpleNamespace(encode_changed=sessions.formats.encode_changed))
    ((start,),) = visitor.sql("SELECT last_change FROM players")
    for seconds, marked in (3599, 0), (3600, 3600):
        monkeypatch.setattr(players, "time", type("Clock", (), {"time": lambda now=start + seconds: now}))
        assert visitor.play("hit").sql("SELECT last_change FROM players") == [(start + marked,)]


def test_an_error_midway_stores_nothing(sit, monkeypatch):
    visitor = sit("casino", LOW).play("deal")
    before, write = visitor.state, journal.write

    def fail_after(*arguments):
        write(*arguments)
        raise RuntimeError("a bug")

    monkeypatch.setattr(journal, "write", fail_after)
    url, fields = visitor.move_form("stand")
    reply = visitor.client.post(url, data=fields)
    assert reply.status_code == 500 and b"page.css" in reply.data
    assert (visitor.open("/play/casino").state, visitor.rows()) == (before, [])


def test_a_restart_keeps_the_hand_and_the_deck(sit, new_app):
    visitor = sit("classic", LOW).play("deal hit")
    assert visitor.on(new_app()).open("/").play("hit").cards("player") == "2S 2H 2D 2C"


def test_two_players_never_share_a_game(sit):
    visitor = sit("classic", LOW).play("deal")
    stranger = Visitor(visitor.target).open("/")
    assert stranger.post(*visitor.move_form("hit")).status == 409
    assert (stranger.data("phase"), visitor.open("/").cards("player")) == ("ready", "2S 2H")


def test_the_cookie(new_app):
    client = new_app().test_client()
    page = client.get("/play/classic")
    posted = client.post(
        "/play/classic", data={"move": "deal", "token": re.search(r'token" value="(\w+)', page.text)[1]}
    )
    for reply, days in (page, 1), (posted, 400):
        shape = rf"blackjack-\w{{8}}=[\w-]{{43}}; Expires=[^;]+; Max-Age={days * 86400}; HttpOnly; Path=/; SameSite=Lax"
        assert re.fullmatch(shape, reply.headers["Set-Cookie"])


@pytest.mark.parametrize(
    ("headers", "is_secure"),
    [
        ({"X-Forwarded-Proto": "https"}, True),
        ({"X-Forwarded-Proto": "HTTPS, http"}, True),
        ({"Forwarded": 'for=127.0.0.2;proto="https", for=127.0.0.3;proto=http'}, True),
        ({"Origin": "https://localhost"}, True),
        ({"X-Forwarded-Proto": "http"}, False),
        ({"Forwarded": "proto=http, proto=https"}, False),
    ],
)
def test_the_cookie_is_secure_behind_any_tls_proxy(new_app, headers, is_secure):
    reply = new_app().test_client().get("/play/classic", headers=headers)
    assert ("; Secure" in reply.headers["Set-Cookie"]) == is_secure


@pytest.mark.parametrize("header", ["{}", "a=b; {}", "{}; a=b", "a=caf\xe9; {}", "{}; \xff"])
def test_the_cookie_is_found_among_those_of_other_programs(sit, header):
    visitor = sit("classic", "2 T 2 9").play("deal")
    name = visitor.target.config["SESSION_COOKIE_NAME"]
    cookies = header.format(f"{name}={visitor.client.get_cookie(name).value}")
    page = visitor.target.test_client(use_cookies=False).get("/play/classic", headers={"Cookie": cookies})
    assert 'data-phase="player"' in page.text and "Set-Cookie" not in page.headers


def test_another_database_uses_another_cookie(new_app, tmp_path):
    names = [
        new_app(**config).config["SESSION_COOKIE_NAME"]
        for config in ({}, {}, {"DATABASE_URL": f"sqlite:///{tmp_path}/b.db"})
    ]
    assert names[0] == names[1] != names[2]


def test_blocked_cookies_are_explained_and_a_post_never_replaces_a_cookie(sit):
    visitor = sit("classic")
    refused = Visitor(visitor.target).post(*visitor.move_form("deal"))
    assert "allow cookies" in refused.alert and "Set-Cookie" not in refused.headers


@pytest.mark.parametrize(
    ("headers", "is_renewed"),
    [
        ({"Sec-Fetch-Site": "same-origin"}, True),
        ({"Origin": "http://localhost"}, True),
        ({"Sec-Fetch-Site": "cross-site", "Origin": "http://localhost"}, False),
        ({"Sec-Fetch-Site": "same-site"}, False),
        ({"Origin": "http://localhost:81"}, False),
        ({"Origin": "null"}, False),
    ],
)
def test_an_expired_cookie_is_renewed_only_for_a_post_from_our_own_page(sit, headers, is_renewed):
    visitor = sit("casino", LOW)
    name = visitor.target.config["SESSION_COOKIE_NAME"]
    visitor.client.delete_cookie(name)
    visitor.client.environ_base |= {f"HTTP_{key.upper().replace('-', '_')}": value for key, value in headers.items()}
    assert (visitor.play("deal", bet=25).status, bool(visitor.client.get_cookie(name))) == (400, is_renewed)
    if is_renewed:
        assert visitor.play("deal").bankroll == 975
    else:
        assert visitor.follow("Back to the table").play("deal", bet=25).bankroll == 975


@pytest.mark.parametrize("key", ["x" * 43, "' OR 1=1 --"])
def test_an_unknown_cookie_is_explained_and_never_adopted(sit, key):
    visitor = sit("classic")
    name = visitor.target.config["SESSION_COOKIE_NAME"]
    visitor.client.set_cookie(name, key)
    assert "No saved game" in visitor.play("deal").alert
    assert "No saved game" in visitor.open("/").text(".notice")
    assert visitor.client.get_cookie(name).value != key


@pytest.mark.parametrize(
    ("bad", "status"), [({"token": ""}, 400), ({"token": "é"}, 409), ({"move": "\0"}, 400), ({"move": "split"}, 409)]
)
def test_a_malformed_or_illegal_post_changes_nothing(sit, bad, status):
    visitor = sit("classic", LOW).play("deal")
    before = visitor.state
    assert (visitor.submit("#hit", **bad).status, visitor.state) == (status, before)


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"\x80\x04\xffgarbage",
        lambda _: b"[]",
        lambda data: data[:99],
        lambda data: data.replace(b'"ready"', b'"player"'),
    ],
)
def test_an_unreadable_record_is_set_aside_and_the_chips_are_kept(sit, damage):
    visitor = sit("casino", "K K Q 9").play_rounds(1)
    damaged = damage(visitor.sql("SELECT data FROM players")[0].data)
    visitor.sql("UPDATE players SET data = :data", data=damaged)
    assert "damaged" in visitor.open("/").alert
    assert visitor.fetch("/calculator").status == 200
    assert visitor.fetch("/set-aside", {"token": "wrong"}).status == 409
    assert visitor.submit("main button").open("/play/casino").bankroll == 1010
    assert (len(visitor.rows()), visitor.sql("SELECT data FROM set_aside")) == (1, [(damaged,)])


def test_a_record_that_is_not_even_bytes_is_set_aside(sit):
    visitor = sit("classic").play_rounds(1)
    visitor.sql("UPDATE players SET data = 'text'")
    assert visitor.open("/").submit("main button").data("phase") == "ready"


def test_a_record_from_a_newer_release_is_refused_untouched(sit):
    visitor = sit("classic")
    deal, newer = visitor.move_form("deal"), json.dumps({"format": 99, "other": "fields"}).encode()
    visitor.sql("UPDATE players SET data = :data", data=newer)
    for url, fields in ("/", None), deal, ("/set-aside", {}):
        assert "newer release" in visitor.fetch(url, fields).alert
    assert visitor.sql("SELECT data FROM players") == [(newer,)]
