"""Why a request was refused, in the player's language."""

from webapp.odds.position import ImpossiblePosition, Obstacle
from webapp.rules import Chips
from webapp.rules.objections import Refusal
from webapp.text import numbers
from webapp.text.i18n import Message, lazy, ngettext

_OBSTACLES = {
    Obstacle.BUST: lazy("That hand is bust with {total}, so it has no move left."),
    Obstacle.TOO_THIN: lazy(
        "The shoe is too thin to finish the hand: the unseen cards hold {left} points, with aces as 1, "
        "and it takes {needed} to be sure that they last."
    ),
    Obstacle.TOO_THIN_TO_SPLIT: lazy(
        "The shoe is too thin to finish a split: the unseen cards hold {left} points, with aces as 1, "
        "and it takes {needed} to be sure that they last."
    ),
    Obstacle.CERTAIN_NATURAL: lazy("Every unseen card gives the dealer a natural, so the hand would never be played."),
}


def cause(error: Exception) -> str:
    """The sentence to show for an error. Any that is not from the rules or the odds has translated its own."""
    if isinstance(error, ImpossiblePosition):
        return _OBSTACLES[error.obstacle].format(**error.facts)
    if error.args and isinstance(error.args[0], Refusal):
        return translated(error.args[0])
    return str(error)


def translated(refusal: Refusal) -> str:
    facts = {name: _shown(fact) for name, fact in refusal.facts.items() if name != "count"}
    if "count" in refusal.facts:
        one, many = refusal.forms
        return ngettext(one, many, refusal.facts["count"].tenths / 10, **facts)
    return Message(*refusal.forms).format(**facts)


def _shown(fact: object) -> object:
    return numbers.signed_amount(fact).removeprefix("+") if isinstance(fact, Chips) else fact
