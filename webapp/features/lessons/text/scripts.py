"""The form of a lesson's words. Every number, total and chance in them is a named value, read from the hand itself.

A lesson's cards are fixed, so a sentence spells out the name of a picture card and the article before a number.
"""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.features.lessons.lessons import BET
from webapp.odds.position import Analysis
from webapp.rules import Hand, Move, Rules
from webapp.rules.settlement import HALF
from webapp.rules.sight import Sight
from webapp.rules.tables import natural_payout
from webapp.text.i18n import Message, _, lazy
from webapp.text.numbers import amount, decimal, percent, signed

HIT_A_HIGH_TOTAL = lazy("Your {total} is good enough to keep, and {bust} of the cards would take it over 21.")


class Step(NamedTuple):
    prompt: Message
    mistakes: Mapping[Move, Message] = {}
    """Why other moves are wrong."""


class Script(NamedTuple):
    title: Message
    steps: tuple[Step, ...]
    """One for each of the lesson's moves."""
    moral: Message
    """Said when the hand is over."""
    reminder: Message
    """The idea in a line, for the list at the end."""


def answer(step: Step, mistake: Move, sight: Sight, analysis: Analysis) -> str:
    """Say why a move is wrong: in the step's own words, or else by its value."""
    if mistake in step.mistakes:
        return step.mistakes[mistake].format(**values(sight, analysis))
    return _(
        "On a first bet of 100, that move averages {chosen} chips here, and the best move averages {best}.",
        chosen=signed(100 * analysis.values[mistake]),
        best=signed(100 * max(analysis.values.values())),
    )


def values(sight: Sight, analysis: Analysis | None) -> dict[str, object]:
    """The values that a sentence may name at this point of a hand. `analysis` is that of the open decision, if any."""
    named: dict[str, object] = {"bet": amount(BET)}
    if sight.hands:
        named |= _on_the_table(sight)
    if analysis:
        named |= _chances(sight, analysis)
    return named


def _on_the_table(sight: Sight) -> dict[str, object]:
    hand = sight.hands[min(sight.active, len(sight.hands) - 1)]
    return {
        "first_card": hand.cards[0].points,
        "second_card": hand.cards[1].points,
        "total": hand.total,
        "cards": len(hand.cards),
        "low_total": hand.totals[0],
        "with_a_ten": hand.total + 10,
        "room": 21 - hand.total,
        "up": sight.up,
        "dealer_start": Hand(sight.dealer.cards[:2]).total,
        "dealer_total": sight.dealer.total,
        "net": amount(sight.net),
        "at_six_to_five": amount(BET * natural_payout(Rules(pays="6:5"))),
        "insurance": amount(BET * HALF),
    }


def _chances(sight: Sight, analysis: Analysis) -> dict[str, object]:
    if Move.INSURE in analysis.values:
        return {
            "tens": percent(sight.unseen[9] / sum(sight.unseen)),
            "insurance_cost": percent(-analysis.values[Move.INSURE] / HALF),
        }
    return {
        "bust": percent(analysis.bust),
        "fits": percent(1 - analysis.bust),
        "dealer_pushes": percent(analysis.pushes),
        "dealer_busts": percent(analysis.dealer[-1]),
        "dealer_stands": percent(1 - analysis.dealer[-1]),
        **{f"by_{move}": decimal(100 * value) for move, value in analysis.values.items()},
    }
