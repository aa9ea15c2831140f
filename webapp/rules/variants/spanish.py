"""The Spanish game: no tens in the shoe, and rules for the player to make up for them."""

from fractions import Fraction

from webapp.rules.hands import Hand
from webapp.rules.variants.variant import Bonus, Variant

_ODDS = Fraction(3, 2), Fraction(2), Fraction(3)
_LONG_21S = {cards: Bonus(f"{cards}-cards", odds) for cards, odds in zip((5, 6, 7), _ODDS, strict=True)}
_THREE_CARDS: dict[tuple[int, ...], str] = {(6, 7, 8): "678", (7, 7, 7): "777"}
_SHORT_21S = {
    (kind, name): Bonus(f"{kind}-{name}", odds)
    for kind, odds in zip(("mixed", "suited", "spades"), _ODDS, strict=True)
    for name in _THREE_CARDS.values()
}


def _bonus(hand: Hand) -> Bonus | None:
    if not hand.is_21:
        return None
    if (cards := min(len(hand.cards), max(_LONG_21S))) in _LONG_21S:
        return _LONG_21S[cards]
    if name := _THREE_CARDS.get(tuple(sorted(card.points for card in hand.cards))):
        suits = {card.suit for card in hand.cards}
        kind = "spades" if suits == {"Spades"} else "suited" if len(suits) == 1 else "mixed"
        return _SHORT_21S[kind, name]
    return None


SPANISH = Variant(
    usual={"soft17": "hit", "resplit_aces": True, "hit_split_aces": True},
    needs={"charlie": 0, "naturals": True},
    ranks="A23456789JQK",
    late_doubles=True,
    rescue=True,
    wins_on_21=True,
    natural_beats_natural=True,
    bonus=_bonus,
    bonuses=(*_LONG_21S.values(), *_SHORT_21S.values()),
    bonus_cards=max(_LONG_21S),
    suited_values=(6, 7, 8),
)
