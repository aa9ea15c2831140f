"""The 52 cards."""

from dataclasses import dataclass

from webapp.rules.errors import InvalidCard

RANK_CODES = "A23456789TJQK"
SUIT_CODES = "SHDC"
RANKS = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")
SUITS = ("Spades", "Hearts", "Diamonds", "Clubs")


@dataclass(frozen=True, slots=True)
class Card:
    """One card, numbered 0 to 51: spades, hearts, diamonds, clubs, each from ace to king."""

    number: int

    def __post_init__(self) -> None:
        if type(self.number) is not int or not 0 <= self.number < 52:
            raise InvalidCard(f"A card is a whole number from 0 to 51, not {self.number!r}.")

    @property
    def rank(self) -> str:
        return RANKS[self.number % 13]

    @property
    def suit(self) -> str:
        return SUITS[self.number // 13]

    @property
    def points(self) -> int:
        """What the card counts, with an ace as 1."""
        return POINTS[self.number]

    @property
    def code(self) -> str:
        """Rank and suit in two characters, such as "TD"."""
        return _CODES[self.number]

    def __str__(self) -> str:
        return f"{self.rank} of {self.suit}"


CARDS = tuple(Card(number) for number in range(52))
POINTS = tuple(min(number % 13 + 1, 10) for number in range(52))
_CODES = tuple(rank + suit for suit in SUIT_CODES for rank in RANK_CODES)
BY_CODE = dict(zip(_CODES, CARDS, strict=True))
RED_SEVENS = BY_CODE["7H"], BY_CODE["7D"]
