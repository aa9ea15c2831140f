"""Why a request was refused, and what one that was accepted has done."""

from webapp.odds.position import ImpossiblePosition, Obstacle
from webapp.player.refusals import ActionRefused

OBSTACLES = {
    Obstacle.BUST: "That hand is bust with {total}, so it has no move left.",
    Obstacle.TOO_THIN: (
        "The shoe is too thin to finish the hand: the unseen cards hold {left} points, with aces as 1, "
        "and it takes {needed} to be sure that they last."
    ),
    Obstacle.TOO_THIN_TO_SPLIT: (
        "The shoe is too thin to finish a split: the unseen cards hold {left} points, with aces as 1, "
        "and it takes {needed} to be sure that they last."
    ),
    Obstacle.CERTAIN_NATURAL: "Every unseen card gives the dealer a natural, so the hand would never be played.",
}


def cause(error: Exception) -> str:
    """The rules and the readers of forms word their own errors."""
    if isinstance(error, ActionRefused):
        return str(error.reason.value.format(**error.facts))
    if isinstance(error, ImpossiblePosition):
        return OBSTACLES[error.obstacle].format(**error.facts)
    return str(error)
