from pathlib import Path

from tests.visitor import Visitor, on_both_databases
from webapp.store import schema

pytestmark = on_both_databases
LOW = "2S TH 2H 9C  2D 2C 3S 3H"


def make_code(visitor):
    return visitor.open("/data").submit("[action$=code] button").text(".code")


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
        return {table: visitor.sql(f"SELECT count(*) FROM {table}")[0][0] for table in schema.metadata.tables}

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
