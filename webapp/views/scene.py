"""What the felt shows, laid out for the templates. Tables, replays and drills all draw one of these."""

from dataclasses import dataclass
from typing import NamedTuple

from webapp.player.state import LastMove
from webapp.rules import Card, Move, Rules
from webapp.rules.game import Phase
from webapp.rules.hands import Outcome, PlayerHand
from webapp.rules.sight import Sight
from webapp.views import narration
from webapp.views.rule_fields import in_words

_LAST_BEAT = 9
_BADGES = {
    Outcome.WIN: "Win",
    Outcome.LOSE: "Lose",
    Outcome.PUSH: "Push",
    Outcome.BLACKJACK: "Blackjack",
    Outcome.SURRENDER: "Surrender",
}


class Shown(NamedTuple):
    card: Card | None
    """None is face down."""
    motion: str = ""
    """Classes that deal or turn it on its beat."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Spot:
    name: str
    cards: list[Shown]
    total: int
    totals: str
    active: bool = False
    stake: str = ""
    outcome: str = ""
    badge: str = ""
    net: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Scene:
    rules: Rules
    phase: str
    dealer: Spot
    hands: list[Spot]
    result: narration.Result | None
    remark: str
    small_print: str
    late: str
    """Classes that hold something back until the last card is down."""
    news: str


def scene(sight: Sight, last: LastMove | None = None) -> Scene:
    """`last` says which cards are new, and so move."""
    beats = _beats(sight, last)

    def shown(who: int | None, place: int, card: Card | None) -> Shown:
        if (who, place) not in beats:
            return Shown(card)
        turned = who is None and place == 1 and card is not None
        return Shown(card, f"{'turn' if turned else 'deal'} b{min(beats.index((who, place)), _LAST_BEAT)}")

    dealer = [*sight.dealer.cards, *[None] * sight.phase.is_open]
    return Scene(
        rules=sight.rules,
        phase=sight.phase,
        dealer=Spot(
            name="Dealer",
            cards=[shown(None, place, card) for place, card in enumerate(dealer)],
            total=sight.dealer.total,
            totals=narration.totals(sight.dealer, sight.phase.is_open),
        ),
        hands=[
            _spot(sight, index, [shown(index, place, card) for place, card in enumerate(hand.cards)])
            for index, hand in enumerate(sight.hands)
        ],
        result=narration.result(sight) if sight.phase is Phase.OVER else None,
        remark=_remark(sight),
        small_print=" · ".join(in_words(sight.rules)),
        late=f"late b{min(len(beats), _LAST_BEAT)}" if beats and sight.phase is Phase.OVER else "",
        news=narration.news(sight, last),
    )


def _beats(sight: Sight, last: LastMove | None) -> list[tuple[int | None, int]]:
    """The new cards in turn, as (the player's hand or None for the dealer's, place)."""
    if last is None:
        return []
    beats: list[tuple[int | None, int]] = [*narration.new_cards(sight, last)]
    if last.move is Move.DEAL:
        beats = [(0, 0), (None, 0), (0, 1), (None, 1)]
    if sight.phase is Phase.OVER:
        beats += [(None, place) for place in range(1, len(sight.dealer.cards)) if (None, place) not in beats]
    return beats


def _spot(sight: Sight, index: int, cards: list[Shown]) -> Spot:
    hand = sight.hands[index]
    return Spot(
        name=f"Hand {index + 1}" if len(sight.hands) > 1 else "You",
        cards=cards,
        total=hand.total,
        totals=narration.totals(hand, sight.phase.is_open and index >= sight.active),
        active=sight.phase.is_open and index == sight.active,
        stake=narration.amount(hand.stake) if hand.stake else "",
        outcome=hand.outcome or "",
        badge=_badge(hand),
        net=narration.signed_amount(hand.net) if hand.net else "",
    )


def _badge(hand: PlayerHand) -> str:
    """Without a stake, the result across the felt says it all."""
    return "Bust" if hand.is_bust else _BADGES[hand.outcome] if hand.outcome and hand.stake else ""


def _remark(sight: Sight) -> str:
    """What a dealer would say: an offer, or why a move that seems to apply does not."""
    if sight.phase is Phase.INSURANCE:
        return "Even money?" if narration.is_even_money(sight) else "Insurance? It pays 2 to 1 if I have blackjack."
    if sight.phase is not Phase.PLAYER:
        return ""
    tempting = {Move.DOUBLE: len(sight.hand.cards) == 2, Move.SPLIT: sight.hand.is_pair}
    remarks = [why for move, why in sight.objections if tempting.get(move)]
    if sight.insurance:
        stake = narration.amount(sight.insurance)
        remarks.append(f"No blackjack: insurance loses {stake}." if sight.rules.peek else f"Insured for {stake}.")
    return " ".join(remarks)
