"""The questions that drills ask, with real cards that come from no live shoe."""

from dataclasses import dataclass
from itertools import combinations_with_replacement
from random import Random

from webapp.odds.cells import INSURANCE, Cell, row_of
from webapp.odds.chart import chart
from webapp.odds.indices import IndexPlay, counted_move
from webapp.rules import Card, Hand, Move, Rules
from webapp.rules.cards import CARDS
from webapp.rules.deck import full_counts
from webapp.rules.events import DEALER, CardDealt, Moved, Place
from webapp.rules.hands import PlayerHand
from webapp.rules.moves import INSURANCE_MOVES, hand_moves
from webapp.rules.sight import Sight
from webapp.rules.state import Phase
from webapp.training.counting import System
from webapp.training.schedule import Topic

CARDS_IN_A_RUN = 24
_THREE_CARDS = [Hand(cards) for cards in combinations_with_replacement(CARDS[:10], 3)]
_INSURED = Hand((CARDS[9], CARDS[7]))


@dataclass(frozen=True, slots=True)
class Subject:
    """What a sitting's summary needs of a question: a cell, or else decks left, or else it was a run."""

    cell: Cell | None = None
    count: int | None = None
    """An index play's true count, or a tray's running count."""
    decks_left: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class HandQuestion:
    """Which move? With a true count, it is about an index play."""

    topic: Topic
    answer: str
    """What is being learnt: the chart's play, or the index."""
    rules: Rules
    cell: Cell
    hand: Hand
    up: Card
    true_count: int | None = None

    @property
    def subject(self) -> Subject:
        return Subject(self.cell, self.true_count)

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.cell == INSURANCE:
            return INSURANCE_MOVES
        moves = hand_moves(self.rules, self.hand)
        return tuple(move for move in moves if move is not Move.SPLIT or self.cell.row.kind == "pair")

    @property
    def sight(self) -> Sight:
        shown = [card.points for card in (*self.hand.cards, self.up)]
        first, second, *drawn = self.hand.cards
        deal = (Place(0), first), (DEALER, self.up), (Place(0), second), (DEALER, None)
        return Sight(
            rules=self.rules,
            phase=Phase.INSURANCE if self.cell == INSURANCE else Phase.PLAYER,
            hands=(PlayerHand(self.hand.cards),),
            dealer=Hand((self.up,)),
            legal_moves=self.moves,
            events=() if drawn else (Moved(Place(0), Move.DEAL), *[CardDealt(*each) for each in deal]),
            unseen=tuple(count - shown.count(value) for value, count in enumerate(full_counts(self.rules.decks), 1)),
        )


@dataclass(frozen=True, slots=True)
class RunQuestion:
    """What is the running count after these cards?"""

    start: int
    cards: tuple[Card, ...]

    @property
    def subject(self) -> Subject:
        return Subject()


@dataclass(frozen=True, slots=True)
class TrayQuestion:
    """What is the true count, given the running count and the discard tray?"""

    running: int
    decks: int
    discarded: int

    @property
    def subject(self) -> Subject:
        return Subject(None, self.running, self.decks_left)

    @property
    def decks_left(self) -> float:
        return self.decks - self.discarded / 52


Question = HandQuestion | RunQuestion | TrayQuestion


def chart_answer(rules: Rules, cell: Cell) -> str:
    return str(Move.DECLINE) if cell == INSURANCE else chart(rules).cells[cell].play


def chart_question(topic: Topic, rules: Rules, cell: Cell, random: Random) -> HandQuestion:
    hand, up = _deal(random.choice(_examples(rules, cell)), cell.up, random)
    return HandQuestion(topic=topic, answer=chart_answer(rules, cell), rules=rules, cell=cell, hand=hand, up=up)


def index_question(topic: Topic, rules: Rules, system: System, play: IndexPlay, random: Random) -> HandQuestion:
    cell = play.cell
    hands = [hand for hand in _THREE_CARDS if row_of(hand, False) == cell.row] if play.drawn else _examples(rules, cell)
    hand, up = _deal(random.choice(hands), cell.up, random)
    moves = INSURANCE_MOVES if cell == INSURANCE else hand_moves(rules, hand)
    near = range(play.index - 3, play.index + 3)
    counts = [n for n in near if counted_move(rules, system.tags, cell, n, moves) in (play.below, play.above)]
    return HandQuestion(
        topic=topic, answer=str(play.index), rules=rules, cell=cell, hand=hand, up=up, true_count=random.choice(counts)
    )


def run_question(rules: Rules, system: System, random: Random) -> RunQuestion:
    cards = random.sample(CARDS * rules.decks, CARDS_IN_A_RUN)
    return RunQuestion(system.starting_count(rules.decks), tuple(cards))


def tray_question(rules: Rules, system: System, random: Random) -> TrayQuestion:
    """The tray holds whole quarter decks for one or two decks, and half decks otherwise."""
    step, size = (13 if rules.decks <= 2 else 26), 52 * rules.decks
    discarded = random.randrange(step, size - 25, step)
    true_count = random.choice([-1, 1, 1]) * random.uniform(1, 6) * max(system.tags)
    return TrayQuestion(round(true_count * (size - discarded) / 52), rules.decks, discarded)


def _examples(rules: Rules, cell: Cell) -> tuple[Hand, ...]:
    return (_INSURED,) if cell == INSURANCE else chart(rules).cells[cell].examples


def _deal(hand: Hand, up: int, random: Random) -> tuple[Hand, Card]:
    """Distinct cards of these values, in any suits and order."""
    deck, cards = random.sample(CARDS, 52), []
    for value in [*random.sample([card.points for card in hand.cards], len(hand.cards)), up]:
        cards.append(next(card for card in deck if card.points == value and card not in cards))
    return Hand(tuple(cards[:-1])), cards[-1]
