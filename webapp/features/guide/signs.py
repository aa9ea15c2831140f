"""A real table as its sign describes it, what it costs to sit there, and the sign that the guide explains."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from webapp.computed import edges_of
from webapp.odds.position import insurance_values
from webapp.rules import CASINO, Move, Rules
from webapp.rules.deck import full_counts

PACE = 80
"""Hands an hour, assumed for every table but one with a continuous shuffler."""
SHUFFLER_PACE = 96
"""Hands an hour with a continuous shuffler: a fifth more, because the dealer never stops to shuffle."""


@dataclass(frozen=True, slots=True)
class Sign:
    rules: Rules
    minimum: int
    maximum: int

    @property
    def pace(self) -> int:
        return PACE if self.rules.penetration else SHUFFLER_PACE


@dataclass(frozen=True, slots=True)
class Cost:
    """What it costs to bet a table's minimum on every hand, and play by the chart."""

    sign: Sign
    edge: float

    @property
    def hourly(self) -> float:
        return self.edge * self.sign.minimum * self.sign.pace


def costs_of(*signs: Sign) -> dict[Sign, Cost]:
    """The cost of each table. All the edges come from one computation, so that a page waits only once."""
    games = tuple(dict.fromkeys(sign.rules for sign in signs))
    edges = dict(zip(games, edges_of(games[0], games[1:]), strict=True))
    return {sign: Cost(sign, edges[sign.rules]) for sign in signs}


def insurance_edge(rules: Rules) -> float:
    """The house's share of an insurance bet, when the dealer's ace is the only card known."""
    shoe = full_counts(rules)
    per_main_bet = insurance_values(shoe[-1] / (sum(shoe) - 1))[Move.INSURE]
    return -2 * per_main_bet


EXAMPLE = Sign(CASINO, 15, 1000)
WORSE: Mapping[str, Sign] = {
    "pays": replace(EXAMPLE, rules=replace(CASINO, pays="6:5")),
    "soft17": replace(EXAMPLE, rules=replace(CASINO, soft17="hit")),
    "limits": replace(EXAMPLE, minimum=25),
    "decks": replace(EXAMPLE, rules=replace(CASINO, decks=8)),
    "double": replace(EXAMPLE, rules=replace(CASINO, double="10-11")),
    "das": replace(EXAMPLE, rules=replace(CASINO, das=False)),
    "surrender": replace(EXAMPLE, rules=replace(CASINO, surrender=False)),
    "hole_card": replace(EXAMPLE, rules=replace(CASINO, hole_card=False, peek=False)),
    "shuffler": replace(EXAMPLE, rules=replace(CASINO, penetration=0)),
}
"""The example with one thing changed, by the line of a sign that would say so."""
