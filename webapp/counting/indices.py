"""Index plays: the counts at which the best move changes, and which move a count calls for.

An index is a true count, or an unbalanced system's running count.

A function that takes `known` reads from that whole set if it is given, and otherwise values only the cell asked for.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from webapp.counting.curves import Curves, cell_curves, total_chance
from webapp.counting.scale import scale_of
from webapp.counting.systems import Tags, count_range
from webapp.odds.cells import INSURANCE, Cell, chart_columns
from webapp.odds.later_hands import share_of
from webapp.odds.position import Values, best_move
from webapp.odds.strategy import basic_move, every_row, fresh_column, is_later
from webapp.rules import Move, Rules
from webapp.rules.moves import HAND_MOVES, INSURANCE_MOVES
from webapp.rules.penetration import off_the_top
from webapp.rules.tables import deck_size

# A counter's bet, in minimum bets, at each Hi-Lo true count: 1 up to +1, rising evenly to 12 at +5.
_SPREAD = (1, 5), (1, 12)


@dataclass(frozen=True, slots=True)
class IndexPlay:
    """A change of move in one cell, at one true count."""

    cell: Cell
    index: int
    below: Move
    above: Move
    """The play at the index or higher."""
    usual: Move
    """Which of the two is nearer to basic strategy."""
    drawn: bool
    """Whether it arises only with three or more cards, because two cards have a better move."""
    worth: float
    """What knowing it gains per round, in minimum bets, for a counter who bets 1 to 12 of them."""

    def move_at(self, true_count: float) -> Move:
        return self.above if true_count >= self.index else self.below


class IndexPlays(list[IndexPlay]):
    """A system's index plays, with the curves that they come from, so that no hand need be valued again."""

    def __init__(self, plays: Iterable[IndexPlay], curves: Mapping[Cell, Curves]) -> None:
        super().__init__(plays)
        self.curves = curves


def counted_move(
    rules: Rules, tags: Tags, cell: Cell, true_count: float, moves: Collection[Move], known: IndexPlays | None = None
) -> Move:
    """The move among `moves` that a true count calls for, for a player who knows every index."""
    if cell.row[:2] == ("hard", 21):
        return Move.STAND
    curves = known.curves[cell] if known and cell in known.curves else cell_curves(off_the_top(rules), tags, cell)
    values = curves.at(np.array([scale_of(rules, tags).richness_at(true_count)]))
    return best_move({move: float(value[0]) for move, value in values.items() if move in moves})


def planned_move(plays: Iterable[IndexPlay], basic: Move, true_count: int, moves: Collection[Move]) -> Move:
    """The move that a true count calls for, for a player who knows only these `plays` of a cell.

    That is the chart's move, `basic`, unless the count has passed an index; then it is the furthest such play's.
    """
    move = basic
    for play in sorted(plays, key=lambda play: play.index if play.usual is play.below else -play.index):
        # Where two cards have a better move, a play for three or more says nothing against it.
        applies = play.below in moves and play.above in moves and (move is play.usual or not play.drawn)
        if applies and play.move_at(true_count) is not play.usual:
            move = play.move_at(true_count)
    return move


def departures(plays: Iterable[IndexPlay], basic: Move, moves: Collection[Move]) -> dict[Move, IndexPlay]:
    """Those of a cell's `plays` that lead from the chart's move to another of `moves`, by the move led to."""
    return {
        other: play
        for play in plays
        for usual, other in ((play.below, play.above), (play.above, play.below))
        if usual is basic and other in moves
    }


def best_departure(plays: Mapping[Move, IndexPlay], true_count: int, values: Values) -> Move | None:
    """The move among these `departures` that a true count calls for, if any. The hand's `values` settle between two."""
    due = [move for move, play in plays.items() if move is play.move_at(true_count)]
    return max(due, key=values.__getitem__, default=None)


def deciding_play(
    rules: Rules, tags: Tags, cell: Cell, true_count: int, moves: Collection[Move], known: IndexPlays | None = None
) -> IndexPlay | None:
    """The index play that gives the counted move among `moves`: the nearest, if there are two."""

    def decides(play: IndexPlay) -> bool:
        counts = play.index - 1, play.index, true_count
        return all(counted_move(rules, tags, cell, count, moves, known) is play.move_at(count) for count in counts)

    plays = filter(decides, plays_of(rules, tags, cell, known))
    return min(plays, key=lambda play: abs(true_count + 0.5 - play.index), default=None)


@lru_cache(maxsize=16)
def index_plays(rules: Rules, tags: Tags) -> IndexPlays:
    """Every change of play within the count's range, the most valuable first."""
    fresh, plays, curves = off_the_top(rules), [], {}
    cells = [Cell(row, up) for up in chart_columns(rules) for row in every_row(fresh)]
    for cell in [INSURANCE] * (not rules.variant.shows_both_cards) + cells:
        plays += plays_of(rules, tags, cell)
        curves[cell] = cell_curves(fresh, tags, cell)
    return IndexPlays(_by_worth(plays), curves)


def plays_of(rules: Rules, tags: Tags, cell: Cell, known: IndexPlays | None = None) -> list[IndexPlay]:
    """One cell's index plays. They cost one up card's columns, never the whole set."""
    if known and cell in known.curves:
        return [play for play in known if play.cell == cell]
    if cell == INSURANCE:
        return _by_worth(_changes(rules, tags, cell, INSURANCE_MOVES, rules.variant.counts[0] / deck_size(rules)))
    fresh, row = off_the_top(rules), cell.row
    if is_later(row):
        return _by_worth(_changes(rules, tags, cell, HAND_MOVES, total_chance(fresh, cell)))
    # Hard 4, hard 20 and soft 12 are dealt only as pairs, which have rows of their own.
    own = [each for each in fresh_column(fresh, cell.up, row.stake) if each.deal.row == row]
    dealt = sum(each.chance * (1 - each.peeked) for each in own) * share_of(fresh, row.stake)
    plays = {(play.below, play.above): play for play in _changes(rules, tags, cell, HAND_MOVES, dealt)}
    for play in _changes(rules, tags, cell, (Move.HIT, Move.STAND), total_chance(fresh, cell, fewest_cards=3)):
        same = plays.get((play.below, play.above))
        plays[play.below, play.above] = (
            replace(same, worth=same.worth + play.worth) if same else replace(play, drawn=True)
        )
    return _by_worth(plays.values())


def _by_worth(plays: Iterable[IndexPlay]) -> list[IndexPlay]:
    return sorted(plays, key=lambda play: -play.worth)


def _changes(rules: Rules, tags: Tags, cell: Cell, moves: Collection[Move], frequency: float) -> Iterator[IndexPlay]:
    """A play for each count at which the best of `moves` changes. `frequency` is how often the choice arises."""
    if not frequency:
        return
    counts, richness, chances = scale_of(rules, tags)
    curves = cell_curves(off_the_top(rules), tags, cell)
    by_move = {move: values for move, values in curves.at(richness).items() if move in moves}
    names, values = list(by_move), np.array(list(by_move.values()))  # (moves, steps)
    best, basic = values.argmax(axis=0), basic_move(rules, cell, names)
    for step in np.flatnonzero(np.diff(best)).tolist():
        below, above, index = names[best[step]], names[best[step + 1]], counts[step + 1]
        upward = below is basic or (above is not basic and richness[step] > 0)
        bets = np.interp((richness - 0.5) * 10 / count_range(tags), *_SPREAD)
        gains = (values[best[step + 1]] - values[best[step]]) * chances * bets
        gain = gains[step + 1 :].sum() if upward else -gains[: step + 1].sum()
        yield IndexPlay(cell, index, below, above, below if upward else above, False, frequency * float(gain))
