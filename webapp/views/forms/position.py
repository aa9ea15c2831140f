"""The calculator's form."""

from collections import Counter
from collections.abc import Iterable

from werkzeug.datastructures import MultiDict

from webapp.odds.position import Position
from webapp.rules import Card, Hand, Rules
from webapp.rules.cards import CARDS
from webapp.rules.deck import Counts, full_counts
from webapp.rules.notation import Named, read_cards
from webapp.views.forms import fields
from webapp.views.forms.fields import BadInput
from webapp.views.forms.rules import read_table
from webapp.wording import names
from webapp.wording.numbers import plural


def read_position(query: MultiDict[str, str]) -> tuple[Position, Card]:
    """The position, and the dealer's card."""
    _, rules = read_table(query)
    mine = read_cards(fields.short(query.get("player", ""), "Your hand"))
    dealer = read_cards(fields.short(query.get("dealer", ""), "The dealer’s card"))
    if len(mine) < 2:
        raise BadInput("Your hand needs at least two cards, such as “10 6”.")
    if not dealer:
        raise BadInput("The dealer shows one card, and you gave none.")
    if len(dealer) > 1:
        raise BadInput(f"The dealer shows one card, and you gave {len(dealer)}.")
    *cards, up = _as_cards(mine + dealer, rules.decks)
    hand_count = fields.whole_number(query.get("hands", "").strip() or "1", "The number of hands", 1, rules.split_hands)
    unseen = _read_unseen(query.getlist("unseen"), rules, [*cards, up])
    return Position(rules, Hand(tuple(cards)), up.points, unseen, hand_count), up


def _as_cards(named: list[Named], decks: int) -> list[Card]:
    """A bare rank is given a suit that the shoe still has."""
    left = Counter(CARDS * decks)
    chosen: dict[int, Card] = {}
    for place, each in sorted(enumerate(named), key=lambda item: item[1].suit is None):
        turn = place % len(each.candidates)
        card = max(each.candidates[turn:] + each.candidates[:turn], key=left.__getitem__)
        if not left[card]:
            raise BadInput(_too_many(each, card, decks))
        left[card] -= 1
        chosen[place] = card
    return [chosen[place] for place in range(len(named))]


def _too_many(named: Named, card: Card, decks: int) -> str:
    if named.suit is None:
        return f"There are only {4 * decks} {card.rank.lower()}s in {names.decks(decks)}."
    one, many = "There is only 1 of the {card} in 1 deck.", "There are only {count} of the {card} in {count} decks."
    return plural(decks, one, many, card=card)


def _read_unseen(given: list[str], rules: Rules, shown: Iterable[Card]) -> Counts:
    """A blank count is a full shoe's, less the cards shown."""
    gone = Counter(card.points for card in shown)
    most = [count - gone[value] for value, count in enumerate(full_counts(rules.decks), 1)]
    if not any(text.strip() for text in given):
        return tuple(most)
    if len(given) != 10:
        raise BadInput(f"The unseen cards need ten counts, from aces to tens, and you gave {len(given)}.")
    return tuple(
        fields.whole_number(text, f"The number of unseen {names.value_name(value)}s", 0, limit)
        if text.strip()
        else limit
        for value, (text, limit) in enumerate(zip(given, most, strict=True), 1)
    )
