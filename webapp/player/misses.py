"""What a decision at a table tells the trainer."""

from datetime import datetime

from webapp.odds.cells import INSURANCE
from webapp.odds.indices import deciding_play
from webapp.rules import Hand
from webapp.rules.moves import hand_moves
from webapp.rules.sight import Sight
from webapp.training.counting import System
from webapp.training.missed import MissedHand
from webapp.training.schedule import Miss, Topic
from webapp.training.syllabus import can_ask, index_topic
from webapp.training.verdicts import Decision


def misses(table: str, sight: Sight, decision: Decision, system: System | None, now: datetime) -> list[Miss]:
    """A mistake is missed, and so is a counter's index play, where it beat the chart's move that was made."""
    rules, cell, taught = sight.rules, decision.cell, decision.taught
    passed_up = taught is decision.counted and decision.values[taught] > decision.values[decision.move]
    if (decision.correct and not passed_up) or not can_ask(rules, cell):
        return []
    name, counted_with, true_count = str(cell), "", None
    if system and decision.true_count is not None and decision.counted is not decision.basic:
        counted_with, true_count = system.key, decision.true_count
        if play := deciding_play(rules, system.tags, cell, true_count, sight.legal_moves):
            name = index_topic(system, play)
    allowed = () if cell == INSURANCE else hand_moves(rules, sight.hand, sight.up, len(sight.box))
    barred = [move for move in allowed if move not in sight.legal_moves]
    hand = MissedHand(
        rules=rules,
        hands=tuple([Hand(each.cards) for each in ([decision.hand] if cell == INSURANCE else sight.box)]),
        active=sight.place_of(sight.active).hand,
        up=sight.dealer.cards[0],
        unaffordable=tuple(barred) if sight.bankroll < sight.hand.stake else (),
        taught=taught,
        system=counted_with,
        true_count=true_count,
    )
    return [Miss(Topic(table, name), now, hand)]
