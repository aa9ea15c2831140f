"""How the computer plays the other seats."""

from webapp.computed import basic_move
from webapp.odds.cells import Cell, row_of
from webapp.rules import Hand, Move, Rules


def by_the_chart(rules: Rules, hand: Hand, up: int, moves: tuple[Move, ...]) -> Move:
    return basic_move(rules, Cell(row_of(hand, Move.SPLIT in moves), up), moves)
