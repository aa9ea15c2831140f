"""The planning pages show one game between them, and say which."""

from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import pytest

from webapp.forms.rules import read_casino
from webapp.rules import Rules
from webapp.text.rules import in_a_line

SHOWN = Rules(soft17="hit", surrender=False)
PAGES = {
    "/strategy": {},
    "/pocket-card": {},
    "/calculator": {"player": "6 5", "dealer": "A"},
    "/trip": {},
    "/simulator": {"indices": "none", "rounds": 1000, "bets": 10},
}


@pytest.mark.parametrize("path", PAGES)
@pytest.mark.parametrize("query", [{"rules": "6D H17 DAS"}, {"soft17": "hit", "surrender": "no", "at": "classic"}])
def test_the_rules_that_one_page_shows_reach_every_other_by_every_link(sit, path, query):
    visitor = sit("classic", rules={"decks": 2}).open(path, **PAGES[path], **query)
    assert in_a_line(SHOWN) in visitor.text()
    # These links are there to show another game.
    for other_game in visitor.soup.select("#assumed, .pills:not(#indices *), a:-soup-contains('for yours')"):
        other_game.decompose()
    onward = [url for link in visitor.soup.select("a[href]") if (url := urlsplit(link["href"])).path in PAGES]
    assert {url.path for url in onward} >= PAGES.keys() - {"/pocket-card"}
    assert {read_casino(dict(parse_qsl(url.query))) for url in onward} == {SHOWN}


@pytest.mark.parametrize("path", PAGES)
def test_a_page_says_what_a_shorthand_left_out_and_one_tap_changes_it(visitor, path):
    visitor.open(path, rules="6D H17 DAS $10-$500", **PAGES[path])
    assert "Surrender: No" in visitor.text("#assumed") and "Decks" not in visitor.text("#assumed")
    visitor.open(visitor.soup.select_one("#assumed [aria-label='Surrender: Yes']")["href"])
    assert in_a_line(replace(SHOWN, surrender=True)) in visitor.text()
    assert "Surrender" not in visitor.text("#assumed") and "Resplit aces: No" in visitor.text("#assumed")
    assert not visitor.open(path, soft17="hit", **PAGES[path]).text("#assumed")


def test_no_tap_offers_a_game_that_cannot_be_dealt(visitor):
    visitor.open("/calculator", rules="1D peek ace", **PAGES["/calculator"])
    assert "Cut card at: 50% Continuous shuffler" in visitor.text("#assumed")


@pytest.mark.parametrize("path", PAGES)
def test_a_table_s_limits_travel_with_its_rules(visitor, path):
    visitor.open(path, rules="6D H17 DAS $25-$1,000", **PAGES[path])
    tabs = [url for link in visitor.soup.select("header a[href]") if (url := urlsplit(link["href"])).path in PAGES]
    assert len(tabs) >= 4 and all("min_bet=25&max_bet=1000" in url.query for url in tabs)
    assert "$25 a hand" in visitor.open("/trip", min_bet=25, max_bet=1000).text("#answer")
