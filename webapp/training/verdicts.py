"""Grading a move, from nothing but what the player can see."""

from dataclasses import dataclass, replace

from webapp.odds.cells import INSURANCE, Cell, row_of
from webapp.odds.chart import basic_move
from webapp.odds.indices import counted_move
from webapp.odds.position import Analysis, Position, Values, analyse, best_move, insurance_values
from webapp.rules import Hand, Move
from webapp.rules.cards import CARDS
from webapp.rules.deck import Counts
from webapp.rules.sight import Sight
from webapp.rules.state import Phase
from webapp.training.counting import System

_ROUNDING = 1e-12


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    cell: Cell
    hand: Hand
    unseen: Counts
    values: Values
    """Of the legal, affordable moves."""
    bust: float
    dealer: tuple[float, ...]
    move: Move
    basic: Move
    correct: bool
    """The basic-strategy play, the best for this shoe, or a counter's index play."""
    cost: float
    """The best value less the chosen one, in initial bets, even if the move is correct."""
    hinted: bool

    @property
    def best(self) -> Move:
        return self.move if self.cost == 0 else best_move(self.values)

    @property
    def dealer_beats(self) -> float:
        """The chance that the dealer finishes above the hand as it stands."""
        return sum(self.dealer[max(self.hand.total - 16, 0) : -1])

    def lands_on(self, lowest: int, highest: int) -> float:
        """The share of the unseen cards that bring the hand to a total in this range."""
        after = [Hand((*self.hand.cards, card)).total for card in CARDS[:10]]
        fitting = [count for count, total in zip(self.unseen, after, strict=True) if lowest <= total <= highest]
        return sum(fitting) / sum(self.unseen)


def options(sight: Sight) -> Analysis:
    """The values of the moves that the player can make now."""
    if sight.phase is Phase.INSURANCE:
        return Analysis(insurance_values(sight.unseen[9] / sum(sight.unseen)), 0.0, (), 0.0)
    hand, up = Hand(sight.hand.cards), sight.dealer.cards[0].points
    whole = analyse(Position(sight.rules, hand, up, sight.unseen, len(sight.hands)))
    return Analysis({move: whole.values[move] for move in sight.legal_moves}, whole.bust, whole.dealer, whole.peeked)


def cell_of(sight: Sight) -> Cell:
    if sight.phase is Phase.INSURANCE:
        return INSURANCE
    return Cell(row_of(sight.hand, Move.SPLIT in sight.legal_moves), sight.dealer.cards[0].points)


def grade(sight: Sight, move: Move, hinted: bool = False, system: System | None = None) -> Decision:
    """`system` is the one with which the player counts, if any."""
    analysis, cell = options(sight), cell_of(sight)
    basic = basic_move(sight.rules, cell, sight.legal_moves)
    cost = _cost(analysis.values, move)
    correct = move is basic or not cost
    if not correct and system and (true_count := system.true_count(sight.unseen)) is not None:
        correct = move is counted_move(sight.rules, system.tags, cell, true_count, sight.legal_moves)
    return Decision(
        cell=cell,
        hand=Hand(sight.hand.cards),
        unseen=sight.unseen,
        values=analysis.values,
        bust=analysis.bust,
        dealer=analysis.dealer,
        move=move,
        basic=basic,
        correct=correct,
        cost=cost,
        hinted=hinted,
    )


def regraded(decision: Decision, move: Move) -> Decision:
    """The same decision with another move, judged by its stored values."""
    if move is decision.move:
        return replace(decision, hinted=False)
    cost = _cost(decision.values, move)
    return replace(decision, move=move, cost=cost, correct=move is decision.basic or not cost, hinted=False)


def _cost(values: Values, move: Move) -> float:
    cost = max(values.values()) - values[move]
    return cost if cost > _ROUNDING else 0.0
