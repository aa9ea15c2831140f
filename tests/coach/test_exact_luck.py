"""Over every order of a small shoe, luck sums to exactly zero: the long runs could miss a small bias."""

from dataclasses import replace
from functools import partial

import pytest

from tests.games import DOUBLE_EXPOSURE, EUROPE, FREE_BET, SPANISH, hand, wager
from tests.odds.recursion import draws
from webapp.coach.dealt_value import dealt_value
from webapp.coach.other_players import by_the_chart
from webapp.coach.verdicts import grade, options
from webapp.odds.position import best_move
from webapp.rules import Deck, Game, Move, Rules
from webapp.rules.engine import advance, deal
from webapp.rules.seating import Seating
from webapp.rules.sight import see

SHOE = (2, 0, 0, 0, 0, 0, 0, 4, 0, 8)
"""Its share of tens makes insurance worth taking."""


def luck(rules, others, top, rest):
    """Of one round, in which the first box stands whatever it holds, and how many cards it used."""
    shoe = Deck(top + bytes(value for value, count in enumerate(rest) for _ in range(count)))
    strategy, decisions = partial(by_the_chart, rules), []
    game = deal(Game(rules, shoe, seating=Seating(others)), wager(10, 25, pairs=1), None, strategy)
    while game.phase.is_open:
        sight = see(game)
        move = Move.STAND if game.phase == "player" and not game.active else best_move(options(sight).values)
        decisions.append(grade(sight, move))
        game = advance(game, move, strategy=strategy)
    cost = sum(decision.price for decision in decisions)
    return game.net.tenths / 10 - dealt_value(game, shoe, decisions) + cost, game.deck.dealt


def mean_luck(rules, others, top, rest):
    value, used = luck(rules, others, top, rest)
    if used <= len(top):
        return value
    return sum(p * mean_luck(rules, others, top + bytes([card - 1]), left) for card, p, left in draws(rest))


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(peek_ten=False), EUROPE, replace(EUROPE, obo=True, surrender=True, surrender_when="early-10")],
)
@pytest.mark.parametrize("cards", ["9 T 6  A  3 4 5", "9 A 6  T  3 K 5", "9 T 9  T  3 4 3"])
def test_luck_is_exactly_zero_on_average(rules, cards):
    top = bytes(card.number for card in hand(cards).cards)
    assert mean_luck(rules, 1, top, SHOE) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    ("rules", "cards"),
    [
        pytest.param(SPANISH, "K 6S  K  9 7S", id="a bonus in spades, under a peek"),
        pytest.param(replace(SPANISH, redouble=True), "K 2  6  9 7", id="a double, a redouble or a rescue"),
        pytest.param(replace(SPANISH, hole_card=False, peek=False), "A 6  A  K 5", id="21 against a natural to come"),
        pytest.param(FREE_BET, "T 6  4  9 4", id="a free double and a push on 22"),
        pytest.param(DOUBLE_EXPOSURE, "T A  A  9 K", id="a natural that shows"),
        pytest.param(DOUBLE_EXPOSURE, "T 6  T  8 4", id="ties that lose"),
        pytest.param(Rules(charlie=5), "T A  T  9 2", id="a Charlie"),
    ],
)
def test_luck_is_exactly_zero_on_average_in_every_game(rules, cards):
    top = bytes(card.number for card in hand(cards).cards)
    assert mean_luck(rules, 0, top, SHOE) == pytest.approx(0, abs=1e-9)
