"""A player's own count and indices, from the pages that set them to those that use them."""

import json
import re

import pytest

from tests.drills.test_counting_pages import start
from tests.exam.candidates import Counter, KnowsNoIndices, taken_by
from tests.exam.pages import stored
from tests.visitor import Visitor
from webapp.counting.systems import SYSTEMS, system_named
from webapp.features.exam.model.terms import Part, Version, terms_for
from webapp.rules import CASINO
from webapp.rules.cards import BY_CODE
from webapp.rules.seating import Seating

TAGS = "1 1 1 1 1 0.5 0 0 -1 -1 from -12"
BOOK = "illustrious-18"
ROW = ".systems tbody tr:last-child"


def keep(visitor, text):
    return visitor.open("/my-indices").submit("#save", index_list=text, replace="yes")


def sets(visitor):
    player = json.loads(visitor.fetch("/export.jsonl").body.splitlines()[0])
    return [(each["system"], each["decks"], each["indices"]) for each in player["index_sets"]]


def test_halves_are_shown_and_asked_at_the_table(sit):
    visitor = sit("casino", "K K 9 Q K K Q Q").choose(count="shown", system="halves").play("deal")
    assert visitor.text(".count") == "Halves −2½, true −0.5"
    visitor.play("stand").choose(count="asked").play_rounds(1)
    assert "whole number or a half" in visitor.submit("#check", count="-7.2").alert
    assert "Right. The running count is −7½." in visitor.submit("#check", count="−7,5").text("#coach")


def test_red_7_keeps_its_colours_to_the_end_of_a_shoe(sit):
    cards = "K K Q Q 9 9 8 8 J J T T 9 9 8 8 K K 7H 7S Q Q 7C A J J T T"
    visitor = sit("casino", cards, rules={"decks": 1, "split_hands": 2}).choose(count="shown", system="red-7")
    assert visitor.text(".count") == "Red 7 −2"
    assert visitor.play_rounds(7).text(".count") == "Red 7 −18, then a new shoe"


def test_typed_tags_are_kept_compared_and_drilled(new_app):
    visitor = Visitor(new_app(), is_bilingual=True).open("/settings").submit("[name=coach]", tags="1 1 1")
    assert "that is 3 tags" in visitor.alert and visitor.form("[name=coach]")[1]["tags"] == "1 1 1"
    visitor.submit("[name=coach]", tags="+1 +1 +1 +1 +1 ½ 0 0 −1 −1 from −12")
    assert "starts at −12" in visitor.text() and visitor.form("[name=coach]")[1]["system"] == TAGS
    assert re.fullmatch(r"Custom 1 1 1 1 1 ½ 0 0 −1 −1 0.97\d 0.78", visitor.open("/train/counting").text(ROW))
    start(visitor, "running", pace=1000)
    count = -12 + system_named(TAGS).count(BY_CODE[card["data-card"]] for card in visitor.soup.select("[data-card]"))
    assert visitor.submit("#check", count=count).data("verdict") == "correct"
    assert "Custom 1 of 1" in visitor.submit("#finish").open("/train/counting").text("#running table")
    assert visitor.choose(system="zen").open("/settings").form("[name=coach]")[1]["system"] == "zen"


def test_indices_are_started_from_the_book_and_then_edited(new_app):
    visitor = Visitor(new_app(), is_bilingual=True).open("/my-indices")
    yours, _book, ours, _all = (cell.text for cell in visitor.soup.select("#gains td"))
    assert yours == ours and "Schlesinger" in visitor.follow("the Illustrious 18").text()
    assert sets(visitor) == [] and sets(visitor.submit("#save")) == [("hi-lo", None, BOOK)]
    edits = {"index.ins": "-9", "drop.16vT": "yes", "index_list": "8v6 2, 12v2 stand 5, 9v9"}
    assert "“9v9” cannot be read" in visitor.submit("#save", **edits).alert
    assert edits.items() - {("index_list", edits["index_list"])} <= visitor.form("#save")[1].items()
    ((_, _, text),) = sets(visitor.submit("#save", index_list="8v6 2, 12v2 stand 5", add="A8v6 1"))
    assert text.startswith("ins -9, 15vT 4,") and "12v2 5," in text and text.endswith("A8v6 1, 8v6 2")
    assert visitor.text(".edited tbody tr:first-child td").startswith("+3 −")
    assert "insurance −9 insure decline +3" in visitor.open("/strategy", system="hi-lo").text("#indices")
    assert "insurance −9 insure decline" in visitor.follow("pocket card").text(".pocket-indices")
    assert sets(visitor.open("/my-indices").submit("[name=forget]")) == []


def test_the_coach_the_drill_and_my_mistakes_teach_the_players_own_index(sit):
    visitor = keep(sit("casino", "T 3 2 K 9").choose(count="hidden"), "12v3 -3")
    visitor.open("/play/casino").play("deal").submit("[value=hint]")
    assert "stand. That is your own index play" in visitor.text("#coach")
    assert visitor.play("double").data("verdict") == "mistake"
    visitor.open("/train").submit(".stages button", drill="strategy", focus="mistakes")
    assert "Stand at −3 or higher" in visitor.play("stand").text("#coach")
    visitor.submit("#finish")
    start(visitor, "indices").validate, answers = False, set()
    for _ in range(8):
        answers.add(visitor.play("hit").text("[data-verdict]").partition(": ")[2].partition(".")[0])
        visitor.submit("#next")
    assert answers == {"hit", "stand"}


def test_a_set_applies_only_to_its_own_count_and_game(sit):
    visitor = keep(sit("casino").choose(count="hidden", system="ko"), "ins 1")
    page = visitor.form("#save")
    visitor.open("/rules").submit("[name=decks]", decks=2)
    assert "game has changed" in visitor.post(*page).alert and sets(visitor) == [("ko", 6, "ins 1")]
    assert "yours are for another count or game (KO, Blackjack, 6 decks)" in visitor.open("/settings").text()
    assert "indices=" not in visitor.open("/trip", decks=2).soup.find("a", string="Simulator")["href"]
    visitor.open("/rules").submit("[name=decks]", decks=6).open("/test-out").submit("#counter")
    assert stored(visitor.target).under_way.terms.indices == "ins 1"
    assert "indices=ins+1" in visitor.open("/trip").soup.find("a", string="Simulator")["href"]


@pytest.mark.parametrize(
    ("key", "indices"), [("halves", "ins 3, 16vT 1, 12v4 1, 12v3 2, 13v2 0"), ("red-7", "16vT -9")]
)
def test_the_test_out_marks_by_the_players_own_count_and_indices(key, indices):
    terms = terms_for(Version.COUNTER, CASINO, Seating(2), SYSTEMS[key], None, indices)
    assert not taken_by(Counter(terms), "own").errors
    assert {error.part for error in taken_by(KnowsNoIndices(terms), "own").errors} == {Part.INDICES}


def test_the_simulator_takes_typed_tags_and_indices_and_keeps_them_to_their_count(visitor, pool):
    visitor.open("/simulator", rounds=1000, bets=10, indices=BOOK)
    assert "Illustrious 18 and Fab 4" in visitor.text("#answer")

    def ask(**typed):
        action, fields = visitor.form("#question button.primary", **typed)
        return visitor.open(action.partition("#")[0], **fields)

    assert "Hi-Lo’s indices for ordinary blackjack" in ask(system="zen").alert
    assert "“16v” cannot be read" in ask(index_list="ins 3, 16v").alert and visitor.text("#index_list") == "ins 3, 16v"
    assert "Zen with your own 2 indices" in ask(index_list="insurance +5; 16 v 10: 0").text("#answer")
    assert "indices=ins+5,+16vT+0" in visitor.url.replace("%2C", ",")
    assert "another count or game" in ask(tags=TAGS).alert
    assert "Custom (1 1 1 1 1 ½ 0 0 −1 −1, from −12) with your own 2 indices" in ask().text("#answer")
