"""A chart retold as the few sentences that a beginner can remember."""

from itertools import groupby

from webapp.odds.cells import UP_CARDS, Cell, Row
from webapp.odds.chart import chart
from webapp.rules import Move, Rules
from webapp.training.syllabus import cells_in
from webapp.training.words import listed, value_name


def lesson(rules: Rules, focus: str) -> list[tuple[str, str]]:
    """Such as ("Hard 13 to 14", "Stand against 2 to 6; otherwise hit."), for each run of rows that play alike."""
    whole, taught = chart(rules), {cell.row for cell in cells_in(rules, focus)}

    def sentence(row: Row) -> str:
        against: dict[Move, list[int]] = {}
        for up in UP_CARDS:
            against.setdefault(whole.cells[Cell(row, up)].move, []).append(up)
        if focus == "surrender":
            return f"Surrender against {_runs(against[Move.SURRENDER])}." if Move.SURRENDER in against else ""
        usual = Move.HIT if Move.HIT in against else max(against, key=lambda move: len(against[move]))
        exceptions = [f"{move} against {_runs(ups)}" for move, ups in against.items() if move is not usual]
        return "; ".join([*exceptions, f"{'otherwise' if exceptions else 'always'} {usual}."]).capitalize()

    runs = groupby([row for row in whole.rows if row in taught], lambda row: (row.kind, sentence(row)))
    return [(_title(list(rows)), text) for (_, text), rows in runs if text]


def _title(rows: list[Row]) -> str:
    if rows[0].kind == "pair":
        return f"Pair of {listed([f'{value_name(row.number)}s' for row in rows], 'or')}"
    span = f" {'or' if len(rows) == 2 else 'to'} {rows[-1].number}" if len(rows) > 1 else ""
    return f"{rows[0].kind.capitalize()} {rows[0].number}{span}"


def _runs(ups: list[int]) -> str:
    names = []
    for _, run in groupby(enumerate(ups), lambda each: UP_CARDS.index(each[1]) - each[0]):
        cards = [value_name(up) for _, up in run]
        names += [f"{cards[0]} to {cards[-1]}"] if len(cards) > 2 else cards
    return listed(names, "or")
