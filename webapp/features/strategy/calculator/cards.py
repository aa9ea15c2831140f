"""Turning the names of cards into cards that a game's shoe has."""

from collections import Counter
from collections.abc import Sequence

from webapp.forms.fields import BadInput
from webapp.rules import Card, Rules
from webapp.rules.notation import Named
from webapp.text import names
from webapp.text.i18n import _, ngettext


def as_cards(named: Sequence[Named], rules: Rules) -> list[Card]:
    """Give each bare rank a suit that the shoe still has, and where possible one that no other card has."""
    left = Counter(rules.variant.deck * rules.decks)
    fitting = [_candidates(each, rules) for each in named]
    chosen: dict[int, Card] = {}
    for place in sorted(range(len(named)), key=lambda place: len(fitting[place])):
        cards, taken = fitting[place], {card.suit for card in chosen.values()}
        turn = place % len(cards)
        card = max(cards[turn:] + cards[:turn], key=lambda card: (left[card] > 0, card.suit not in taken, left[card]))
        if not left[card]:
            raise BadInput(_too_many(named[place], len(cards), rules.decks))
        left[card] -= 1
        chosen[place] = card
    return [chosen[place] for place in range(len(named))]


def _candidates(named: Named, rules: Rules) -> list[Card]:
    """The cards that a name could mean. A bare rank that the game lacks stands for its value: "10" for a face card."""
    deck, card = rules.variant.deck, named.candidates[0]
    if card in deck:
        return named.candidates
    if named.suit is None and (alike := [each for each in deck if each.points == card.points]):
        return sorted(alike, key=lambda each: -(each.number % 13))
    raise BadInput(
        _(
            "{card}: {game} is dealt without this card. Type another of the same value, or leave out the suit.",
            card=names.card_name(card),
            game=names.GAMES[rules.game],
        )
    )


def _too_many(named: Named, in_a_deck: int, decks: int) -> str:
    card = named.candidates[0]
    if named.suit is None:
        return ngettext(
            "{rank}: there are only {most} in {count} deck.",
            "{rank}: there are only {most} in {count} decks.",
            decks,
            rank=names.rank_name(card),
            most=in_a_deck * decks,
        )
    return ngettext(
        "{card}: there is only {count} in {count} deck.",
        "{card}: there are only {count} in {count} decks.",
        decks,
        card=names.card_name(card),
    )
