"""How the computer plays the other seats."""

from webapp.computed import basic_move
from webapp.odds.cells import Cell, column_of, row_of
from webapp.odds.shapes import values_of
from webapp.rules import Hand, Move, Rules
from webapp.rules.hands import PlayerHand


def by_the_chart(rules: Rules, hand: PlayerHand, dealer: Hand, moves: tuple[Move, ...]) -> Move:
    row = row_of(rules, hand, Move.SPLIT in moves, hand.bets)
    return basic_move(rules, Cell(row, column_of(values_of(dealer))), moves)
