"""Choosing a game in a form of rules."""

from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import pytest
from cachetools import LRUCache

from tests.browser.chromium import expect
from tests.games import DOUBLE_EXPOSURE, SPANISH
from tests.visitor import Visitor
from webapp.computed import edges_of
from webapp.features.tables import rule_prices
from webapp.forms.rules import as_fields, read_casino
from webapp.rules import CASINO, Rules
from webapp.text.rules import in_a_line

HAND = {"player": "9 7", "dealer": "9 8"}
GAME = "select[name=game]"


def test_a_line_of_rules_names_the_game_and_omits_what_it_cannot_have():
    assert in_a_line(replace(DOUBLE_EXPOSURE, charlie=6, obo=True)) == (
        "Double Exposure; 8 decks cut at 75%; double 9-11; double after split; split to 2; no surrender; "
        "6-card Charlie; dealer stands on all 17s; blackjack pays 1 to 1"
    )
    assert "double any number of cards; redouble;" in in_a_line(replace(SPANISH, redouble=True))


def test_a_form_saved_before_there_were_games_still_yields_to_its_shorthand():
    saved = {name: text for name, text in as_fields(CASINO).items() if name not in ("game", "charlie", "redouble")}
    assert read_casino(saved | {"rules": "2D"}) == Rules(decks=2, das=False, surrender=False)


@pytest.mark.parametrize(
    "chosen",
    [
        {"game": "spanish", "charlie": "6"},
        {"game": "free-bet", "redouble": "yes"},
        {"game": "double-exposure", "hole_card": "no", "peek": "no"},
        {"game": "double-exposure", "surrender_when": "early"},
    ],
)
def test_a_rule_that_the_game_cannot_have_is_refused_by_name_and_every_choice_is_kept(visitor, chosen):
    visitor.open("/rules").submit(GAME, decks=2, **chosen)
    assert visitor.status == 400 and all(f"({name})" in visitor.alert for name in chosen)
    assert visitor.form(GAME)[1].items() >= (as_fields(CASINO) | chosen | {"decks": "2"}).items()
    assert visitor.soup.select("details[open] #charlie")


def test_changing_only_the_game_keeps_the_other_rules_and_says_so_before_any_play(new_app):
    visitor = Visitor(new_app(), is_bilingual=True).open("/rules")
    visitor.submit("[name=then][value=play]", game="double-exposure")
    assert "You changed only the game" in visitor.text() and "pays 3 to 2" in visitor.text("#in-force")
    assert "no surrender; blackjack pays 1 to 1." in visitor.text(".unusual")
    assert not visitor.submit("button[value=double-exposure]").text(".unusual")


def test_the_checkbox_takes_the_games_usual_rules_and_keeps_the_rest_of_the_form(visitor):
    assert visitor.open("/rules").submit("[name=then][value=play]", game="spanish", usual="yes").url == "/play/casino"
    assert visitor.open("/rules").text("#in-force") == f"{in_a_line(SPANISH)}."
    action, fields = visitor.open("/calculator").form(GAME, game="double-exposure", usual="yes", **HAND)
    assert in_a_line(DOUBLE_EXPOSURE) in visitor.open(action, **fields).text() and not visitor.text("#assumed")


def test_an_answer_for_unusual_rules_says_so_and_one_tap_takes_the_usual_ones(visitor):
    action, fields = visitor.open("/calculator").form(GAME, game="double-exposure", **HAND)
    assert "blackjack pays 1 to 1" in visitor.open(action, **fields).text("#assumed")
    assert in_a_line(DOUBLE_EXPOSURE) in visitor.follow("Use its usual rules").text()


def test_a_shorthand_assumes_its_own_games_rules_and_one_tap_changes_each(visitor):
    assumed = visitor.open("/calculator", rules="DE", **HAND).text("#assumed")
    assert "Decks: 8 1 2 6" in assumed and "peeks" not in assumed and "Redouble" not in assumed
    visitor.open("/calculator", rules="SP21", player="9 7", dealer="9")
    assert "Charlie" not in visitor.text("#assumed")
    visitor.open(visitor.soup.select_one("#assumed [aria-label='Surrender: No']")["href"])
    assert in_a_line(replace(SPANISH, surrender=False)) in visitor.text()


def test_a_slow_games_prices_come_a_part_to_a_request(sit, monkeypatch):
    monkeypatch.setattr(edges_of, "results", LRUCache(8))
    monkeypatch.setattr(
        edges_of, "function", lambda first, others: tuple(each.decks / 100 for each in (first, *others))
    )
    monkeypatch.setattr(rule_prices, "time", SimpleNamespace(monotonic=count(step=2).__next__))
    visitor = sit("casino").open("/rules").submit("button[value=spanish]")
    assert visitor.open("/rules", prices="yes").status == 202
    assert "8: +2.00%" in visitor.open("/rules").text("#decks-prices")
    assert visitor.text("#redouble-prices") == "Yes: …"


def test_the_script_sets_a_games_usual_rules_and_forgets_no_choice(open_tab):
    tab = open_tab("/calculator")
    tab.get_by_text("Table and rules").click()
    tab.select_option("#decks", "2")
    tab.select_option(GAME, "double-exposure")
    expect(tab.locator("#pays")).to_have_value("1:1")
    expect(tab.locator("#decks")).to_have_value("8")
    tab.select_option(GAME, "blackjack")
    expect(tab.locator("#pays")).to_have_value("3:2")
    expect(tab.locator("#decks")).to_have_value("2")
