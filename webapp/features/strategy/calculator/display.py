"""The calculator's form and its result."""

from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from webapp.coach import display
from webapp.components.plots import Bar
from webapp.components.rule_selects import RuleSelects, rule_selects
from webapp.features.strategy.calculator.forms import Enquiry, linked_position
from webapp.forms.fields import MAX_FIELD, BadInput, entered
from webapp.forms.rules import as_query, offered_rules, read_table, typed_shorthand
from webapp.odds.position import Analysis, Position, Values, best_move, insurance_values
from webapp.player.state import CASINO_TABLE, TABLES, Player
from webapp.rules import CASINO, Card, Move
from webapp.rules.tables import is_natural
from webapp.text import names
from webapp.text.i18n import Message, lazy
from webapp.text.numbers import all_of
from webapp.web.links import link

_NATURAL, _BUST = 5, 6
"""The places of these two results in `Analysis.dealer`."""

_HAND_COUNTS = {"1": lazy("1, not split"), "2": lazy("2, split"), "3": "3", "4": "4"}
_EXAMPLES = [
    (lazy("Hard 16 against a 10"), "10 6", "10"),
    (lazy("Soft 18 against a 9"), "A 7", "9"),
    (lazy("A pair of 8s against an ace"), "8 8", "A"),
]


class CalculatorForm(NamedTuple):
    player: str
    dealer: str
    table: str
    hands: str
    hand_counts: dict[str, object]
    shorthand: str
    """Shorthand that was refused. Once it is read the lists show it, and it must not overrule a change to them."""
    selects: RuleSelects
    rules_are_refused: bool
    unseen: list[tuple[str, str]]
    """Each value's heading, and the count entered."""
    has_unseen: bool
    linked: str
    """The position that a link opened, for `without_stale_link`."""
    examples: list[tuple[Message, str]]
    """Each example's name, and its address at the form's table."""


class Insurance(NamedTuple):
    comes_first: bool
    best: Move
    tens: float
    """The share of the unseen cards that count ten."""
    is_even: bool
    moves: list[tuple[display.Figure, Bar]]


class Calculation(NamedTuple):
    position: Position
    up: Card
    cards: str
    stands_for: str
    """The total that was typed instead of cards."""
    in_words: bool
    insurance: Insurance | None
    unsplit: bool
    totals: str
    natural: bool
    after_peek: bool
    natural_to_come: bool
    """Whether the dealer may yet turn out to have a natural."""
    best: Message
    moves: list[tuple[display.Figure, Bar]]
    """Each legal move's value, the best first."""
    bust: float | None
    dealer: list[tuple[str, Bar]]


def calculator_form(query: MultiDict[str, str], player: Player | None) -> CalculatorForm:
    rules_are_refused = _are_refused(query)
    table = entered(query, "table").strip().lower() or CASINO_TABLE
    # A link to Casino means the same to everyone. At another table, the rules wait for a switch to the player's own.
    base = player.tables[CASINO_TABLE].game.rules if player and table != CASINO_TABLE else CASINO
    rules = offered_rules(query, base)
    here = as_query(table if table in TABLES else CASINO_TABLE, rules)
    counts = [each[:MAX_FIELD] for each in [*query.getlist("unseen"), *[""] * 10][:10]]
    return CalculatorForm(
        player=entered(query, "player"),
        dealer=entered(query, "dealer"),
        table=table,
        hands=entered(query, "hands").strip(),
        hand_counts=_HAND_COUNTS,
        shorthand=typed_shorthand(query) if rules_are_refused else "",
        selects=rule_selects(query, base),
        rules_are_refused=rules_are_refused,
        unseen=[(names.value_heading(value), count) for value, count in enumerate(counts, 1)],
        has_unseen=any(counts),
        linked=linked_position(query),
        examples=[(name, link("calculator.show", player=cards, dealer=up, **here)) for name, cards, up in _EXAMPLES],
    )


def _are_refused(query: MultiDict[str, str]) -> bool:
    try:
        read_table(query)
    except BadInput:
        return True
    return False


def calculation(enquiry: Enquiry, analysis: Analysis) -> Calculation:
    position = enquiry.position
    return Calculation(
        position=position,
        up=enquiry.up,
        cards=all_of([names.rank_name(card) for card in position.hand.cards]),
        stands_for=names.row_name(enquiry.total) if enquiry.total else "",
        in_words=enquiry.in_words,
        insurance=_insurance(position, enquiry.insurance_first),
        unsplit=position.hand.is_pair and not position.may_split,
        totals=names.totals(position.hand, is_open=True),
        natural=is_natural(position.rules, position.hand, position.hand_count),
        after_peek=bool(analysis.peeked),
        natural_to_come=bool(analysis.dealer[_NATURAL]),
        best=names.MOVE_WORDS[best_move(analysis.values)],
        moves=_ranked(analysis.values),
        bust=analysis.bust if Move.HIT in analysis.values else None,
        dealer=[
            (str(names.DEALER_RESULTS[result]), Bar(chance, "good" if result == _BUST else ""))
            for result, chance in enumerate(analysis.dealer)
            if chance or result != _NATURAL
        ],
    )


def _insurance(position: Position, comes_first: bool) -> Insurance | None:
    """Value insurance, if it is offered: under an ace, before the first move."""
    is_as_dealt = len(position.hand.cards) == 2 and position.hand_count == 1
    if not (position.rules.betting and position.rules.naturals and position.up == 1 and is_as_dealt):
        return None
    tens, cards = position.unseen[9], sum(position.unseen)
    values = insurance_values(tens / cards)
    return Insurance(comes_first, best_move(values), tens / cards, 3 * tens == cards, _ranked(values))


def _ranked(values: Values) -> list[tuple[display.Figure, Bar]]:
    figures = sorted(display.figures(values), key=lambda figure: -figure.value)
    widest = max(0.5, *map(abs, values.values()))
    return [(figure, _from_the_middle(figure.value / widest)) for figure in figures]


def _from_the_middle(share: float) -> Bar:
    return Bar(share / 2, "good", 0.5) if share > 0 else Bar(-share / 2, "bad", 0.5 + share / 2)
