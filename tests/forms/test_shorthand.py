from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings

from tests.games import DOUBLE_EXPOSURE, FREE_BET, SPANISH, casino_rules, variant_rules
from tests.visitor import Visitor
from webapp.features.guide import signs_text
from webapp.features.guide.quiz import PAIRS
from webapp.felt.text.games import game_print
from webapp.forms import fields
from webapp.forms.rules import read_casino, spelt_out
from webapp.rules import Rules, chips
from webapp.rules.penetration import as_played
from webapp.text.rules import in_a_line, on_the_felt


def game(**rules):
    return Rules(**{"das": False, "surrender": False} | rules)


NO_HOLE_CARD = {"hole_card": False, "peek": False}
WRITTEN = [
    (
        Rules(soft17="hit"),
        ["6D H17 DAS LS", "6dh17dasls", "6D/H17/DAS/LS", "h17,ds,ls", "DAS: yes; H17; surrender allowed", "h17 das sr"],
    ),
    (game(soft17="hit"), ["h17,6d", "H176D", "6-deck; H-17.", "６Ｄ Ｈ17", "6D H17 H17", "H17 NS", "H17 no LS"]),
    (game(soft17="hit"), ["Blackjack pays 3:2 – Dealer must hit soft 17 – Insurance pays 2 to 1", "H17, DAS: no"]),
    (
        game(soft17="hit", das=True),
        ["6D H17 DAS", "h17,ds,nm,pv,sc", "DAS no surrender H17", "H17 DAS, surrender not offered", "H17 DAS 0.64%"],
    ),
    (game(das=True), ["Dealer must draw to 16, and stand on all 17’s. Doubling after splitting is permitted"]),
    (game(decks=2, double="10-11"), ["DD S17 NDAS D10", "ddndasd10", "double deck, no DAS, D10-11", "2 deck do10"]),
    (game(decks=2, double="10-11"), ["Two decks, pitch. Double down on 10 or 11 only"]),
    (game(das=True, double="10-11"), ["DASD10"]),
    (game(resplit_aces=True), ["Aces may be resplit", "resplit aces to 4 hands", "RSA $25 - $1,000 min/max"]),
    (game(), ["No double after split or surrender", "Aces cannot be re-split"]),
    (game(decks=1, pays="6:5", double="9-11"), ["SD 6:5 D9", "1D BJ pays 6 to 5 D9-11", "SD/6/5/D9", "6:51DD9"]),
    (game(double="9-11"), ["do9", "double on 9, 10, 11", "Double 9/10/11", "double on hard 9 to 11"]),
    (game(decks=8, das=True, resplit_aces=True, hit_split_aces=True, split_hands=3), ["8DDASRSAHSASP3"]),
    (game(split_hands=3, resplit_aces=True), ["RSA SPL2", "may re-split to three hands, re-split aces"]),
    (game(split_hands=2), ["nrs", "no resplits", "split once"]),
    (game(), ["DOA NRSA NHSA SP4 3:2 75%", "4.5/6", "4,5/6", "1.5/6", "6D 3/4", "pen 75", "75% pen", "DA2 peek"]),
    (game(), ["cut 1.5", "6 decks cut 1½", "1.5 decks cut off", "pen 4.5", "pen 1.5", "cut 25%", "cut 78 cards"]),
    (game(), ["S17, split aces receive one card only", "s17 shoe 21+3 no mid-shoe entry", "decks: 6"]),
    (game(decks=2, penetration=60), ["cut .8 2D", "DD 0.8 deck cut", "2 decks cut 60%"]),
    (game(decks=8, penetration=81), ["6.5/8", "8D pen: 81%", "8 decks; cut 1.5"]),
    (game(penetration=92), ["5.5/6", "cut 0.5", "92%"]),
    (game(penetration=0), ["CSM", "continuous shuffle machine"]),
    (game(**NO_HOLE_CARD, obo=True), ["ENHC OBO", "nhc+obo", "no hole card, original bets only"]),
    (game(**NO_HOLE_CARD, surrender=True, surrender_when="early-10"), ["ENHC ES10", "ES106DNHC", "ENHC ES v 10"]),
    (game(peek=False, surrender=True, surrender_when="early"), ["ES", "early surrender"]),
    (game(peek_ten=False), ["peek ace", "peeks under aces only"]),
    (SPANISH, ["Spanish 21", "SP21", "spanish", "Spanish21 6D", "sp-21/h17/no redouble", "S21", "SP21DAS", "SP21 NRD"]),
    (SPANISH, ["Spanish 21 min $25", "SP21 cut 72 cards", "Spanish 21 blackjack: player 21 always wins, no 10s, DDR"]),
    (replace(SPANISH, redouble=True), ["SP21 redouble", "Spanish 21, re-doubling allowed", "SP21 DDD", "SP21RD"]),
    (replace(SPANISH, decks=2, soft17="stand", split_hands=2), ["SP21 DD S17 SP2", "2DSP21S17SP2"]),
    (FREE_BET, ["Free Bet", "FreeBet", "FB 6D", "Free Bet Blackjack. Dealer pushes on 22", "free-bet push 22"]),
    (DOUBLE_EXPOSURE, ["Double Exposure", "DE", "8DDE", "dbl exp", "DE cut 2", "Double Exposure, dealer wins ties"]),
    (replace(DOUBLE_EXPOSURE, decks=2, double="any"), ["double deck double exposure double any two"]),
    (game(charlie=6), ["6CC", "6D6CC", "six-card Charlie", "Charlie: 6", "6CC cc 1.5", "S176CC"]),
    (replace(FREE_BET, charlie=5), ["5 card Charlie, Free Bet", "FB5CC"]),
    (game(decks=2, das=True, resplit_aces=True), ["DDDAS RSA", "DDRSA DS no Charlie"]),
]


@pytest.mark.parametrize(("typed", "rules"), [(typed, rules) for rules, ways in WRITTEN for typed in ways])
def test_shorthand_is_read_as_counters_write_it_and_adds_no_rule(typed, rules):
    assert read_casino({"rules": typed}) == rules


def test_a_field_beside_it_applies_and_fields_alone_keep_their_defaults():
    assert read_casino({"rules": "cut 0.8", "decks": "2", "das": "yes"}) == game(decks=2, das=True, penetration=60)
    assert read_casino({"rules": "cut 1", "game": "double-exposure"}) == replace(DOUBLE_EXPOSURE, penetration=88)
    assert read_casino({"rules": " ", "soft17": "hit"}) == Rules(soft17="hit")


@pytest.mark.parametrize(
    "typed",
    ["$15-$1,500 6D", "6D 15-1500", "15 to 1.5k, 3-2", "R$15 – R$1,500", "15€/1500€", "min 15 max 1500 D9-11",
     "$15 minimum, $1,500 maximum", "HK$15 6D max bet: HK$1500"],
)  # fmt: skip
def test_it_reads_a_tables_limits(typed):
    read = spelt_out({"rules": typed})
    assert [fields.whole_chips(read[name], name) for name in ("min_bet", "max_bet")] == [chips(15), chips(1500)]


@settings(max_examples=60)
@given(casino_rules)
def test_it_reads_our_own_felt_and_our_own_line_of_rules(rules):
    said = in_a_line(as_played(rules))
    assert in_a_line(read_casino({"rules": said})) == said
    assert in_a_line(read_casino({"rules": " ".join(on_the_felt(rules)).upper()})) == said


@settings(max_examples=30, phases=[Phase.generate])
@given(variant_rules)
def test_it_reads_our_own_line_of_rules_in_every_game(rules):
    said = in_a_line(as_played(rules))
    assert in_a_line(read_casino({"rules": said})) == said


@pytest.mark.parametrize("rules", [SPANISH, replace(FREE_BET, charlie=6), DOUBLE_EXPOSURE])
def test_it_reads_the_felt_of_every_game(rules):
    own = game_print(rules)
    assert read_casino({"rules": " ".join([own.name, own.line, *on_the_felt(rules)])}) == rules


@pytest.mark.parametrize("sign", [sign for pair in PAIRS for sign in pair.signs])
def test_it_reads_the_signs_of_the_quiz(sign):
    read = read_casino(
        {"rules": " ".join((signs_text.on_the_felt(sign.rules) | signs_text.on_the_placard(sign)).values())}
    )
    assert read == replace(sign.rules, penetration=75 if sign.rules.penetration else 0)


@pytest.mark.parametrize(
    ("typed", "sign"), [("R$50", "R$"), ("hk$ 50", "HK$"), ("50 CHF", "CHF\xa0"), ("50 euros", "€"), ("₹50", "₹")]
)
def test_an_amount_may_have_any_currency(typed, sign):
    assert (fields.whole_chips(typed, "The bet"), fields.currency_in(typed)) == (chips(50), sign)


@pytest.mark.parametrize("path", ["/strategy", "/calculator"])
@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"rules": "6D H18 DAS banana"}, "“H18” and “banana”"),
        ({"rules": "6DH17X"}, "“6DH17X”"),
        ({"rules": "no H17"}, "“no”"),
        ({"rules": "blackjack"}, "“blackjack”"),
        ({"rules": "12D"}, "“12D” is not offered. “Decks” (decks): enter"),
        ({"rules": "5.9/6"}, "“5.9/6” is not offered"),
        ({"rules": "2D cut 1.5"}, "“cut 1.5” is not offered"),
        ({"rules": "2D pen 0.8"}, "Write “80%” or “cut 0.8”"),
        ({"rules": "6D d8 bj pays 7:5"}, "“d8” and “7:5”"),
        ({"rules": "6D " * 134}, "the limit is 400"),
        ({"rules": "H17 S17"}, "“H17” and “S17” contradict"),
        ({"rules": "8D 4.5/6"}, "“8D” and “4.5/6” contradict"),
        ({"rules": "CSM 75%"}, "“CSM” and “75%” contradict"),
        ({"rules": "ES NS"}, "“ES” and “NS” contradict"),
        ({"rules": "ENHC peek"}, "“ENHC” and “peek” contradict"),
        ({"rules": "SP21 Free Bet"}, "“SP21” and “Free Bet” contradict"),
        ({"rules": "SP21 6CC"}, "“Game” (game) is “Spanish 21”, “Charlie” (charlie) must be “None”"),
        ({"rules": "6D push 22"}, "“push 22” is offered only in Free Bet"),
        ({"rules": "6D", "decks": 2}, "“Decks” (decks): the shorthand’s “6D” contradicts the value “2”"),
    ],
)
def test_it_names_what_it_cannot_read_and_keeps_the_text(new_app, path, query, cause):
    visitor = Visitor(new_app()).open(path, **query)
    assert visitor.status == 400 and cause in visitor.alert
    assert visitor.soup.select_one("details[open] #rules")["value"] == query["rules"][:400]


def test_the_charts_field_gives_the_chart_and_fills_the_lists(new_app):
    visitor = Visitor(new_app()).open("/strategy")
    action, fields = visitor.form("#rules", rules="H17 DAS LS")
    assert visitor.open(action, **fields).data("edge") == visitor.fetch("/strategy?soft17=hit").data("edge")
    assert visitor.form("#soft17")[1]["soft17"] == "hit"


def test_in_the_calculators_form_it_overrides_the_lists_only_once(new_app):
    visitor = Visitor(new_app()).open("/calculator", player="T 6", dealer="T")
    action, fields = visitor.form("#rules", rules="DD H17")
    assert "2 decks cut at" in visitor.open(action, **fields).text()
    action, fields = visitor.form("#rules", decks=4)
    assert "4 decks cut at" in visitor.open(action, **fields).text() and "dealer hits soft 17" in visitor.text()
