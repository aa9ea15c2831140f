"""Two moves of one decision side by side, with the facts that the coach may cite for the better one."""

from fractions import Fraction
from typing import NamedTuple

from webapp.coach.verdicts import Decision
from webapp.computed import basic_move
from webapp.odds.cells import Cell, Row
from webapp.odds.following import ordinary
from webapp.rules import Hand, Move, Rules
from webapp.rules.hands import Outcome
from webapp.rules.moves import is_free
from webapp.rules.settlement import DEALER_TOTALS, NATURAL, Finish, settle
from webapp.rules.tables import dealer_draws

_ENDINGS = (*map(Finish, range(17, 22)), NATURAL, Finish(DEALER_TOTALS[-1]))
"""What each of `Decision.dealer` is the chance of."""


class BonusDraw(NamedTuple):
    """The bonus that the next card could bring."""

    hand: Hand
    """One hand that it would make."""
    share: float
    """The share of the unseen cards that bring it."""
    odds: Fraction
    best_odds: Fraction
    """What it pays with a card of the best suit."""


class Comparison(NamedTuple):
    rules: Rules
    decision: Decision
    better: Move
    worse: Move

    def involves(self, move: Move) -> bool:
        return move in (self.better, self.worse)

    def is_free(self, move: Move) -> bool:
        return is_free(self.rules, self.decision.hand, move)

    def by_standing(self, outcome: Outcome) -> float:
        """The chance that the hand wins, or loses, if it stands."""
        hand, endings = Finish(self.decision.hand.total), zip(_ENDINGS, self.decision.dealer, strict=True)
        return sum([chance for ending, chance in endings if settle(self.rules, hand, ending)[0] is outcome], 0.0)

    @property
    def dealers_final_total(self) -> int | None:
        """The dealer's total, if both cards show and the dealer stands on them."""
        up = self.decision.cell.up
        return up.number if isinstance(up, Row) and not dealer_draws(self.rules, up.number, up.kind == "soft") else None

    @property
    def cards_to_a_charlie(self) -> int | None:
        return self.rules.charlie - len(self.decision.hand.cards) if self.rules.charlie else None

    @property
    def bonus_draw(self) -> BonusDraw | None:
        game, held, unseen = self.rules.variant, self.decision.hand.cards, self.decision.unseen
        if not game.bonus_cards and not game.suited_values:
            return None
        hands = [Hand((*held, card)) for card in game.deck if unseen[card.points - 1]]
        paid = {hand: bonus.odds for hand in hands if (bonus := game.bonus(hand))}
        if not paid:
            return None
        share = sum([unseen[value - 1] for value in {hand.cards[-1].points for hand in paid}]) / sum(unseen)
        return BonusDraw(next(iter(paid)), share, min(paid.values()), max(paid.values()))

    @property
    def ordinary_move(self) -> Move | None:
        """The play of plain blackjack's chart, if it has one for this hand and the game's own chart departs from it."""
        decision, plain = self.decision, ordinary(self.rules)
        (row, up), is_late = decision.cell, len(decision.hand.cards) > 2
        if plain == self.rules or self.better is not decision.basic or isinstance(up, Row) or decision.stake.doubles:
            return None
        moves = [move for move in decision.values if not (is_late and move is Move.DOUBLE)]
        move = basic_move(plain, Cell(Row(row.kind, row.number), up), moves)
        return None if move is self.better else move


def compared(rules: Rules, decision: Decision) -> Comparison:
    """The best move against the one made, or if it was made, against plain blackjack's play or else the runner-up."""
    moves, values = Comparison(rules, decision, decision.best, decision.move), decision.values
    if moves.better is not moves.worse:
        return moves
    runner_up = max([move for move in values if move is not moves.better], key=values.__getitem__)
    return moves._replace(worse=moves.ordinary_move or runner_up)
