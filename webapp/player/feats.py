"""What a player can be proud of: a run of correct decisions, and how a shoe was played."""

from typing import NamedTuple

from webapp.coach.rounds import Round
from webapp.coach.verdicts import Decision
from webapp.rules import Chips
from webapp.rules.money import NOTHING


class Streak(NamedTuple):
    """Correct decisions in a row, at any table."""

    current: int = 0
    best: int = 0

    def after(self, decision: Decision) -> "Streak":
        """Following a hint neither adds to a streak nor ends it."""
        current = self.current + (not decision.hinted) if decision.correct else 0
        return Streak(current, max(current, self.best))


class Recap(NamedTuple):
    """The finished rounds of one shoe."""

    rounds: int = 0
    decisions: int = 0
    """Those made without a hint, and any mistake made in spite of one."""
    correct: int = 0
    net: Chips = NOTHING
    cost: float = 0.0
    """Of the mistakes, in chips."""

    def plus(self, played: Round) -> "Recap":
        own = [decision for decision in played.decisions if not (decision.hinted and decision.correct)]
        return Recap(
            rounds=self.rounds + 1,
            decisions=self.decisions + len(own),
            correct=self.correct + sum([decision.correct for decision in own]),
            net=self.net + played.net,
            cost=self.cost + sum([mistake.price for mistake in played.mistakes]),
        )
