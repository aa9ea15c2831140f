"""Simulated players. They keep their own count from the cards shown, and judge the decks by the tray."""

from dataclasses import dataclass, field

from webapp.coach.syllabus import index_topics
from webapp.coach.verdicts import cell_of
from webapp.computed import basic_move, deciding_play
from webapp.features.exam.model import exam as exams
from webapp.features.exam.model.terms import Part, Terms
from webapp.rules import Move
from webapp.rules.events import CardDealt, HoleTurned
from webapp.rules.sight import see
from webapp.rules.tables import deck_size


@dataclass
class Counter:
    """Perfect, with the drilled indices and no more. A faulty one overrides one method."""

    terms: Terms
    running: int = 0
    counted: tuple = field(default=(), repr=False)

    def watch(self, exam):
        game = exam.game
        if game.deck is None:
            self.running = self.terms.system.starting_count(self.terms.rules)
        elif game.events and self.counted != (moment := (exam.rounds, game.deck.dealt, game.phase, game.events)):
            self.counted = moment
            cards = [event.card for event in game.events if isinstance(event, CardDealt | HoleTurned) and event.card]
            self.running += self.count(exam, cards)

    def count(self, exam, cards):
        return self.terms.system.count(cards)

    def true_count(self, sight):
        if not self.terms.has_true_count:
            return self.running
        half_decks = max(1, int(2 * sight.rules.decks - 2 * sight.discards / deck_size(sight.rules) + 0.5))
        return int(2 * self.running // half_decks)

    def said_true_count(self, sight):
        return self.true_count(sight)

    def bet(self, sight):
        return self.terms.ramp.bet_at(self.true_count(sight)) if self.terms.is_counted else self.terms.seating.min_bet

    def chart_move(self, sight):
        return basic_move(sight.rules, cell_of(sight), sight.legal_moves)

    def move(self, sight):
        if Part.INDICES in self.terms.parts:
            system, count = self.terms.system, self.true_count(sight)
            drilled = index_topics(sight.rules, system, self.terms.indices).values()
            play = deciding_play(sight.rules, system, cell_of(sight), count, sight.legal_moves, self.terms.indices)
            if play in drilled:
                return play.above if count >= play.index else play.below
            basic = self.chart_move(sight)
            for play in drilled:
                due, other = (play.above, play.below) if count >= play.index else (play.below, play.above)
                if play.cell == cell_of(sight) and other is basic and due in sight.legal_moves:
                    return due
        return self.chart_move(sight)

    def choose(self, exam):
        """What to do next, and its value."""
        self.watch(exam)
        sight = see(exam.game)
        if exam.question:
            return exam.question, self.running if exam.question is Part.RUNNING else self.said_true_count(sight)
        return ("move", self.move(sight)) if sight.phase.is_open else ("bet", self.bet(sight))


class SlipsOnce(Counter):
    def count(self, exam, cards):
        is_now = exam.rounds == 2 and see(exam.game).last_move is Move.DEAL
        return super().count(exam, cards) + 12 * is_now


class KeepsSlipping(Counter):
    def count(self, exam, cards):
        return super().count(exam, cards) + (see(exam.game).last_move is Move.DEAL)


class MisstatesTheTrueCount(Counter):
    def said_true_count(self, sight):
        return self.true_count(sight) + 20


class BetsFlat(Counter):
    def bet(self, sight):
        return self.terms.lowest_bet


class KnowsNoIndices(Counter):
    def move(self, sight):
        return self.chart_move(sight)


class HitsHard17And18(Counter):
    def move(self, sight):
        is_tempted = Move.HIT in sight.legal_moves and cell_of(sight).row[:2] in (("hard", 17), ("hard", 18))
        return Move.HIT if is_tempted else super().move(sight)


_STEPS = {
    Part.RUNNING: exams.give_running_count,
    Part.TRUE: lambda exam, count: exams.give_true_count(exam, float(count)),
    "move": exams.play,
    "bet": exams.deal,
}


def steps(candidate, seed):
    """The test at each step, to its end."""
    exam = exams.begin(candidate.terms, seed)
    yield exam
    while not exam.is_over:
        kind, value = candidate.choose(exam)
        yield (exam := _STEPS[kind](exam, value))


def taken_by(candidate, seed):
    *_, last = steps(candidate, seed)
    return last
