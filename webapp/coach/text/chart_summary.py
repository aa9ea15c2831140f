"""A chart's rows as rules to remember."""

from collections.abc import Sequence
from itertools import groupby

from webapp.coach.chart_summary import RowRule
from webapp.odds.cells import UP_CARDS, Row
from webapp.text.names import MOVES, value_name
from webapp.text.numbers import one_of

# By the number of exceptions. A row has at most five moves.
_RULES = (
    "Always {otherwise}.",
    "{Move[0]} against {cards[0]}; otherwise {otherwise}.",
    "{Move[0]} against {cards[0]}; {move[1]} against {cards[1]}; otherwise {otherwise}.",
    "{Move[0]} against {cards[0]}; {move[1]} against {cards[1]}; {move[2]} against {cards[2]}; otherwise {otherwise}.",
    "{Move[0]} against {cards[0]}; {move[1]} against {cards[1]}; {move[2]} against {cards[2]}; "
    "{move[3]} against {cards[3]}; otherwise {otherwise}.",
)


def rows_title(rows: Sequence[Row]) -> str:
    first, last = rows[0], rows[-1]
    if first.kind == "pair":
        values = one_of([f"{value_name(row.number)}s" for row in rows])
        return f"Pair of {values}"
    return (
        f"Hard {span(first.number, last.number)}" if first.kind == "hard" else f"Soft {span(first.number, last.number)}"
    )


def span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first} or {last}" if last == first + 1 else f"{first} to {last}"


def row_rule(rule: RowRule) -> str:
    moves, cards = [move for move, _ in rule.exceptions], [up_cards(ups) for _, ups in rule.exceptions]
    form = "{Move[0]} against {cards[0]}." if rule.otherwise is None else _RULES[len(moves)]
    return form.format(Move=[MOVES[move] for move in moves], move=moves, cards=cards, otherwise=rule.otherwise)


def up_cards(ups: Sequence[int]) -> str:
    """Such as "2 to 6, 8 or 9"."""
    names = []
    for _, run in groupby(enumerate(ups), lambda each: UP_CARDS.index(each[1]) - each[0]):
        cards = [value_name(up) for _, up in run]
        names += [f"{cards[0]} to {cards[-1]}"] if len(cards) > 2 else cards
    return one_of(names)
