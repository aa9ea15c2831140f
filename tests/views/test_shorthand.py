import pytest

from tests.visitor import Visitor
from webapp.rules import Rules
from webapp.views.forms.rules import read_table

NO_HOLE_CARD = {"hole_card": False, "peek": False}
WRITTEN = [
    (
        Rules(soft17="hit"),
        ["6D H17 DAS LS", "6dh17dasls", "6D/H17/DAS/LS", "h17,6d", "H176D", "6-deck; H-17.", "６Ｄ Ｈ17", "6D H17 H17"],
    ),
    (Rules(soft17="hit", surrender=False), ["six decks, dealer hits soft 17, no surrender", "H17 NS", "H17 no LS"]),
    (Rules(decks=2, das=False, double="10-11"), ["DD S17 NDAS D10", "ddndasd10", "double deck, no DAS, D10-11"]),
    (Rules(double="10-11"), ["DASD10"]),
    (Rules(decks=1, pays="6:5", double="9-11"), ["SD 6:5 D9", "1D BJ pays 6 to 5 D9-11", "SD/6/5/D9", "6:51DD9"]),
    (Rules(decks=8, resplit_aces=True, hit_split_aces=True, split_hands=3), ["8DDASRSAHSASP3", "8D RSA HSA SPL2"]),
    (Rules(), ["", "DOA NRSA NHSA SP4 3:2 75%", "4.5/6", "4,5/6", "1.5/6", "6D 3/4", "pen 75", "75% pen", "DA2 peek"]),
    (Rules(decks=8, penetration=81), ["6.5/8", "8D pen: 81%"]),
    (Rules(penetration=0), ["CSM"]),
    (Rules(**NO_HOLE_CARD, obo=True), ["ENHC OBO", "nhc+obo", "no hole card, original bets only"]),
    (Rules(**NO_HOLE_CARD, surrender_when="early-10"), ["ENHC ES10", "ES106DNHC", "ENHC ES v 10"]),
    (Rules(peek=False, surrender_when="early"), ["ES", "early surrender"]),
    (Rules(peek_ten=False), ["peek ace", "peeks under aces only"]),
]


@pytest.mark.parametrize(("typed", "rules"), [(typed, rules) for rules, ways in WRITTEN for typed in ways])
def test_shorthand_is_read_as_counters_write_it(typed, rules):
    assert read_table({"rules": typed}) == ("casino", rules)


@pytest.mark.parametrize("path", ["/strategy", "/calculator"])
@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"rules": "6D H18 DAS banana"}, "“H18” and “banana”"),
        ({"rules": "6DH17X"}, "“6DH17X”"),
        ({"rules": "no H17"}, "“no”"),
        ({"rules": "blackjack"}, "“blackjack”"),
        ({"rules": "12D"}, "“12D” is not offered. “Decks” (decks) must be"),
        ({"rules": "5.5/6"}, "“5.5/6” is not offered"),
        ({"rules": "H17 S17"}, "“H17” and “S17” contradict"),
        ({"rules": "8D 4.5/6"}, "“8D” and “4.5/6” contradict"),
        ({"rules": "CSM 75%"}, "“CSM” and “75%” contradict"),
        ({"rules": "ES NS"}, "“ES” and “NS” contradict"),
        ({"rules": "ENHC peek"}, "“ENHC” and “peek” contradict"),
        ({"rules": "6D", "decks": 2}, "“6D” contradicts “Decks”"),
    ],
)
def test_it_names_what_it_cannot_read_and_keeps_the_text(new_app, path, query, cause):
    visitor = Visitor(new_app()).open(path, **query)
    assert visitor.status == 400 and cause in visitor.alert
    assert visitor.soup.select_one("details[open] #rules")["value"] == query["rules"]


def test_the_charts_field_gives_the_chart_and_fills_the_lists(new_app):
    visitor = Visitor(new_app()).open("/strategy")
    action, fields = visitor.form("#rules", rules="H17")
    assert visitor.open(action, **fields).data("edge") == visitor.fetch("/strategy?soft17=hit").data("edge")
    assert visitor.form("#soft17")[1]["soft17"] == "hit"


def test_in_the_calculators_form_it_overrides_the_lists_only_once(new_app):
    visitor = Visitor(new_app()).open("/calculator", player="T 6", dealer="T")
    action, fields = visitor.form("#rules", rules="DD H17")
    assert "2 decks cut at" in visitor.open(action, **fields).text()
    action, fields = visitor.form("#rules", decks=4)
    assert "4 decks cut at" in visitor.open(action, **fields).text() and "dealer hits soft 17" in visitor.text()
