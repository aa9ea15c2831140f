"""A chart's rows as rules to remember."""

from collections.abc import Sequence
from itertools import groupby

from webapp.coach.chart_summary import RowRule
from webapp.odds.cells import UP_CARDS, Column, Row
from webapp.rules import Move
from webapp.text.i18n import _, lazy, pgettext
from webapp.text.names import value_name
from webapp.text.numbers import one_of, sentences

_AGAINST = {
    Move.HIT: lazy("Hit against {cards}."),
    Move.STAND: lazy("Stand against {cards}."),
    Move.DOUBLE: lazy("Double against {cards}."),
    Move.SPLIT: lazy("Split against {cards}."),
    Move.SURRENDER: lazy("Surrender against {cards}."),
    Move.RESCUE: lazy("Rescue against {cards}."),
}
_OTHERWISE = {
    Move.HIT: lazy("Otherwise hit."),
    Move.STAND: lazy("Otherwise stand."),
    Move.DOUBLE: lazy("Otherwise double."),
    Move.SPLIT: lazy("Otherwise split."),
    Move.SURRENDER: lazy("Otherwise surrender."),
    Move.RESCUE: lazy("Otherwise rescue."),
}
_ALWAYS = {
    Move.HIT: lazy("Always hit."),
    Move.STAND: lazy("Always stand."),
    Move.DOUBLE: lazy("Always double."),
    Move.SPLIT: lazy("Always split."),
    Move.SURRENDER: lazy("Always surrender."),
    Move.RESCUE: lazy("Always rescue."),
}

_FALLBACKS = {
    (Move.DOUBLE, Move.HIT): lazy("If you can’t double, hit against {cards}."),
    (Move.DOUBLE, Move.STAND): lazy("If you can’t double, stand against {cards}."),
    (Move.DOUBLE, Move.SPLIT): lazy("If you can’t double, split against {cards}."),
    (Move.DOUBLE, Move.RESCUE): lazy("If you can’t double, rescue against {cards}."),
    (Move.SURRENDER, Move.HIT): lazy("If you can’t surrender, hit against {cards}."),
    (Move.SURRENDER, Move.STAND): lazy("If you can’t surrender, stand against {cards}."),
    (Move.SURRENDER, Move.SPLIT): lazy("If you can’t surrender, split against {cards}."),
}


def rows_title(rows: Sequence[Row]) -> str:
    if rows[0].kind == "pair":
        return _("Pair of {values}", values=one_of([pairs_name(row.number) for row in rows]))
    totals = span(rows[0].number, rows[-1].number)
    return _("Hard {totals}", totals=totals) if rows[0].kind == "hard" else _("Soft {totals}", totals=totals)


def row_rule(rule: RowRule) -> str:
    exceptions = [_AGAINST[move].format(cards=columns_name(ups)) for move, ups in rule.exceptions]
    usual = rule.otherwise and (_OTHERWISE if exceptions else _ALWAYS)[rule.otherwise]
    fallbacks = [_FALLBACKS[moves].format(cards=columns_name(ups)) for moves, ups in rule.fallbacks]
    return sentences(*exceptions, usual, *fallbacks)


def pairs_name(points: int) -> str:
    return pgettext("pair", "aces") if points == 1 else pgettext("pair", "{number}s", number=points)


def span(first: int, last: int) -> str:
    """Name a run of totals: "9", "10 or 11", "12 to 16"."""
    if first == last:
        return str(first)
    return (lazy("{low} or {high}") if last == first + 1 else lazy("{low} to {high}")).format(low=first, high=last)


def columns_name(ups: Sequence[Column]) -> str:
    """List up cards, or the dealer's totals: "hard 4 to 6, hard 12 to 16 or soft 16"."""
    if cards := [up for up in ups if isinstance(up, int)]:
        return _up_cards(cards)
    totals = enumerate(up for up in ups if isinstance(up, Row))
    runs = [[up for _index, up in run] for _key, run in groupby(totals, lambda each: each[1].number - each[0])]
    return one_of([totals_name(run[0].kind, span(run[0].number, run[-1].number)) for run in runs])


def totals_name(kind: str, totals: str) -> str:
    return _("soft {totals}", totals=totals) if kind == "soft" else _("hard {totals}", totals=totals)


def _up_cards(ups: Sequence[int]) -> str:
    """List up cards, shortening each run of three or more: "2 to 6, 8 or 9"."""
    names = []
    for _offset, run in groupby(enumerate(ups), lambda each: UP_CARDS.index(each[1]) - each[0]):
        cards = [value_name(up) for _index, up in run]
        names += [_("{low} to {high}", low=cards[0], high=cards[-1])] if len(cards) > 2 else cards
    return one_of(names)
