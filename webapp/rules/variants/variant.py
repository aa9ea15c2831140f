"""The description of a game, from which the engine, the exact values, the charts and the simulator all derive."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from webapp.rules.cards import CARDS, RANK_CODES, Card
from webapp.rules.hands import Hand


class Bonus(NamedTuple):
    """A hand that wins at once, at odds of its own."""

    key: str
    odds: Fraction


@dataclass(frozen=True, kw_only=True, eq=False)
class Variant:
    """A game, as its differences from blackjack.

    Its functions may look at the cards of a two-card hand or a three-card 21. Of any other hand they may use only the
    total and the number of cards, because the odds treat all such hands as one.
    """

    usual: Mapping[str, object] = field(default_factory=dict)
    """The rules that casinos usually deal it with, as differences from the Casino table's."""
    needs: Mapping[str, object] = field(default_factory=dict)
    """The rules without which it cannot be dealt."""

    ranks: str = RANK_CODES
    """The ranks in each suit of a deck."""
    shows_both_cards: bool = False
    pushing_totals: tuple[int, ...] = ()
    """The dealer's busts that only push."""

    late_doubles: bool = False
    """Whether a hand may double on any number of cards, and a split ace if it may draw."""
    rescue: bool = False
    """Whether a doubled hand may give up half its stake. Only such a game can offer a redouble."""
    doubles_free: Callable[[Hand], bool] = lambda _hand: False
    splits_free: Callable[[Hand], bool] = lambda _hand: False

    wins_on_21: bool = False
    """Whether any 21 wins at once, even against a natural."""
    natural_beats_natural: bool = False
    ties_lose: bool = False
    bonus: Callable[[Hand], Bonus | None] = lambda _hand: None
    """The bonus that a hand earns, if it has not doubled."""
    bonuses: tuple[Bonus, ...] = ()
    """The pay table: every bonus that a hand can earn."""
    bonus_cards: int = 0
    """The number of cards beyond which more earn no larger bonus."""
    suited_values: tuple[int, ...] = ()
    """The values of the cards whose suits bear on a bonus."""

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """One new deck, in order."""
        return tuple(card for card in CARDS if card.code[0] in self.ranks)

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """How many cards of each value one deck has, from aces to ten-values."""
        return tuple(sum(card.points == value for card in self.deck) for value in range(1, 11))

    @cached_property
    def fixed(self) -> Mapping[str, object]:
        """Each rule that can have only one value in this game."""
        return {**self.needs, **({} if self.rescue else {"redouble": False})}
