"""Why a request about a drill may be refused."""

from enum import Enum

from webapp.text.i18n import lazy


class Refusal(Enum):
    UNBALANCED_SYSTEM = lazy("{system} is unbalanced, so it has no true count. Choose another system for this drill.")
    UNBALANCED_GAME = lazy("In {game} every system is unbalanced, so there is no true count to practise.")
    NO_MISTAKES = lazy("No mistakes are waiting. Play some hands, or choose another drill.")
    NOTHING_TO_PRACTISE = lazy("Your rules leave nothing to practise in that drill.")
    NO_RAMP = lazy("The bet drill asks for the bets of your own ramp, and you have not saved one yet.")
    RAMP_FOR_OTHER_RULES = lazy("Your ramp was made for other rules than your table’s, so its bets do not suit it.")
    CARDS_TO_COME = lazy("There are cards still to come, so the count is not being asked for yet.")
    NOTHING_TO_DEAL = lazy("This question has no more cards to deal.")
    NO_QUESTION = lazy("No question is waiting for an answer.")
    UNANSWERED = lazy("Answer this question first.")
    NO_SITTING = lazy("That sitting has ended, perhaps in another tab, so nothing was changed.")
    SITTING_UNDER_WAY = lazy("Starting this drill would end the sitting that you have under way.")
