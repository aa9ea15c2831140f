"""What a decision at a table tells the trainer."""

from datetime import datetime

from webapp.odds.cells import INSURANCE, chart_rows
from webapp.player.records import Miss
from webapp.rules.sight import Sight
from webapp.training.counting import System
from webapp.training.schedule import Topic
from webapp.training.verdicts import Decision


def misses(table: str, sight: Sight, decision: Decision, system: System | None, now: datetime) -> list[Miss]:
    if decision.correct or not (decision.cell == INSURANCE or decision.cell.row in chart_rows(sight.rules)):
        return []
    return [Miss(Topic(table, str(decision.cell)), now)]
