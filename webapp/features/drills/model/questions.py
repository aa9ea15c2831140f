"""The hands that drills ask about, with real cards that come from no live shoe, and every kind of question."""

import math
from dataclasses import dataclass
from itertools import combinations_with_replacement
from random import Random

from webapp.coach.posed_hands import posed_sight
from webapp.coach.verdicts import options
from webapp.computed import chart, counted_move
from webapp.counting.curves import unseen_at
from webapp.counting.indices import IndexPlay
from webapp.counting.systems import SYSTEMS, System
from webapp.features.drills.model.full_table import RoundsQuestion
from webapp.features.drills.model.runs import CountdownQuestion, RunQuestion
from webapp.features.drills.model.subjects import Kind, Subject
from webapp.features.drills.model.trays import BetQuestion, TrayQuestion
from webapp.odds.cells import INSURANCE, Cell, row_of
from webapp.odds.position import Values, best_move
from webapp.player.school.missed_hand import MissedHand
from webapp.player.school.schedule import Topic
from webapp.rules import Card, Hand, Move, Rules
from webapp.rules.cards import CARDS
from webapp.rules.moves import INSURANCE_MOVES, hand_moves
from webapp.rules.sight import Sight

_THREE_CARDS = [Hand(cards) for cards in combinations_with_replacement(CARDS[:10], 3)]
_INSURED = Hand((CARDS[9], CARDS[7]))


@dataclass(frozen=True, slots=True, kw_only=True)
class HandQuestion:
    """Asks for the right move. With a true count, the question is about an index play."""

    topic: Topic
    answer: str
    """What is being learnt: the chart's play, or the index. Empty for a missed hand that plays unlike its topic."""
    rules: Rules
    cell: Cell
    hand: Hand
    up: Card
    system: str = ""
    true_count: int | None = None
    missed: MissedHand | None = None
    """The earlier mistake, if this hand is being asked again."""

    @property
    def subject(self) -> Subject:
        return Subject(Kind.HAND, self.cell, self.true_count)

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.missed.hands if self.missed else (self.hand,)

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.cell == INSURANCE:
            return INSURANCE_MOVES
        barred = (self.missed.unaffordable if self.missed else ()) + (Move.SPLIT,) * (self.cell.row.kind != "pair")
        return tuple(
            move for move in hand_moves(self.rules, self.hand, self.up.points, len(self.hands)) if move not in barred
        )

    @property
    def lacks_room(self) -> bool:
        """Whether a split was barred because the shoe had too few cards left."""
        missed = self.missed
        if missed is None or self.cell.row.kind not in ("hard", "soft"):
            return False
        return missed.rules_allowed_a_split and Move.SPLIT not in missed.unaffordable

    @property
    def sight(self) -> Sight:
        return posed_sight(self.rules, self.hands, self.up, self.moves, self.missed.active if self.missed else 0)

    def missed_with(self, wrong: Move, taught: Move, cost: float) -> MissedHand:
        """The hand to ask again after a wrong answer. One that was missed before keeps its first mistake."""
        return self.missed or MissedHand(
            rules=self.rules,
            hands=self.hands,
            active=0,
            up=self.up,
            unaffordable=(),
            taught=taught,
            wrong=wrong,
            cost=cost,
            system=self.system,
            true_count=self.true_count,
        )

    def values_at(self, true_count: int) -> list[Values]:
        """Each move's value for these cards: in an average shoe at that count, and in a fresh one that has it."""
        sight, system = self.sight, SYSTEMS[self.system]
        average = sight._replace(unseen=unseen_at(self.rules, system.tags, sight.unseen, true_count))
        fresh_fits = math.floor(system.true_count(sight.unseen) or 0) == true_count
        return [options(each).values for each in (average, *[sight] * fresh_fits)]


Question = HandQuestion | RunQuestion | CountdownQuestion | RoundsQuestion | TrayQuestion | BetQuestion


def chart_answer(rules: Rules, cell: Cell) -> str:
    return str(Move.DECLINE) if cell == INSURANCE else chart(rules).cells[cell].play


def chart_question(topic: Topic, rules: Rules, cell: Cell, random: Random) -> HandQuestion:
    hand, up = _deal(random.choice(_examples(rules, cell)), cell.up, random)
    return HandQuestion(topic=topic, answer=chart_answer(rules, cell), rules=rules, cell=cell, hand=hand, up=up)


def index_question(topic: Topic, rules: Rules, system: System, play: IndexPlay, random: Random) -> HandQuestion:
    """Ask at a count near the index, preferring cards for which the index's move is also the best."""
    cell = play.cell
    dealt = [] if play.drawn else list(_examples(rules, cell))
    hit_or_stand = {play.below, play.above} == {Move.HIT, Move.STAND} and cell.row.kind != "pair"
    drawn = [hand for hand in _THREE_CARDS if hit_or_stand and row_of(hand, False) == cell.row]
    hands = random.sample(dealt, len(dealt)) + random.sample(drawn, len(drawn))
    doubtful = []
    for count in random.sample(range(play.index - 3, play.index + 3), 6):
        for example in hands:
            hand, up = _deal(example, cell.up, random)
            question = HandQuestion(
                topic=topic,
                answer=str(play.index),
                rules=rules,
                cell=cell,
                hand=hand,
                up=up,
                system=system.key,
                true_count=count,
            )
            counted = counted_move(rules, system.tags, cell, count, question.moves)
            if counted is play.move_at(count):
                if all(best_move(values) is counted for values in question.values_at(count)):
                    return question
                doubtful.append(question)
    return doubtful[0]


def missed_question(topic: Topic, cell: Cell, missed: MissedHand) -> HandQuestion:
    """Ask the very decision that was missed, under the rules that it had."""
    return HandQuestion(
        topic=topic,
        answer="",
        rules=missed.rules,
        cell=cell,
        hand=missed.hands[missed.active],
        up=missed.up,
        system=missed.system,
        true_count=missed.true_count,
        missed=missed,
    )


def _examples(rules: Rules, cell: Cell) -> tuple[Hand, ...]:
    return (_INSURED,) if cell == INSURANCE else chart(rules).cells[cell].examples


def _deal(hand: Hand, up: int, random: Random) -> tuple[Hand, Card]:
    """Deal distinct cards of these values, in any suits and order."""
    deck, cards = random.sample(CARDS, 52), []
    for value in [*random.sample([card.points for card in hand.cards], len(hand.cards)), up]:
        cards.append(next(card for card in deck if card.points == value and card not in cards))
    return Hand(tuple(cards[:-1])), cards[-1]
