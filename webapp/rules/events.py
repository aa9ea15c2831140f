"""What a move did, in order. Motion, the screen reader's text and replays read these, and infer nothing.

No event names a card that lies face down, so every event may be shown.
"""

from dataclasses import dataclass
from typing import NamedTuple

from webapp.rules.cards import Card
from webapp.rules.hands import Outcome
from webapp.rules.money import Chips
from webapp.rules.moves import Move
from webapp.rules.side_bets import SideBet


class Place(NamedTuple):
    """Where a hand lies at the moment of an event."""

    seat: int
    hand: int = 0
    """The hand's index among those that the seat has split into."""


DEALER = Place(-1)


@dataclass(frozen=True, slots=True)
class Moved:
    place: Place
    move: Move


@dataclass(frozen=True, slots=True)
class StakePlaced:
    place: Place
    amount: Chips


@dataclass(frozen=True, slots=True)
class FreeBetPlaced:
    place: Place


@dataclass(frozen=True, slots=True)
class CardDealt:
    place: Place
    card: Card | None
    """The card, or None for the hole card."""


@dataclass(frozen=True, slots=True)
class HandSplit:
    """The hand's second card starts a new hand just after it."""

    place: Place


@dataclass(frozen=True, slots=True)
class HoleTurned:
    card: Card


@dataclass(frozen=True, slots=True)
class HandPaid:
    place: Place
    outcome: Outcome
    net: Chips


@dataclass(frozen=True, slots=True)
class InsurancePlaced:
    amount: Chips


@dataclass(frozen=True, slots=True)
class InsurancePaid:
    net: Chips


@dataclass(frozen=True, slots=True)
class SideBetPaid:
    place: Place
    bet: SideBet
    net: Chips


@dataclass(frozen=True, slots=True)
class Peeked:
    """The dealer looks at the hole card."""


Event = (
    Moved
    | StakePlaced
    | FreeBetPlaced
    | CardDealt
    | HandSplit
    | Peeked
    | HoleTurned
    | HandPaid
    | InsurancePlaced
    | InsurancePaid
    | SideBetPaid
)
