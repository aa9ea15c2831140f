"""Basic strategy: the best move for each total off a fresh shoe. One cell can be had without the rest."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial

from webapp.odds.cells import INSURANCE, UP_CARDS, Cell, Row, chart_rows
from webapp.odds.long_run import LongRun, long_run
from webapp.odds.openings import Opening, full_shoe, house_edge, in_row, openings
from webapp.odds.position import Values, best_move
from webapp.odds.splits import fresh_split_value
from webapp.rules import Hand, Move, Rules
from webapp.rules.penetration import off_the_top

_LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}
_FALLBACKS = {Move.DOUBLE: (Move.HIT, Move.STAND), Move.SURRENDER: (Move.HIT, Move.STAND, Move.SPLIT)}


@dataclass(frozen=True, slots=True)
class Advice:
    """What the chart knows about one cell."""

    values: Values
    """Each move's value, averaged over the cell's two-card hands by their chances."""
    chance: float
    """The chance of being dealt this cell and playing it."""
    examples: tuple[Hand, ...]
    """The cell's hands whose own best move is the cell's, commonest first."""
    typical: Hand
    """The first of those that also shares its play when that move is not allowed."""

    @property
    def move(self) -> Move:
        return best_move(self.values)

    @property
    def play(self) -> str:
        """The play as charts print it: "H", or "Ds" for "double, or else stand"."""
        return play_of(self.values)

    def among(self, moves: Collection[Move]) -> Move:
        return _best_among(self.values, moves)


@dataclass(frozen=True, slots=True)
class Chart:
    rows: list[Row]
    cells: Mapping[Cell, Advice]
    edge: float
    """The house's edge per initial bet, under best play off a fresh shoe."""
    long_run: LongRun


def chart(rules: Rules) -> Chart:
    rules, rows = off_the_top(rules), chart_rows(rules)
    cells = {Cell(row, up): _advice(rules, Cell(row, up)) for up in UP_CARDS for row in rows}
    columns, strategy = {up: _column(rules, up) for up in UP_CARDS}, cache(partial(basic_move, rules))
    return Chart(rows, cells, exact_edge(rules), long_run(rules, columns, strategy))


def exact_edge(rules: Rules) -> float:
    """The house's edge per initial bet, under best play off a fresh shoe."""
    return house_edge(rules, partial(_column, off_the_top(rules)))


def basic_move(rules: Rules, cell: Cell, moves: Collection[Move], known: Chart | None = None) -> Move:
    """The chart's play among `moves`. Unless the chart is `known`, it costs one column and at most one split."""
    if cell == INSURANCE:
        return Move.DECLINE
    if cell.row == ("hard", 21):
        return Move.STAND
    return (known.cells[cell] if known and cell in known.cells else _advice(off_the_top(rules), cell)).among(moves)


def typical_hand(rules: Rules, cell: Cell) -> Hand:
    """Two cards that stand for a cell, at the cost of one column."""
    return _advice(off_the_top(rules), cell).typical


def play_of(values: Values) -> str:
    move = best_move(values)
    fallback = _LETTERS[_best_among(values, _FALLBACKS[move])].lower() if move in _FALLBACKS else ""
    return _LETTERS[move] + fallback


def _column(rules: Rules, up: int) -> list[Opening]:
    """Every two-card hand against one up card, with the splits valued."""
    return [
        fresh_pair(rules, each.hand.cards[0].points, up) if rules.split_hands > 1 and each.hand.is_pair else each
        for each in fresh_openings(rules, up)
    ]


def _best_among(values: Values, moves: Collection[Move]) -> Move:
    return best_move({move: value for move, value in values.items() if move in moves})


@lru_cache(maxsize=160)
def fresh_openings(rules: Rules, up: int) -> list[Opening]:
    return openings(rules, up, full_shoe(rules))


@lru_cache(maxsize=1600)
def fresh_pair(rules: Rules, pair: int, up: int) -> Opening:
    (unsplit,) = in_row(Row("pair", pair), fresh_openings(rules, up))
    split = fresh_split_value(rules, pair, up) / (1 - unsplit.peeked)
    return replace(unsplit, values={**unsplit.values, Move.SPLIT: split})


@lru_cache(maxsize=2000)
def _advice(rules: Rules, cell: Cell) -> Advice:
    if cell.row.kind == "pair":
        hands = [fresh_pair(rules, cell.row.number, cell.up)]
    else:
        hands = sorted(in_row(cell.row, fresh_openings(rules, cell.up)), key=lambda each: -each.chance)
    weights = [each.chance * (1 - each.peeked) for each in hands]
    values = {
        move: sum(weight * each.values[move] for weight, each in zip(weights, hands, strict=True)) / sum(weights)
        for move in hands[0].values
    }
    agreeing = [each for each in hands if best_move(each.values) is best_move(values)] or hands
    typical = next((each for each in agreeing if play_of(each.values) == play_of(values)), agreeing[0])
    return Advice(values, sum(weights), tuple(each.hand for each in agreeing), typical.hand)
