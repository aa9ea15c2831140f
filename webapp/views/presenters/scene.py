"""What the felt shows. Tables, replays and drills all draw one of these."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from webapp.rules import Card
from webapp.rules.events import DEALER, Place
from webapp.rules.hands import PlayerHand
from webapp.rules.sight import Sight
from webapp.rules.state import Phase
from webapp.views.presenters.chips import stack_of
from webapp.views.presenters.motion import Motion
from webapp.wording import names, narration, results
from webapp.wording.numbers import amount
from webapp.wording.rules import on_the_felt

_CROWD = 4
"""With this many hands, a phone draws them all small, and the one in play again, large."""
_RINGS = 3
"""How many steps the seats rise by, from the middle of the table's curve to its ends."""


class HandView(NamedTuple):
    owner: str
    name: str
    label: str
    """For a screen reader."""
    cards: Sequence[tuple[Card | None, str]]
    """Each with the classes that move it. None is face down."""
    total: int
    totals: str
    total_motion: str = ""
    ring: int = 0
    active: bool = False
    stake: str = ""
    stack: tuple[int, ...] = ()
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
    """Every seat's, in playing order."""
    spotlight: HandView | None
    result: results.Result | None
    remark: str
    after_cards: str
    news: str


def scene(sight: Sight) -> Scene:
    motion, is_over = Motion(sight.events), sight.phase is Phase.OVER
    after_cards, hands = motion.after_cards if is_over else "", _hands(sight, motion)
    is_crowded = len(hands) >= _CROWD
    return Scene(
        phase=sight.phase,
        betting=sight.rules.betting,
        layout="several crowded" if is_crowded else "several" if len(hands) > 1 else "",
        printed=on_the_felt(sight.rules, sight.seating.others + 1),
        dealer=_dealer(sight, motion, after_cards),
        hands=hands,
        spotlight=next((hand for hand in hands if hand.active), None) if is_crowded else None,
        result=results.result(sight) if is_over else None,
        remark=results.remark(sight),
        after_cards=after_cards,
        news=narration.news(sight),
    )


def _dealer(sight: Sight, motion: Motion, after_cards: str) -> HandView:
    cards = [*sight.dealer.cards, *[None] * sight.has_hole_card]
    return HandView(
        owner="dealer",
        name=names.DEALER,
        label=names.DEALER,
        cards=list(zip(cards, motion.of_hand(DEALER, len(cards)), strict=True)),
        total=sight.dealer.total,
        totals=names.totals(sight.dealer, sight.phase.is_open),
        total_motion=after_cards,
    )


def _hands(sight: Sight, motion: Motion) -> list[HandView]:
    seated = sorted([*enumerate(sight.hands), *[(-1, hand) for hand in sight.others]], key=lambda each: each[1].seat)
    views, in_seat, middle = [], Counter[int](), (len(seated) - 1) / 2
    for position, (index, hand) in enumerate(seated):
        cards = list(
            zip(hand.cards, motion.of_hand(Place(hand.seat, in_seat[hand.seat]), len(hand.cards)), strict=True)
        )
        in_seat[hand.seat] += 1
        ring = round(_RINGS * abs(position - middle) / max(middle, _RINGS) - 0.01)
        views.append(_other(sight, hand, cards, ring) if index < 0 else _mine(sight, index, cards, ring))
    return views


def _mine(sight: Sight, index: int, cards: Sequence[tuple[Card | None, str]], ring: int) -> HandView:
    hand, is_open = sight.hands[index], sight.phase.is_open
    # Insurance is one decision for all the boxes.
    active = index == sight.active and (sight.phase is Phase.PLAYER or (is_open and len(sight.hands) == 1))
    name, label = names.hand_names(index + 1, len(sight.hands), active)
    return HandView(
        owner="player",
        name=name,
        label=label,
        cards=cards,
        total=hand.total,
        totals=names.totals(hand, active or (is_open and index > sight.active and not hand.is_21)),
        ring=ring,
        active=active,
        stake=amount(hand.stake) if hand.stake else "",
        stack=stack_of(hand.stake),
        outcome="" if is_open else hand.outcome or "",
        badge=results.badge(sight, hand),
        net=results.payment(sight, hand),
    )


def _other(sight: Sight, hand: PlayerHand, cards: Sequence[tuple[Card | None, str]], ring: int) -> HandView:
    label = narration.other_hand(sight, hand)
    return HandView("other", "", label, cards, hand.total, results.others_total(sight, hand), ring=ring)
