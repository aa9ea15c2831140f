import subprocess
import sys
from decimal import Decimal
from fractions import Fraction

import pytest

from tests.games import hand
from webapp.rules import Card, Deck, EmptyDeck, Hand, InvalidAmount, InvalidCard, InvalidRules, Rules, chips
from webapp.rules.deck import cards_dealt
from webapp.rules.notation import read_cards, write_cards


@pytest.mark.parametrize(
    ("number", "name", "code", "points"),
    [
        (0, "Ace of Spades", "AS", 1),
        (11, "Queen of Spades", "QS", 10),
        (14, "2 of Hearts", "2H", 2),
        (35, "10 of Diamonds", "TD", 10),
        (51, "King of Clubs", "KC", 10),
    ],
)
def test_a_card_knows_itself(number, name, code, points):
    card = Card(number)
    assert (str(card), card.code, card.points) == (name, code, points)


@pytest.mark.parametrize("number", [-1, 52, 1.0, "AS", None, True])
def test_an_invalid_card_is_refused(number):
    with pytest.raises(InvalidCard, match="0 to 51"):
        Card(number)


@pytest.mark.parametrize(
    ("cards", "totals"),
    [("A 6", (7, 17)), ("A A", (2, 12)), ("A A 9", (11, 21)), ("A 6 K", (17,)), ("K Q 5", (25,)), ("", (0,))],
)
def test_totals(cards, totals):
    assert hand(cards).totals == totals
    assert (hand(cards).is_21, hand(cards).is_bust) == (21 in totals, totals[0] > 21)


def test_a_hand_holds_only_cards():
    with pytest.raises(InvalidCard):
        Hand([1, 2])


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        *[(typed, "A K") for typed in ("A K", "a,k", "AK", " ace king ", "A-K", "Ace and King", "Ａ　Ｋ", "A+K")],
        *[(typed, "T 6") for typed in ("10 6", "T6", "106", "ten six", "10, 6.")],
        *[(typed, "AS KH") for typed in ("AS KH", "askh", "A♠ K♥", "A♠\ufe0fK♥\ufe0f", "A ♤, K ♡")],
        ("ace of spades, king of hearts", "AS KH"),
        ("ace seven deuce", "A 7 2"),
    ],
)
def test_cards_are_read_as_people_write_them(typed, read):
    assert " ".join(map(str, read_cards(typed))) == read


@pytest.mark.parametrize(("typed", "culprit"), [("T X", "X"), ("11", "11"), ("A joker", "JOKER"), ("0", "0")])
def test_an_unknown_card_is_named(typed, culprit):
    with pytest.raises(InvalidCard, match=f"“{culprit}” is not a card"):
        read_cards(typed)


def test_a_deck_deals_each_card_once_and_then_refuses():
    deck, seen = Deck().shuffle(), set()
    for _ in range(52):
        card, deck = deck.deal()
        seen.add(card)
    assert len(seen) == 52
    with pytest.raises(EmptyDeck, match="no cards left"):
        deck.deal()


def top(deck, count):
    return write_cards(cards_dealt(Deck(deck.order, count)))


def test_a_bare_rank_takes_its_first_card_that_the_stack_does_not_name():
    assert top(Deck().stack("A 9 A"), 4) == "AS 9S AH 2S"
    assert top(Deck().stack("A AS"), 2) == "AH AS"
    assert sorted(Deck().stack("K K 2D").order) == list(range(52))


@pytest.mark.parametrize("cards", ["A A A A A", "AS AS", "A A A A AS"])
def test_a_deck_refuses_a_stack_that_it_cannot_supply(cards):
    with pytest.raises(InvalidCard, match="asks for more"):
        Deck().stack(cards)


def test_chips_are_exact():
    assert chips(7) * Fraction(6, 5) == chips("8.4") == chips(Decimal("8.40"))
    assert [str(amount) for amount in (chips(5) - chips("5.5"), chips(1000))] == ["-0.5", "1000"]


@pytest.mark.parametrize("amount", [0.5, "0.05", "nan", "inf", "ten", True, None])
def test_an_inexact_amount_is_refused(amount):
    with pytest.raises(InvalidAmount):
        chips(amount)


@pytest.mark.parametrize("rule", [{"decks": 9}, {"decks": True}, {"das": "no"}, {"penetration": 96}, {"pays": "2:1"}])
def test_invalid_rules_name_the_field(rule):
    with pytest.raises(InvalidRules, match=next(iter(rule))):
        Rules(**rule)


def test_the_rules_need_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import webapp.rules;"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["webapp"]
