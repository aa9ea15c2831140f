"""Cards to count one after another: a short run, or a whole deck against the clock."""

from dataclasses import dataclass
from random import Random

from webapp.counting.systems import System
from webapp.features.drills.model.subjects import Kind, Subject
from webapp.rules import CASINO, Card, Rules
from webapp.rules.tables import deck_size

CARDS_IN_A_RUN = 24
HELD_BACK = 3
GOOD_SECONDS = 30
"""The time in which counters aim to count a deck."""
QUICKEST, SLOWEST = 5, 600
"""The range of seconds that counts as a time. A quicker countdown was a guess, and a slower one was abandoned."""


@dataclass(frozen=True, slots=True)
class RunQuestion:
    """Asks for the running count after these cards."""

    start: float
    cards: tuple[Card, ...]
    rules: Rules = CASINO

    @property
    def subject(self) -> Subject:
        return Subject(Kind.RUN)


@dataclass(frozen=True, slots=True)
class CountdownQuestion:
    """Asks for the count of one deck, starting from zero in every system, without the cards that are held back."""

    cards: tuple[Card, ...]
    begun: bool = False
    """Whether the clock is running. No card is shown until it is."""
    rules: Rules = CASINO

    @property
    def subject(self) -> Subject:
        return Subject(Kind.COUNTDOWN, deck_size=deck_size(self.rules))

    @property
    def held_back(self) -> list[Card]:
        return [card for card in self.rules.variant.deck if card not in self.cards]


def run_question(rules: Rules, system: System, random: Random) -> RunQuestion:
    cards = random.sample(rules.variant.deck * rules.decks, CARDS_IN_A_RUN)
    return RunQuestion(system.starting_count(rules), tuple(cards), rules)


def countdown_question(rules: Rules, system: System, random: Random) -> CountdownQuestion:
    """Hold back cards so that the final counts are about equally likely. Otherwise a guess would often win."""
    deck = rules.variant.deck
    draws = [random.sample(deck, HELD_BACK) for _ in range(100)]
    held = random.choice(list({system.count(cards): cards for cards in draws}.values()))
    return CountdownQuestion(tuple([card for card in random.sample(deck, len(deck)) if card not in held]), rules=rules)


def is_a_time(seconds: float) -> bool:
    return QUICKEST <= seconds <= SLOWEST
