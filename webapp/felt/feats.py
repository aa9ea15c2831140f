"""The streak, the best bankroll and a shoe's recap, as a table shows them."""

from typing import NamedTuple

from webapp.felt.text import feats
from webapp.player.feats import Streak
from webapp.player.state import CASINO_TABLE, Coach, Player, TableState
from webapp.rules import Chips
from webapp.rules.events import Moved


class FeatsView(NamedTuple):
    streak: Streak
    best_bankroll: Chips


class RecapView(NamedTuple):
    headline: str
    result: str
    lesson: str
    has_mistakes: bool


def feats_view(player: Player) -> FeatsView:
    return FeatsView(player.streak, player.tables[CASINO_TABLE].best_bankroll)


def cheer(player: Player, table: str, state: TableState) -> str:
    """Only on the page after the move that earned it."""
    if player.coach is Coach.OFF or table != player.last_table or not state.decisions or state.decisions[-1].hinted:
        return ""
    return feats.cheer(player.streak) if any(isinstance(event, Moved) for event in state.game.events) else ""


def recap_view(player: Player, state: TableState) -> RecapView | None:
    """While the last round of a shoe that reached its cut card lies on the felt."""
    recap = state.recap
    if recap is None or state.final_unseen is None or not state.game.rules.penetration:
        return None
    if player.coach is Coach.OFF:
        return RecapView(feats.recap_headline(recap._replace(decisions=0)), feats.recap_result(recap), "", False)
    has_mistakes = recap.correct < recap.decisions
    return RecapView(feats.recap_headline(recap), feats.recap_result(recap), feats.recap_lesson(recap), has_mistakes)
