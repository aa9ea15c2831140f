"""From a running count and a discard tray to the true count, and on to the bet."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from webapp.coach.bet_plans import BetPlan
from webapp.coach.bets import planned_bet
from webapp.counting.systems import System, system_named
from webapp.features.drills.model.subjects import Kind, Subject
from webapp.rules import Chips, Rules
from webapp.rules.cards import CARDS
from webapp.rules.penetration import with_a_cut_card
from webapp.rules.seating import Seating
from webapp.rules.tables import cut_card, deck_size

_OPEN_END = 3
"""How many counts are asked of a ramp's first step and its last, which have no end."""
_FEWEST_DISCARDS = 4


@dataclass(frozen=True, slots=True)
class TrayQuestion:
    """Asks for the true count, given the running count and the discard tray."""

    running: float
    decks: int
    discarded: int
    ruler: bool = True
    deck_size: int = len(CARDS)

    @property
    def subject(self) -> Subject:
        return Subject(Kind.TRAY, None, self.running, self.decks_left)

    @property
    def cards_left(self) -> int:
        return self.deck_size * self.decks - self.discarded

    @property
    def decks_discarded(self) -> float:
        return self.discarded / self.deck_size

    @property
    def whole_true_count(self) -> int:
        """The true count by the exact number of cards left, rounded down."""
        return math.floor(self.running * self.deck_size // self.cards_left)

    @property
    def decks_left(self) -> float:
        """The decks left, rounded as a counter reads the tray."""
        step = _step(self.decks, self.deck_size)
        return math.floor(self.cards_left / step + 0.5) * step / self.deck_size

    @property
    def slack(self) -> float:
        """How many decks an estimate may be out by. A small shoe fills the same tray, so is judged more finely."""
        return 0.5 if self.decks > 2 else self.decks / 8

    @property
    def true_counts_by_eye(self) -> tuple[float, float]:
        """The lowest and the highest true count that a fair reading of the tray gives."""
        fewest, most = max(self.decks_left - self.slack, self.decks_left / 2), self.decks_left + self.slack
        lowest, highest = sorted([self.running / fewest, self.running / min(most, self.decks)])
        return lowest, highest


@dataclass(frozen=True, slots=True)
class BetQuestion:
    """Asks what the ramp bets. The question keeps the ramp and the limits that it was asked under."""

    tray: TrayQuestion
    plan: BetPlan
    seating: Seating

    @property
    def system(self) -> System:
        return system_named(self.plan.game.system)

    @property
    def is_balanced(self) -> bool:
        """Whether the ramp goes by the true count. Otherwise it goes by the running count, and needs no tray."""
        return self.system.is_balanced(self.plan.game.rules)

    @property
    def subject(self) -> Subject:
        return Subject(Kind.BET, None, self.tray.running, self.tray.decks_left if self.is_balanced else None)

    @property
    def count(self) -> int:
        """The true count, rounded down; an unbalanced system's running count."""
        return math.floor(self.tray.running / self.tray.decks_left if self.is_balanced else self.tray.running)

    @property
    def fair_counts(self) -> list[int]:
        """Every count that a fair reading of the tray gives, the nearest to `count` first."""
        tray = self.tray
        if not self.is_balanced:
            return [self.count]
        lowest, highest = map(math.floor, tray.true_counts_by_eye)
        counts = {self.count, tray.whole_true_count, *(() if tray.ruler else range(lowest, highest + 1))}
        return sorted(counts, key=lambda count: (abs(count - self.count), count))

    @property
    def step(self) -> int:
        """The count that names the ramp's step which is being asked."""
        starts = [start for start, _ in self.plan.ramp.steps]
        return max((start for start in starts if start <= self.count), default=starts[0])

    def bet_at(self, count: int) -> Chips:
        return planned_bet(self.plan, count, self.seating)


def tray_question(rules: Rules, system: System, random: Random, ruler: bool = True) -> TrayQuestion:
    """Ask about a tray of whole quarter decks (for one or two decks) or half decks, up to the cut card."""
    deck = deck_size(rules)
    step = _step(rules.decks, deck)
    discarded = random.randrange(step, cut_card(with_a_cut_card(rules)) + 1, step)
    true_count = random.choice([-1, 1, 1]) * random.uniform(1, 6) * max(system.tags)
    running = system.step * round(true_count * (rules.decks - discarded / deck) / system.step)
    return TrayQuestion(running, rules.decks, discarded, ruler, deck)


def bet_question(
    plan: BetPlan, rules: Rules, seating: Seating, ruler: bool, asked: Iterable[int], random: Random
) -> BetQuestion:
    """Ask about one of the steps that have been `asked` least, so that a sitting covers the whole ramp."""
    times, starts = Counter(asked), [start for start, _ in plan.ramp.steps]
    step = min(random.sample(starts, len(starts)), key=times.__getitem__)
    count = random.choice(_counts_of(step, starts))
    discards = range(_FEWEST_DISCARDS, cut_card(with_a_cut_card(rules)) + 1)
    system, deck = system_named(plan.game.system), deck_size(rules)
    least = system.step

    def at(discarded: int) -> BetQuestion:
        steps_a_count = TrayQuestion(0, rules.decks, discarded, ruler, deck).decks_left / least
        running = least * (math.ceil(count * steps_a_count) + random.randrange(max(1, int(steps_a_count))))
        tray = TrayQuestion(running if system.is_balanced(rules) else count, rules.decks, discarded, ruler, deck)
        return BetQuestion(tray, plan, seating)

    def merit(question: BetQuestion) -> tuple[bool, ...]:
        """Rank a question. With under a deck left not every true count can come up, nor can a large one early on."""
        tray = question.tray
        agrees_with_the_table = tray.whole_true_count == question.count
        is_likely = tray.discarded >= max(_step(rules.decks, deck), 4 * abs(tray.running) / max(system.tags))
        return question.step == step, agrees_with_the_table, is_likely

    return max(map(at, random.sample(discards, len(discards))), key=merit)


def _counts_of(step: int, starts: list[int]) -> range:
    end = next((start for start in starts if start > step), step + _OPEN_END)
    return range(end - _OPEN_END if step == starts[0] else step, end)


def _step(decks: int, deck: int) -> int:
    """The number of cards to which a tray is rounded when it is read."""
    return deck // (4 if decks <= 2 else 2)
