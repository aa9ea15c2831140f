"""A finished round, as history keeps it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from webapp.odds.position import NATURAL, Position, analyse, before_the_peek, insurance_values, settled_value
from webapp.rules import Card, Chips, Deck, Game, Hand, Move, Rules, chips
from webapp.rules.deck import Counts, full_counts
from webapp.rules.engine import advance
from webapp.rules.hands import PlayerHand
from webapp.rules.moves import RAISING_MOVES
from webapp.rules.settlement import offers_insurance, payout
from webapp.rules.sight import Sight, see
from webapp.rules.state import Phase
from webapp.rules.tables import is_natural
from webapp.training.verdicts import Decision


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    table: str
    at: datetime
    rules: Rules
    cards: tuple[Card, ...]
    """In the order dealt."""
    hands: tuple[PlayerHand, ...]
    dealer: Hand
    bet: Chips
    insurance: Chips
    net: Chips
    """At a table without bets, in points: a win is +1 and a loss -1."""
    bankroll: Chips
    """After the round."""
    decisions: tuple[Decision, ...]
    dealt_value: float
    """The expected result under best play, once the cards were dealt, in initial bets."""
    commitment: str
    phrase: str
    stacked: bool

    @property
    def unit(self) -> float:
        """What one initial bet is in the units of `net`."""
        return self.bet.tenths / 10 if self.rules.betting else 1

    @property
    def expected(self) -> float:
        """The value as dealt, in the units of `net`; likewise `cost` and `luck`."""
        return self.unit * self.dealt_value

    @property
    def cost(self) -> float:
        return self.unit * sum([decision.cost for decision in self.decisions])

    @property
    def luck(self) -> float:
        return self.net.tenths / 10 - self.expected + self.cost

    @property
    def mistakes(self) -> list[Decision]:
        return [decision for decision in self.decisions if not decision.correct]


def result_of(game: Game) -> Chips:
    outcome = game.hands[0].outcome
    return game.net if game.rules.betting or outcome is None else chips(1) * payout(game.rules, outcome)


def dealt_value(rules: Rules, cards: tuple[Card, ...], unseen: Counts, bet: Chips, spare: Chips) -> float:
    """The value of the first three `cards`, before insurance and the peek. `spare` chips are left after the bet."""
    hand, up = Hand((cards[0], cards[2])), cards[1].points
    dealer_natural = unseen[10 - up] / sum(unseen) if rules.naturals and up in (1, 10) else 0
    natural = is_natural(rules, hand)
    if natural or (rules.peek and dealer_natural == 1):
        value = settled_value(rules, NATURAL, float(dealer_natural)) if natural else -1
    else:
        analysis = analyse(Position(rules, hand, up, unseen))
        unfunded = RAISING_MOVES if spare < bet else ()
        best = max(value for move, value in analysis.values.items() if move not in unfunded)
        value = before_the_peek(best, analysis.peeked, natural)
    if offers_insurance(rules, up, bet, spare):
        value += max(insurance_values(dealer_natural).values())
    return value


def replay(played: Round) -> Iterator[Sight]:
    """What the player saw at each decision, and last the stored result."""
    opening = played.bankroll - played.net if played.rules.betting else played.bankroll
    deck = Deck(bytes(card.number for card in played.cards))
    game = advance(Game(played.rules, deck, opening), Move.DEAL, played.bet)
    for decision in played.decisions:
        yield see(game)
        game = advance(game, decision.move)
    yield Sight(
        rules=played.rules,
        phase=Phase.OVER,
        hands=played.hands,
        dealer=played.dealer,
        legal_moves=(),
        unseen=full_counts(played.rules.decks),
        bankroll=played.bankroll,
        bet=played.bet,
        insurance=played.insurance,
        net=played.net,
    )
