import csv
import io
import json
from pathlib import Path

import pytest

from tests.visitor import Visitor, on_both_databases
from webapp.store import schema

pytestmark = on_both_databases
LOW = "2S TH 2H 9C  2D 2C 3S 3H"
TABLES = [table for table in schema.metadata.tables if table not in ("results", "days", "deletions", "own_game")]
"""Those with a hosted player's data."""


def make_code(visitor, **more):
    return visitor.open("/data").submit("[action$=code] button", **more).text(".code")


def recover(visitor, code, **more):
    return visitor.open("/data").submit("#code", code=code, **more)


def test_a_code_continues_the_very_same_player_in_another_browser(sit):
    first = sit("classic", LOW).play("deal")
    code = make_code(first)
    second = recover(Visitor(first.target), f" {code.lower().replace('-', '  ').replace('0', 'o').replace('1', 'l')} ")
    assert "Welcome back" in second.text(".notice")
    second.open("/").play("hit")
    assert first.open("/").cards("player") == "2S 2H 2D"


def test_only_hashes_of_the_code_and_the_cookie_are_stored(sit):
    visitor = sit("classic")
    code, key = make_code(visitor), visitor.client.get_cookie(visitor.target.config["SESSION_COOKIE_NAME"]).value
    stored = repr([visitor.sql(f"SELECT * FROM {table}") for table in schema.metadata.tables])
    assert len(code) == 29 and not any(secret in stored for secret in (code, code.replace("-", ""), key))
    assert code not in visitor.url and not visitor.open("/data").text(".code")


def test_a_wrong_or_replaced_code_is_refused(sit):
    owner = sit("classic")
    old, new = make_code(owner), make_code(owner)
    other = Visitor(owner.target)
    assert "not right" in recover(other, old).alert and other.soup.select_one("#code")["value"] == old
    assert "that has 23" in recover(other, new[:-1]).alert
    assert recover(other, new, token="forged").status == 409
    assert recover(other, new).status == 200


def test_play_already_in_a_browser_is_left_only_on_purpose_and_is_not_deleted(sit):
    first = sit("classic", LOW)
    code, second = make_code(first), Visitor(first.target).open("/").play("deal")
    own_code = make_code(second)
    assert "a game of its own" in recover(second, code).alert
    assert second.open("/").data("phase") == "player"
    assert recover(second, code, leave="yes").open("/").data("phase") == "ready"
    assert recover(second, own_code, leave="yes").open("/").data("phase") == "player"


def test_deleting_removes_every_row_of_that_player_and_no_others(sit, database_url):
    def counts():
        return {table: visitor.sql(f"SELECT count(*) FROM {table}")[0][0] for table in TABLES}

    bystander = sit("classic").play_rounds(1)
    visitor = Visitor(bystander.target, validate=False)
    before = counts()
    visitor.open("/fairness").submit("[name=phrase]", phrase="very private").open("/play/casino").submit("#start-over")
    visitor.open("/play/classic")
    while not any(row["mistakes"] != "0" for row in visitor.rows()):
        visitor.play("deal")
        while visitor.data("phase") == "player":
            visitor.play("hit")
    visitor.open("/train").submit(".next button").play("hit").submit("#finish")
    visitor.open("/learn").play("deal")
    recover(Visitor(visitor.target), make_code(visitor))
    code = make_code(visitor)
    assert {table for table, count in counts().items() if count == before[table]} == {"instance", "set_aside"}

    visitor.follow("Delete my data")
    assert visitor.submit("main button", token="forged").status == 409
    assert visitor.submit("main button").text("h1") == "Your data is deleted"
    assert counts() == before
    if database_url.startswith("sqlite"):
        files = Path(database_url.removeprefix("sqlite:///")).parent.glob("test.db*")
        assert not any(b"very private" in file.read_bytes() for file in files)
    assert "not right" in recover(visitor, code).alert


def two_browsers(sit):
    owner = sit("classic", LOW).play("deal")
    code = make_code(owner)
    return owner, recover(Visitor(owner.target), code), code


@pytest.mark.parametrize("button", ["[name=replace]", "#sign-out-others"])
def test_a_browser_that_was_signed_out_can_neither_play_nor_delete(sit, button):
    owner, other, _ = two_browsers(sit)
    forms = other.open("/").move_form("hit"), other.open("/data/delete").form("main button")
    assert "1 other browser" in owner.open("/data").text()
    assert "other browser is signed out" in owner.submit(button).text(".notice")
    for form in forms:
        assert other.post(*form).status == 409 and "was signed out" in other.alert
    assert other.open("/data/deleted").text("h1") == "Your data"
    assert (other.open("/").data("phase"), owner.open("/").cards("player")) == ("ready", "2S 2H")


def test_a_code_can_be_replaced_without_signing_anyone_out(sit):
    owner, other, _ = two_browsers(sit)
    make_code(owner, sign_out="")
    assert "No browser was signed out" in owner.text(".notice")
    assert other.open("/").cards("player") == "2S 2H"


def test_signing_out_this_browser_keeps_the_game_and_survives_a_double_click(sit):
    owner, other, code = two_browsers(sit)
    form, second_click = owner.open("/data", at="casino").form("#sign-out"), owner.on(owner.target)
    for browser in owner, second_click:
        assert browser.post(*form).url == "/data/signed-out?at=casino"
        assert browser.open("/").data("phase") == "ready"
    assert other.open("/").cards("player") == recover(owner, code).open("/").cards("player") == "2S 2H"


def test_a_game_without_a_code_cannot_be_signed_out_of(sit):
    visitor = sit("classic", LOW).play("deal").open("/data")
    assert "Make a recovery code" in visitor.post("/data/sign-out", visitor.form("#code")[1]).alert
    assert visitor.open("/").cards("player") == "2S 2H"


def test_a_game_left_without_a_code_is_deleted_and_a_double_click_still_recovers(sit):
    owner = sit("classic", LOW).play("deal")
    code, other = make_code(owner), Visitor(owner.target).open("/").play_rounds(1).open("/data")
    assert "Delete this browser’s own game (1 round)" in other.text()
    form, second_click = other.form("#code", code=code, leave="yes"), other.on(other.target)
    other.post(*form)
    assert second_click.post(form[0], form[1] | {"browser": "forged"}).status == 409
    assert second_click.post(*form).open("/").cards("player") == "2S 2H"
    assert "1 other browser" in owner.open("/data").text()
    other.open("/data/delete").submit("main button")
    assert [table for table in TABLES if owner.sql(f"SELECT * FROM {table}")] == ["instance"]


def test_a_code_that_is_replaced_during_its_use_lets_nobody_in(sit, monkeypatch):
    owner = sit("classic")
    code, sessions = make_code(owner), owner.target.session_interface
    switch = sessions.switch

    def interrupted(*arguments):
        owner.sql("UPDATE players SET recovery_digest = 'another' WHERE id = 1")
        return switch(*arguments)

    monkeypatch.setattr(sessions, "switch", interrupted)
    assert "not right" in recover(Visitor(owner.target), code).alert


def test_the_code_is_offered_once_there_is_something_to_lose_and_until_it_is_made(sit):
    visitor = sit("classic", "K K Q 9").play_rounds(1)
    assert not visitor.text(".code-offer")
    assert "recovery code" in visitor.play_rounds(3).text("#stage .code-offer a[href^='/data']")
    assert visitor.open("/history").text(".code-offer") and not visitor.open("/data").text(".code-offer")
    make_code(visitor)
    assert not visitor.open("/").text(".code-offer")


def test_the_downloads_hold_the_same_round_and_no_phrase_splits(sit):
    visitor = sit("casino", "A 9 K 9").open("/fairness").submit("[name=phrase]", phrase="v1.5;=1+1")
    (row,) = visitor.open("/play/casino").play("deal", bet=5).rows()
    assert b',7.5,"chips",1007.5,' in (commas := visitor.fetch("/history.csv").body) and b',"v1.5;=1+1"' in commas
    text = visitor.open("/data").follow("semicolons").body.decode("utf-8-sig")
    (european,) = csv.DictReader(io.StringIO(text), delimiter=";")
    numbers = "net", "bankroll", "value_as_dealt", "decision_cost", "luck"
    assert european == row | {name: row[name].replace(".", ",") for name in numbers}
    lines = map(json.loads, visitor.fetch("/export.jsonl").body.splitlines())
    assert [(line["net_tenths"], line["phrase"]) for line in lines if line["type"] == "round"] == [(75, "v1.5;=1+1")]


def test_the_account_is_whole_in_another_language(sit):
    visitor = sit("classic").play_rounds(1)
    visitor.is_bilingual = True
    assert recover(visitor.open("/settings"), "short").status == 400
    code = make_code(visitor)
    recover(visitor.submit("#sign-out"), code).open("/data/delete").submit("button.danger")
    assert visitor.text("h1") == "Your data is deleted"
