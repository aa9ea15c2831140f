"""The calculator's form."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from werkzeug.datastructures import MultiDict

from webapp.features.strategy.calculator import typed_hands
from webapp.forms import fields
from webapp.forms.fields import BadInput
from webapp.forms.rules import is_from_a_form, read_table
from webapp.odds.cells import Cell, Row
from webapp.odds.position import Position
from webapp.odds.strategy import typical_hand
from webapp.rules import Card, Hand, InvalidCard, Rules
from webapp.rules.cards import CARDS
from webapp.rules.deck import Counts, full_counts
from webapp.rules.notation import Named, read_cards
from webapp.text import names
from webapp.text.i18n import _, ngettext

# No two cards make hard 21, and those that make soft 21 are a natural.
_TWENTY_ONES = {Row("hard", 21): "T 7 4", Row("soft", 21): "A 6 4"}
_OF_A_ROUND = "unseen", "hands"
_LONGEST_LINK = 600


class Enquiry(NamedTuple):
    """What the calculator is asked."""

    position: Position
    up: Card
    total: Row | None
    """The total that was typed, if the cards only stand for it."""
    in_words: bool
    """True if the hand was more than a list of cards, so that its reading is worth confirming."""
    insurance_first: bool


def linked_position(query: MultiDict[str, str]) -> str:
    """The hand for which a link, such as a replay's, gave unseen cards or a split. The form's `linked` keeps it."""
    if is_from_a_form(query):
        return query.get("linked", "")[:_LONGEST_LINK]
    given = [(name, text) for name in _OF_A_ROUND for text in query.getlist(name)]
    return urlencode([("position", _position(query)), *given])[:_LONGEST_LINK] if given else ""


def without_stale_link(query: MultiDict[str, str]) -> MultiDict[str, str]:
    """Drop the unseen cards and the split that came with a link, once the hand or the shoe has been changed.

    Any that the player has typed since are kept.
    """
    linked = MultiDict(parse_qsl(query.get("linked", ""), keep_blank_values=True))
    if not linked or linked.get("position") == _position(query):
        return query
    stale = {"linked", *(name for name in _OF_A_ROUND if query.getlist(name) == linked.getlist(name))}
    return MultiDict([(name, text) for name, text in query.items(multi=True) if name not in stale])


def _position(query: MultiDict[str, str]) -> str:
    with suppress(BadInput):
        return f"{query.get('player', '')} v {query.get('dealer', '')} from {read_table(query)[1].decks}"
    return ""


def read_enquiry(query: MultiDict[str, str]) -> Enquiry:
    rules = read_table(query)[1]
    typed, versus = typed_hands.split_sides(fields.short(query.get("player", ""), _("Your hand")))
    said = typed_hands.read_hand(typed, is_against=bool(versus))
    if not isinstance(said, Row) and len(said) < 2:
        raise BadInput(_("Your hand needs at least two cards, such as “10 6”, or a total, such as “hard 9”."))
    dealer = _read_dealer(fields.short(query.get("dealer", ""), _("Dealer’s card")), versus)
    total, mine = (said, _standing_for(said, rules, dealer)) if isinstance(said, Row) else (None, said)
    *cards, up = _as_cards([*mine, dealer], rules.decks)
    hand_count = fields.whole_number(query.get("hands", "").strip() or "1", _("Number of hands"), 1, rules.split_hands)
    unseen = _read_unseen(query.getlist("unseen"), rules, [*cards, up])
    may_split = fields.yes_or_no(query.get("split"), _("“Split allowed” (split)"), default=True)
    return Enquiry(
        position=Position(rules, Hand(tuple(cards)), up.points, unseen, hand_count, may_split),
        up=up,
        total=total,
        in_words=not _is_plain_list(typed, mine),
        insurance_first=fields.yes_or_no(query.get("insurance"), _("“Insurance first” (insurance)"), default=False),
    )


def _read_dealer(own_field: str, versus: str) -> Named:
    """Read the dealer's card from its own field, or from what follows "vs" in the hand's."""
    first, second = typed_hands.read_dealer(own_field), typed_hands.read_dealer(versus)
    if not (first or second):
        raise BadInput(_("The dealer shows one card, and you gave none."))
    if (most := max(len(first), len(second))) > 1:
        raise BadInput(_("The dealer shows one card, and you gave {count}.", count=most))
    if len({named.candidates[0].points for named in first + second}) > 1:
        raise BadInput(
            _(
                "Your hand is against “{versus}”, but the dealer shows “{shown}”. Remove one of them.",
                versus=versus,
                shown=own_field,
            )
        )
    return (first + second)[0]


def _standing_for(total: Row, rules: Rules, dealer: Named) -> list[Named]:
    """The commonest cards that play as the chart says, in the order in which people name them."""
    if total in _TWENTY_ONES:
        return read_cards(_TWENTY_ONES[total])
    hand = typical_hand(rules, Cell(total, dealer.candidates[0].points))
    values = sorted((card.points for card in hand.cards), reverse=not hand.is_soft)
    return [Named(value - 1, None) for value in values]


def _is_plain_list(typed: str, read: list[Named]) -> bool:
    with suppress(InvalidCard):
        return read_cards(typed) == read
    return False


def _as_cards(named: list[Named], decks: int) -> list[Card]:
    """Turn names into cards, giving each bare rank a suit that the shoe still has."""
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
        return ngettext(
            "{rank}: there are only {most} in {count} deck.",
            "{rank}: there are only {most} in {count} decks.",
            decks,
            rank=names.rank_name(card),
            most=4 * decks,
        )
    return ngettext(
        "{card}: there is only {count} in {count} deck.",
        "{card}: there are only {count} in {count} decks.",
        decks,
        card=names.card_name(card),
    )


def _read_unseen(given: list[str], rules: Rules, shown: Iterable[Card]) -> Counts:
    """Read the ten counts of unseen cards. A blank count is a full shoe's, less the cards shown."""
    gone = Counter(card.points for card in shown)
    most = [count - gone[value] for value, count in enumerate(full_counts(rules), 1)]
    if not any(text.strip() for text in given):
        return tuple(most)
    if len(given) != 10:
        raise BadInput(
            _("The unseen cards need ten counts, from aces to tens, and you gave {count}.", count=len(given))
        )
    return tuple(
        fields.whole_number(text, _("Unseen cards ({rank})", rank=names.value_heading(value)), 0, limit)
        if text.strip()
        else limit
        for value, (text, limit) in enumerate(zip(given, most, strict=True), 1)
    )
