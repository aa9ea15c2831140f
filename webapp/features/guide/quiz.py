"""Which of two tables to sit at. The better one is whichever costs less an hour, as computed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from random import Random
from typing import NamedTuple

from webapp.features.guide.signs import Cost, Sign, costs_of
from webapp.rules import Rules
from webapp.text.i18n import Message, lazy

Costs = Mapping[Sign, Cost]


class Pair(NamedTuple):
    key: str
    signs: tuple[Sign, Sign]
    title: Message
    lesson: Message

    def better(self, costs: Costs) -> int:
        """The index in `signs` of the table that costs less."""
        return min((0, 1), key=lambda place: costs[self.signs[place]].hourly)


_S17 = Rules(surrender=False)
_H17 = replace(_S17, soft17="hit")

PAIRS = (
    Pair(
        "single-deck",
        (Sign(replace(_H17, decks=1, pays="6:5", penetration=50), 15, 1000), Sign(replace(_H17, decks=8), 15, 1000)),
        lazy("A single deck at 6 to 5"),
        lazy(
            "“Single deck” is the bait. You are dealt a blackjack about once in 21 hands, and at 6 to 5 each one is "
            "paid short. That takes back far more than the single deck gives."
        ),
    ),
    Pair(
        "soft-17",
        (Sign(_H17, 15, 1000), Sign(replace(_S17, decks=8), 15, 1000)),
        lazy("The dealer hits soft 17"),
        lazy(
            "A dealer who hits soft 17 busts a little more often, but also turns many a weak 17 into a winner. "
            "That line on the felt matters much more than two extra decks."
        ),
    ),
    Pair(
        "low-minimum",
        (Sign(replace(_H17, decks=8, pays="6:5"), 10, 500), Sign(_S17, 25, 2000)),
        lazy("A low minimum at 6 to 5"),
        lazy(
            "The cheapest seats often have the worst rules. At 6 to 5, a small bet can lose more than a much larger "
            "one at a good table. The larger bet does swing further, so it needs more cash behind it."
        ),
    ),
    Pair(
        "shuffler",
        (Sign(replace(_H17, penetration=0), 15, 1000), Sign(_H17, 15, 1000)),
        lazy("A continuous shuffler"),
        lazy(
            "The machine is not rigged, and the rules are the same. But its dealer never stops to shuffle, so you bet "
            "more often, and the house takes its share each time. The figures allow for a fifth more hands."
        ),
    ),
    Pair(
        "double-deck",
        (Sign(replace(_H17, surrender=True), 25, 2000), Sign(replace(_H17, decks=2, penetration=65), 25, 2000)),
        lazy("Two decks, or surrender"),
        lazy(
            "When a blackjack still pays 3 to 2 and you may double freely, fewer decks really are better. "
            "Surrender helps too, but only on a few hands."
        ),
    ),
    Pair(
        "no-hole-card",
        (Sign(replace(_S17, hole_card=False, peek=False), 20, 1000), Sign(_S17, 20, 1000)),
        lazy("No hole card"),
        lazy(
            "A dealer with a hole card checks for blackjack before you play. Without one, you might double or split "
            "first and then lose both bets to it, so you must pass up some good doubles and splits."
        ),
    ),
    Pair(
        "small-print",
        (Sign(replace(_H17, decks=2, penetration=65, double="10-11", das=False), 25, 1000), Sign(_H17, 25, 1000)),
        lazy("Two decks, with small print"),
        lazy(
            "Doubling is how you get more money out when you are ahead. A table that allows it only on 10 or 11, and "
            "never after a split, takes back more than its two decks give."
        ),
    ),
    Pair(
        "high-limit",
        (Sign(replace(_S17, surrender=True), 50, 5000), Sign(replace(_H17, decks=8), 10, 500)),
        lazy("The best rules, at a high minimum"),
        lazy(
            "The lowest edge is not always the cheapest seat. The house takes its share of every dollar that you bet, "
            "so better rules rarely make up for a bet several times the size."
        ),
    ),
)


class Refusal(Enum):
    ANSWERED = lazy("That pair is not waiting for an answer, so nothing was changed.")
    UNFINISHED = lazy("Answer the rest of the pairs before you start again.")


@dataclass(frozen=True, slots=True)
class Quiz:
    choices: Mapping[str, int] = field(default_factory=dict)
    """This attempt's answers: for each pair's key, the index in its `signs` of the table chosen."""
    attempt: int = 1
    best: int | None = None
    """The most right answers in a finished attempt."""

    @property
    def waiting(self) -> Pair | None:
        return next((pair for pair in PAIRS if pair.key not in self.choices), None)

    def order(self, pair: Pair) -> tuple[int, int]:
        """The indices of a pair's signs in the order shown. Each attempt swaps a different half of the pairs."""
        swapped = Random(self.attempt).sample(PAIRS, len(PAIRS) // 2)
        return (1, 0) if pair in swapped else (0, 1)

    def score(self, costs: Costs) -> int:
        return sum(self.choices.get(pair.key) == pair.better(costs) for pair in PAIRS)

    def answered(self, pair: Pair, place: int, costs: Costs) -> "Quiz":
        after = replace(self, choices={**self.choices, pair.key: place})
        return after if after.waiting else replace(after, best=max(self.best or 0, after.score(costs)))

    def again(self) -> "Quiz":
        return Quiz(attempt=self.attempt + 1, best=self.best)


def all_costs() -> Costs:
    return costs_of(*(sign for pair in PAIRS for sign in pair.signs))
