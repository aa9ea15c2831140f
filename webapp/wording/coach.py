"""What the coach says about a decision. Every figure comes from the decision's own numbers."""

from webapp.odds.position import Values
from webapp.rules import Move
from webapp.training.verdicts import Decision
from webapp.wording.names import DOING
from webapp.wording.numbers import plural, sentences
from webapp.wording.reasons import reason

# By the signs of the two values.
_PRICES = {
    (1, 1): "{First} wins {rate}; {second} wins {amount}.",
    (1, 0): "{First} wins {rate}; {second} breaks even.",
    (1, -1): "{First} wins {rate}; {second} loses {amount}.",
    (0, 1): "{First} breaks even; {second} wins {rate}.",
    (0, 0): "{First} breaks even; {second} breaks even.",
    (0, -1): "{First} breaks even; {second} loses {rate}.",
    (-1, 1): "{First} loses {rate}; {second} wins {amount}.",
    (-1, 0): "{First} loses {rate}; {second} breaks even.",
    (-1, -1): "{First} loses {rate}; {second} loses {amount}.",
}
_CHIPS = "1 chip per 100 bet", "{size} chips per 100 bet"
_POINTS = "1 point per 100 hands", "{size} points per 100 hands"


def comment(decision: Decision, betting: bool) -> str:
    """A mistake's price and reason; for a correct move, how it compares."""
    move, best, basic, values = decision.move, decision.best, decision.basic, decision.values
    if not decision.correct:
        chart = "" if basic is best else f"The chart says {basic}."
        return sentences(price(values, move, best, betting), reason(decision, move, best), chart)
    if move is best is basic:
        return price(values, move, _runner_up(decision), betting)
    if move is best:
        aside = f"The chart says {basic}, but these very cards favour you."
        return sentences(aside, price(values, move, basic, betting))
    if move is basic:
        aside = f"That is the chart's play, though these very cards favour {DOING[best]}."
    else:
        aside = f"That is the index play for your count, though these very cards favour {DOING[best]}."
    return sentences(aside, price(values, move, best, betting))


def comment_in_a_drill(decision: Decision, betting: bool) -> str:
    """A right answer gets its reason too."""
    plainly_right = decision.correct and decision.move is decision.best is decision.basic
    why = reason(decision, _runner_up(decision), decision.move) if plainly_right else ""
    return sentences(comment(decision, betting), why)


def price(values: Values, first: Move, second: Move, betting: bool) -> str:
    """As in "Standing loses 48 chips per 100 bet; hitting loses 41." Close values get the decimals that part them."""
    gap = 100 * abs(values[first] - values[second])
    places = next((places for places in (0, 1) if gap >= 10**-places), 2)
    one, other = (round(100 * values[move], places) for move in (first, second))
    size = abs(one or other)
    return _PRICES[(one > 0) - (one < 0), (other > 0) - (other < 0)].format(
        First=DOING[first].capitalize(),
        second=DOING[second],
        rate=plural(size, *(_CHIPS if betting else _POINTS), size=f"{size:.{places}f}"),
        amount=f"{abs(other):.{places}f}",
    )


def _runner_up(decision: Decision) -> Move:
    return max((other for other in decision.values if other is not decision.move), key=decision.values.__getitem__)
