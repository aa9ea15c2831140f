"""Why a request was refused, and what one that was accepted has done."""

from webapp.odds.position import ImpossiblePosition, Obstacle
from webapp.player.refusals import ActionRefused, Reason
from webapp.wording import daily, learn, quiz, test_out

REASONS = {
    Reason.STALE_FORM: (
        "That page was out of date, perhaps from another tab, so nothing was changed. This one is current."
    ),
    Reason.RULES_MID_ROUND: "Finish the round at the Casino table before you change the rules.",
    Reason.BUY_IN_MID_ROUND: "Finish the round at the Casino table before you buy in.",
    Reason.START_OVER_MID_ROUND: "Finish the round at the Casino table before you start over.",
    Reason.RETIRE_MID_ROUND: "Finish the round before you retire the shoe: its seed would show the cards to come.",
    Reason.NO_SHOE: "There is no shoe in play to retire.",
    Reason.STACK_TOO_LARGE: "This table cannot deal the stacked cards. {cause}",
    Reason.BUY_IN_NEEDLESS: "You can still cover the minimum bet, so there is no need to buy in.",
    Reason.COUNT_NOT_ASKED: "The count is not being asked for now.",
    Reason.NOTHING_TO_HINT: "There is no decision to give a hint for.",
    Reason.UNBALANCED_SYSTEM: "{system} is unbalanced, so it has no true count. Choose another system for this drill.",
    Reason.NO_MISTAKES: "No mistakes are waiting. Play some hands, or choose another drill.",
    Reason.NOTHING_TO_PRACTISE: "Your rules leave nothing to practise in that drill.",
    Reason.NO_RAMP: "The bet drill asks for the bets of your own ramp, and you have not saved one yet.",
    Reason.RAMP_FOR_OTHER_RULES: "Your ramp was made for other rules than your table’s, so its bets do not suit it.",
    Reason.CARDS_TO_COME: "There are cards still to come, so the count is not being asked for yet.",
    Reason.NOTHING_TO_DEAL: "This question has no more cards to deal.",
    Reason.NO_QUESTION: "No question is waiting for an answer.",
    Reason.UNANSWERED: "Answer this question first.",
    Reason.NO_SITTING: "That sitting has ended, perhaps in another tab, so nothing was changed.",
    Reason.SITTING_UNDER_WAY: "Starting this drill would end the sitting that you have under way.",
    Reason.HAS_OWN_GAME: "This browser has a game of its own. Tick the box to confirm that you are leaving it.",
}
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
_EVERY_REFUSAL = REASONS | learn.REFUSALS | daily.REFUSALS | quiz.REFUSALS | test_out.REFUSALS


def cause(error: Exception) -> str:
    """The rules and the readers of forms word their own errors."""
    if isinstance(error, ActionRefused):
        return _EVERY_REFUSAL[error.reason].format(**error.facts)
    if isinstance(error, ImpossiblePosition):
        return OBSTACLES[error.obstacle].format(**error.facts)
    return str(error)
