"""What the felt shows. Tables, replays and drills all draw one of these."""

from typing import NamedTuple

from webapp.rules import Card
from webapp.rules.events import DEALER, Place
from webapp.rules.sight import Sight
from webapp.rules.state import Phase
from webapp.views.presenters.motion import Motion
from webapp.wording import names, narration, results
from webapp.wording.numbers import amount, signed_amount
from webapp.wording.rules import on_the_felt


class HandView(NamedTuple):
    owner: str
    name: str
    label: str
    """For a screen reader."""
    cards: list[tuple[Card | None, str]]
    """Each with the classes that move it. None is face down."""
    total: int
    totals: str
    total_motion: str = ""
    active: bool = False
    stake: str = ""
    outcome: str = ""
    badge: str = ""
    net: str = ""


class Scene(NamedTuple):
    phase: Phase
    betting: bool
    layout: str
    """The felt's classes for this many hands."""
    printed: tuple[str, str, str]
    dealer: HandView
    hands: list[HandView]
    result: results.Result | None
    remark: str
    after_cards: str
    news: str


def scene(sight: Sight) -> Scene:
    motion, is_over = Motion(sight.events), sight.phase is Phase.OVER
    after_cards = motion.after_cards if is_over else ""
    return Scene(
        phase=sight.phase,
        betting=sight.rules.betting,
        layout=("", "", "split", "split crowded")[min(len(sight.hands), 3)],
        printed=on_the_felt(sight.rules),
        dealer=_dealer(sight, motion, after_cards),
        hands=[_hand(sight, index, motion) for index in range(len(sight.hands))],
        result=results.result(sight) if is_over else None,
        remark=results.remark(sight),
        after_cards=after_cards,
        news=narration.news(sight),
    )


def _dealer(sight: Sight, motion: Motion, after_cards: str) -> HandView:
    cards = [*sight.dealer.cards, *[None] * sight.phase.is_open]
    return HandView(
        owner="dealer",
        name=names.DEALER,
        label=names.DEALER,
        cards=list(zip(cards, motion.of_hand(DEALER, len(cards)), strict=True)),
        total=sight.dealer.total,
        totals=names.totals(sight.dealer, sight.phase.is_open),
        total_motion=after_cards,
    )


def _hand(sight: Sight, index: int, motion: Motion) -> HandView:
    hand, active = sight.hands[index], sight.phase.is_open and index == sight.active
    name, label = names.hand_names(index + 1, len(sight.hands), active)
    return HandView(
        owner="player",
        name=name,
        label=label,
        cards=list(zip(hand.cards, motion.of_hand(Place(0, index), len(hand.cards)), strict=True)),
        total=hand.total,
        totals=names.totals(hand, sight.phase.is_open and index >= sight.active),
        active=active,
        stake=amount(hand.stake) if hand.stake else "",
        outcome=hand.outcome or "",
        badge=results.badge(hand),
        net=signed_amount(hand.net) if hand.net else "",
    )
