"""A deck, or a shoe of several."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from webapp.rules.cards import CARDS, POINTS, RED_SEVENS, Card
from webapp.rules.errors import EmptyDeck, InvalidCard, InvalidRules
from webapp.rules.notation import read_cards
from webapp.rules.objections import Objection
from webapp.rules.shuffle import new_seed, shuffled
from webapp.rules.tables import Rules
from webapp.rules.variants import VARIANTS

Counts = tuple[int, ...]
"""How many cards there are of each value: aces, twos ... nines, ten-values."""

_TO_POINTS = bytes(POINTS).ljust(256)
_NUMBERS = bytes(range(52))


@dataclass(frozen=True, slots=True)
class Deck:
    """An immutable order of card numbers, of which the first `dealt` are gone. `Deck()` is one new deck."""

    order: bytes = field(default=_NUMBERS, repr=False)
    dealt: int = 0

    def __post_init__(self) -> None:
        if not isinstance(self.order, bytes) or self.order.translate(None, delete=_NUMBERS):
            raise InvalidCard("Make a deck with Deck(), Deck.of(decks) or stack(): its order is bytes from 0 to 51.")
        if type(self.dealt) is not int:
            raise InvalidCard(f"A deck has dealt a whole number of cards, not {self.dealt!r}.")
        if not 0 <= self.dealt <= len(self.order):
            raise EmptyDeck(f"A deck of {len(self.order)} cards cannot have dealt {self.dealt}.")

    @classmethod
    def of(cls, decks: int, game: str = "blackjack") -> "Deck":
        """A shoe of `decks` new decks, with the cards that `game` uses."""
        if type(decks) is not int or not 1 <= decks <= 8:
            raise InvalidRules(f"A shoe holds 1 to 8 decks, not {decks!r}.")
        if not isinstance(game, str) or game not in VARIANTS:
            raise InvalidRules(f"game must be {' or '.join(map(repr, VARIANTS))}, not {game!r}.")
        return cls(bytes([card.number for card in VARIANTS[game].deck]) * decks)

    def shuffle(self, seed: str | None = None, phrase: str = "") -> "Deck":
        """All the cards, dealt ones too, in the order that `seed` (by default a random one) and `phrase` give."""
        seed = new_seed() if seed is None else seed
        if not (isinstance(seed, str) and isinstance(phrase, str)):
            raise InvalidCard(f"A shuffle's seed and phrase are text, not {seed!r} and {phrase!r}.")
        try:
            return Deck(shuffled(self.order, seed, phrase))
        except UnicodeEncodeError as error:
            raise InvalidCard(f"A shuffle's seed and phrase are valid Unicode, and {error.object!a} is not.") from None

    def stack(self, cards: str) -> "Deck":
        """The deck with `cards`, such as "A 9 KH", moved to the top. A bare rank takes its first card left."""
        if not isinstance(cards, str):
            raise InvalidCard(f"A stack is text, such as 'A 9 KH', not {cards!r}.")
        wanted = read_cards(cards)
        rest = list(self.order[self.dealt :])
        # A bare rank must leave alone a card that the stack goes on to ask for by name.
        spare = Counter(rest)
        spare.subtract(named.candidates[0].number for named in wanted if named.suit is not None)
        top = []
        for named in wanted:
            fits = {card.number for card in named.candidates if named.suit is not None or spare[card.number] > 0}
            number = next((number for number in rest if number in fits), None)
            if number is None:
                raise InvalidCard(Objection.STACK_TOO_LARGE.refusal(card=named, cards=len(self)))
            if named.suit is None:
                spare[number] -= 1
            rest.remove(number)
            top.append(number)
        return Deck(self.order[: self.dealt] + bytes(top + rest), self.dealt)

    def deal(self) -> tuple[Card, "Deck"]:
        """The top card, and the deck without it."""
        if not len(self):
            raise EmptyDeck("The deck has no cards left.")
        return CARDS[self.order[self.dealt]], Deck(self.order, self.dealt + 1)

    def __len__(self) -> int:
        return len(self.order) - self.dealt


def new_shoe(rules: Rules) -> Deck:
    return Deck.of(rules.decks, rules.game)


def counts_left(deck: Deck) -> Counts:
    points = deck.order[deck.dealt :].translate(_TO_POINTS)
    return tuple([points.count(value) for value in range(1, 11)])


def red_sevens_left(deck: Deck) -> int:
    return sum([deck.order.count(card.number, deck.dealt) for card in RED_SEVENS])


def points_left(deck: Deck) -> int:
    return sum(deck.order[deck.dealt :].translate(_TO_POINTS))


def cards_dealt(deck: Deck, since: int = 0) -> tuple[Card, ...]:
    return tuple([CARDS[number] for number in deck.order[since : deck.dealt]])


def order_of(decks: int, seed: str, phrase: str, game: str = "blackjack") -> tuple[Card, ...]:
    """The whole shoe that a seed and a phrase give."""
    return tuple([CARDS[number] for number in Deck.of(decks, game).shuffle(seed, phrase).order])


def full_counts(rules: Rules, less: Iterable[Card] = ()) -> Counts:
    """A full shoe's cards by value, `less` those given."""
    counts = [count * rules.decks for count in rules.variant.counts]
    for card in less:
        counts[card.points - 1] -= 1
    return tuple(counts)


def points_in(counts: Counts) -> int:
    return sum([value * count for value, count in enumerate(counts, 1)])
