from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest
from werkzeug.datastructures import MultiDict

from tests.visitor import Visitor
from webapp.features.strategy.calculator.forms import read_enquiry
from webapp.odds.position import analyse
from webapp.odds.strategy import play_of
from webapp.text.rule_fields import FIELDS

_ORDINARY = {"game": "blackjack", "charlie": "0", "redouble": "no"}


def random_rules(seed, **fixed):
    random = Random(seed)
    rules = {name: random.choice(list(field.options)) for name, field in FIELDS.items()} | _ORDINARY | fixed
    return rules | {"hole_card": "yes", "surrender_when": "late"} if rules["peek"] == "yes" else rules


@pytest.mark.parametrize(
    "query",
    [
        {},
        {"table": "classic"},
        {"table": "first-to-21"},
        random_rules(1, decks="1", peek="yes"),
        random_rules(2, peek="no"),
    ],
)
def test_every_cell_opens_on_its_own_play(visitor, query):
    cells = visitor.open("/strategy", **query).soup.select("[data-cell]")
    opened = {}
    for cell in cells:
        enquiry = read_enquiry(MultiDict(parse_qsl(urlsplit(cell.a["href"]).query)))
        opened[cell["data-cell"]] = play_of(analyse(enquiry.position).values)
    assert len(cells) >= 260
    assert opened == {cell["data-cell"]: cell["data-play"] for cell in cells}


def test_a_total_that_only_a_pair_makes_is_labelled_where_pairs_split(visitor):
    visitor.open("/strategy")
    assert [heading.text for heading in visitor.soup.select("th") if "*" in heading.text] == ["4*", "12*"]
    assert "pair of aces that you cannot split" in visitor.text(".footnote")
    visitor.open(visitor.soup.select_one("[data-cell='soft 12 v 6'] a")["href"])
    assert "Best move: double This is for a pair that you cannot split." in visitor.text()
    assert "*" not in visitor.open("/strategy", table="classic").text()


def test_the_navigation_opens_the_players_own_chart_and_each_cell_the_calculator(sit):
    visitor = sit("casino", rules={"soft17": "hit"})
    edge = visitor.fetch("/rules").data("edge")
    visitor.open(visitor.soup.find("a", string="Plan")["href"])
    assert visitor.data("edge") == edge != visitor.fetch("/strategy").data("edge")
    cell = visitor.soup.select_one("[data-cell='hard 11 v A']")
    assert (cell["data-play"], cell.text) == ("Dh", "Dh")
    assert visitor.open(cell.a["href"]).text("h2").startswith("Best move: double")
    assert visitor.open("/play/classic").soup.find("a", string="Plan")["href"] == "/strategy?table=classic"


def test_the_casino_tab_has_the_players_rules_unless_others_are_on_show(sit):
    visitor = sit("classic", rules={"soft17": "hit"}).open("/strategy", table="classic")
    assert "dealer hits soft 17" in visitor.follow("Casino").text()
    assert "dealer stands on all 17s" in visitor.open("/strategy").follow("Casino").text()


def test_drill_them_keeps_the_system_and_warns_of_other_rules(sit):
    visitor = sit("casino", rules={"soft17": "hit"}).open("/strategy", system="zen")
    assert visitor.soup.find("a", string="Drill them")["href"] == "/train/counting?system=zen#indices"
    assert "which differ from these" in visitor.text("#indices")


def test_side_bets_are_priced_for_a_full_shoe_at_casino_only(visitor):
    visitor.open("/strategy")
    edges = {tag["data-side-bet"]: float(tag["data-side-edge"]) for tag in visitor.soup.select("[data-side-bet]")}
    assert edges == pytest.approx({"pairs": 100 * (1 - (5 * 26 + 6 * 13 + 12 * 7) / 311), "poker": 4.621}, abs=1e-3)
    assert not visitor.open("/strategy", table="classic").data("side-bet")


def test_the_chart_the_card_and_the_calculator_are_whole_in_another_language(new_app):
    visitor = Visitor(new_app(), is_bilingual=True)
    visitor.open("/strategy", system="hi-lo").follow("pocket card").open("/strategy", table="classic")
    visitor.open("/calculator").open("/calculator", player="soft 18", dealer="A", rules="6D H17")
    assert visitor.open("/calculator", player="AS AS", dealer="9", decks=1).status == 400
