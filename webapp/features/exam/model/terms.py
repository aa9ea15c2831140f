"""What a test is played under and judged by. It is all fixed, and can be read, before the first card."""

import hashlib
from dataclasses import dataclass, replace
from enum import StrEnum

from webapp.coach.bet_plans import USUAL_INDICES, BetPlan
from webapp.coach.bets import suits
from webapp.counting.index_lists import Indices
from webapp.counting.systems import System
from webapp.features.exam.model.usual_ramp import counts_with_an_edge, raising_counts, usual_plan, usual_ramp
from webapp.rules import Chips, Rules
from webapp.rules.penetration import with_a_cut_card
from webapp.rules.seating import Seating
from webapp.rules.tables import cut_card
from webapp.simulation.ramps import Ramp

LENGTHS = (30, 60, 120)
"""The rounds to choose from. A counter also finishes the shoe in play."""
ENOUGH_QUESTIONS = 2
"""The fewest questions with which a part can be failed."""
MOST_EXTRA_ROUNDS = 90
"""How far a counter's test may run past its length, for its last shoe or a part that has had too few questions."""
MOST_ERRORS = 50
"""A test stops at about this many errors, which keeps its record small enough to replay them all."""

_CARDS_A_HAND = 3


class Version(StrEnum):
    BEGINNER = "beginner"
    COUNTER = "counter"


class Part(StrEnum):
    STRATEGY = "strategy"
    RUNNING = "running"
    TRUE = "true"
    BETS = "bets"
    INDICES = "indices"


_PERCENT_TO_PASS = {
    Version.BEGINNER: {Part.STRATEGY: 95},
    Version.COUNTER: {Part.STRATEGY: 98, Part.RUNNING: 90, Part.TRUE: 90, Part.BETS: 90, Part.INDICES: 80},
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    version: Version
    rules: Rules
    seating: Seating
    system: System
    saved_plan: BetPlan | None = None
    """The player's own ramp, if it marks the bets. Without it they are flat, or follow the usual ramp."""
    length: int = LENGTHS[0]
    has_indices: bool = True
    """False only in a KO test that release 1.1.0 began, which had no index plays."""
    raises_at: tuple[int, ...] = ()
    """The counts at which the usual ramp rises. Where that release stored none, they are blackjack's plain ones."""
    indices: Indices = USUAL_INDICES

    @property
    def is_counted(self) -> bool:
        return self.version is Version.COUNTER

    @property
    def most_rounds(self) -> int:
        return self.length + MOST_EXTRA_ROUNDS * self.is_counted

    @property
    def parts(self) -> list[Part]:
        """The parts that can arise with this game, this system and these limits."""
        arises = {
            Part.TRUE: self.has_true_count,
            Part.BETS: self.seating.min_bet < self.seating.max_bet,
            Part.INDICES: self.has_indices,
        }
        return [part for part in _PERCENT_TO_PASS[self.version] if arises.get(part, True)]

    @property
    def has_true_count(self) -> bool:
        """Whether the system is balanced in this game. If not, bets and index plays go by the running count."""
        return self.system.is_balanced(self.rules)

    @property
    def ramp(self) -> Ramp:
        """The ramp that marks the bets, kept within the table's limits."""
        return _within_limits(self.saved_plan.ramp if self.saved_plan else self._usual_ramp, self.seating)

    @property
    def _usual_ramp(self) -> Ramp:
        return usual_ramp(self.raises_at or raising_counts(self.rules, self.system), self.seating.min_bet)

    @property
    def lowest_bet(self) -> Chips:
        return min(self.ramp.bets)

    @property
    def digest(self) -> str:
        """A hash that the start form carries, so that nobody is tested on terms that they have not read."""
        stated = self.rules, self.seating, *((self.system.key, self.indices, self.ramp) if self.is_counted else ())
        return hashlib.sha256(repr(stated).encode()).hexdigest()[:16]

    def plan(self) -> BetPlan:
        """The ramp with the edge at each count, which for the usual ramp takes seconds the first time."""
        if self.saved_plan:
            # A test deals one hand, so only the bet on each is marked.
            return self.saved_plan._replace(ramp=replace(self.saved_plan.ramp, hands=()))
        return usual_plan(self.rules, self.system, self._usual_ramp)

    def percent_to_pass(self, part: Part) -> int:
        return _PERCENT_TO_PASS[self.version][part]

    def errors_allowed(self, part: Part, asked: int) -> int:
        """The errors that a part may have. One is always forgiven, or a short part would have to be perfect."""
        return max(1, asked * (100 - self.percent_to_pass(part)) // 100)


def terms_for(
    version: Version,
    rules: Rules,
    seating: Seating,
    system: System,
    plan: BetPlan | None,
    indices: Indices = USUAL_INDICES,
) -> Terms:
    """The terms at the player's own table, changed only as far as it takes for there to be something to count."""
    if version is Version.BEGINNER:
        return Terms(version=version, rules=rules, seating=seating, system=system)
    rules = with_a_cut_card(rules)
    while seating.others and not _deals_a_second_round(rules, seating.others + 1):
        seating = replace(seating, others=seating.others - 1)
    fits = plan and plan.game.system == system.key and suits(plan, rules)
    spreads = plan and len(_within_limits(plan.ramp, seating).steps) > 1
    terms = Terms(version=version, rules=rules, seating=seating, system=system, indices=indices)
    if fits and spreads:
        return replace(terms, saved_plan=plan)
    return replace(terms, raises_at=counts_with_an_edge(rules, system))


def _deals_a_second_round(rules: Rules, seats: int) -> bool:
    return cut_card(rules, seats) > _CARDS_A_HAND * (seats + 1)


def _within_limits(ramp: Ramp, seating: Seating) -> Ramp:
    return Ramp.of({count: min(max(bet, seating.min_bet), seating.max_bet) for count, bet in ramp.steps})
