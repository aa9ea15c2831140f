"""Why a well-formed request may be refused. `webapp.wording.refusals` has the sentence for each."""

from enum import Enum, auto

from webapp.rules import BlackjackError


class Reason(Enum):
    STALE_FORM = auto()
    RULES_MID_ROUND = auto()
    BUY_IN_MID_ROUND = auto()
    START_OVER_MID_ROUND = auto()
    RETIRE_MID_ROUND = auto()
    NO_SHOE = auto()
    STACK_TOO_LARGE = auto()
    BUY_IN_NEEDLESS = auto()
    COUNT_NOT_ASKED = auto()
    NOTHING_TO_HINT = auto()
    UNBALANCED_SYSTEM = auto()
    NO_MISTAKES = auto()
    NOTHING_TO_PRACTISE = auto()
    NO_RAMP = auto()
    RAMP_FOR_OTHER_RULES = auto()
    CARDS_TO_COME = auto()
    NOTHING_TO_DEAL = auto()
    NO_QUESTION = auto()
    UNANSWERED = auto()
    NO_SITTING = auto()
    SITTING_UNDER_WAY = auto()
    HAS_OWN_GAME = auto()


class ActionRefused(BlackjackError):
    """A well-formed request that the player's state does not allow. A course has an enum of reasons of its own."""

    def __init__(self, reason: Enum, **facts: object) -> None:
        super().__init__(reason.name, facts)
        self.reason, self.facts = reason, facts
