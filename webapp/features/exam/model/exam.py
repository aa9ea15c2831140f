"""A test from its first deal to its last question. It has a shoe and chips of its own.

Nobody is told of a slip in the running count, so it is carried on: later answers are marked from the last one given,
and a bet or a move that was right by the player's own count is put down to the slip.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from random import Random

from webapp.coach.other_players import by_the_chart
from webapp.coach.syllabus import index_topics
from webapp.features.exam.model import marking
from webapp.features.exam.model.errors import Error, Moment, PlayError, RunningCountError, TrueCountError
from webapp.features.exam.model.marking import Marked
from webapp.features.exam.model.results import Outcome, Result, scores
from webapp.features.exam.model.shoes import shoe_for
from webapp.features.exam.model.terms import ENOUGH_QUESTIONS, MOST_ERRORS, Part, Terms
from webapp.player.school.recording import misses
from webapp.player.school.schedule import Miss
from webapp.player.state import CASINO_TABLE
from webapp.rules import Chips, Game, Move, Rules
from webapp.rules.bets import Wager, check_wager
from webapp.rules.engine import advance
from webapp.rules.money import NOTHING
from webapp.rules.moves import MOST_DOUBLES
from webapp.rules.sight import see
from webapp.rules.state import Phase

_CHANCE_OF_A_QUESTION = 0.2
_GRADUAL_SLIP = 10
"""A count that has strayed no further than this may have gone a point at a time, through every count between."""
_BUY_IN = 20
"""The chips that a test starts with, and adds when they run low, in maximum bets."""
_MOST_HANDS, _SPARE_BETS = 4, 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Exam:
    terms: Terms
    seed: str
    """Fixes every shoe and when the count is asked, so that trying again changes neither. No page shows it."""
    game: Game
    shoes: int = 0
    rounds: int = 0
    rounds_in_shoe: int = 0
    staked: Chips = NOTHING
    question: Part | None = None
    """The count that must be given before the next deal."""
    drift: float = 0
    """How far out the last running count given in this shoe was."""
    counted_to: int = 0
    """How many cards had been dealt then."""
    counted_round: int = 0
    """The round after which the count was last given."""
    asked: Mapping[Part, int] = field(default_factory=dict)
    errors: tuple[Error, ...] = ()
    is_over: bool = False

    @property
    def moment(self) -> Moment:
        return Moment(self.shoes, self.rounds, replace(self.game, events=()))

    @property
    def is_in_an_extra_shoe(self) -> bool:
        """Whether the shoe was begun past the test's length, for a part that has had too few questions."""
        return self.rounds - self.rounds_in_shoe >= self.terms.length

    @property
    def said_running(self) -> float:
        """The running count that the player has just given, while the true count is being asked."""
        return self.terms.system.running_count(see(self.game)) + self.drift


def begin(terms: Terms, seed: str) -> Exam:
    """Start a test. The ramp's edges and the indices can take seconds, so they are fetched before any hand."""
    if Part.BETS in terms.parts:
        terms.plan()
    if Part.INDICES in terms.parts:
        index_topics(terms.rules, terms.system, terms.indices)
    first_offered = Wager((terms.lowest_bet if terms.is_counted else terms.seating.min_bet,))
    game = Game(terms.rules, bankroll=terms.seating.max_bet * _BUY_IN, seating=terms.seating, wager=first_offered)
    return Exam(terms=terms, seed=seed, game=game)


def deal(exam: Exam, bet: Chips) -> Exam:
    terms, game, wager = exam.terms, exam.game, Wager((bet,))
    while game.bankroll < min(bet, terms.seating.max_bet) * _bets_in_hand(terms.rules):
        game = replace(game, bankroll=game.bankroll + terms.seating.max_bet * _BUY_IN)
    check_wager(terms.rules, terms.seating, wager, game.bankroll)
    if game.needs_shuffle:
        game = replace(game, deck=None)
        exam = replace(exam, shoes=exam.shoes + 1, rounds_in_shoe=0, drift=0, counted_to=0)
    exam = replace(
        exam, game=game, rounds=exam.rounds + 1, rounds_in_shoe=exam.rounds_in_shoe + 1, staked=exam.staked + bet
    )
    exam = _with_mark(exam, marking.mark_bet(terms, exam.moment, bet))
    if game.deck is None:
        game = replace(game, deck=shoe_for(terms, exam.seed, exam.shoes, exam.is_in_an_extra_shoe))
    return _after_move(exam, advance(game, Move.DEAL, wager, partial(by_the_chart, terms.rules)))


def play(exam: Exam, move: Move) -> Exam:
    game = advance(exam.game, move, strategy=partial(by_the_chart, exam.terms.rules))
    return _after_move(_with_mark(exam, marking.mark_move(exam.terms, exam.moment, move)), game)


def give_running_count(exam: Exam, given: float) -> Exam:
    terms, moment = exam.terms, exam.moment
    assert moment.game.deck is not None
    drift = given - terms.system.running_count(see(moment.game))
    if drift in (0, exam.drift):
        exam = _with_mark(exam, Marked(Part.RUNNING))
    else:
        slip = RunningCountError(part=Part.RUNNING, moment=moment, given=given, drift=exam.drift, since=exam.counted_to)
        exam = _with_mark(_blame_on_new_slip(exam, drift), Marked(Part.RUNNING, slip))
    exam = replace(exam, game=moment.game, drift=drift, counted_to=moment.game.deck.dealt, counted_round=exam.rounds)
    return replace(exam, question=Part.TRUE) if Part.TRUE in terms.parts else _after_questions(exam)


def give_true_count(exam: Exam, given: float) -> Exam:
    running = exam.said_running
    error = TrueCountError(part=Part.TRUE, moment=exam.moment, given=given, running=running)
    is_right = marking.is_true_count(see(exam.game), running, given)
    return _after_questions(_with_mark(exam, Marked(Part.TRUE, None if is_right else error)))


def result(exam: Exam, now: datetime) -> Result:
    """Score a test as it stands. One that is not over has been given up."""
    terms, parts = exam.terms, scores(exam.terms, exam.asked, exam.errors)
    if not exam.is_over:
        outcome = Outcome.GIVEN_UP
    elif _has_too_many_errors(exam):
        outcome = Outcome.STOPPED
    else:
        outcome = Outcome.PASSED if all(score.is_passed for score in parts) else Outcome.FAILED
    return Result(
        version=terms.version,
        outcome=outcome,
        at=now,
        rules=terms.rules,
        others=terms.seating.others,
        system=terms.system.key,
        rounds=exam.rounds,
        shoes=exam.shoes,
        staked=exam.staked,
        scores=parts,
    )


def missed_hands(exam: Exam, now: datetime) -> list[Miss]:
    """The misplayed hands, for the trainer to ask again."""
    return [
        miss
        for error in exam.errors
        if isinstance(error, PlayError)
        for miss in misses(
            CASINO_TABLE, see(error.moment.game), error.decision, exam.terms.system, now, exam.terms.indices
        )
    ]


def _bets_in_hand(rules: Rules) -> int:
    """More first bets than every split, double and insurance could take, so that chips never limit a move."""
    return (_MOST_HANDS << (MOST_DOUBLES if rules.redouble else 1)) + _SPARE_BETS


def _after_move(exam: Exam, game: Game) -> Exam:
    exam = replace(exam, game=game)
    if game.phase is not Phase.OVER:
        return exam
    if not exam.terms.is_counted:
        return replace(exam, is_over=_has_ended(exam))
    is_drawn = Random(f"{exam.seed}:{exam.rounds}").random() < _CHANCE_OF_A_QUESTION
    is_asked = is_drawn or game.needs_shuffle or _has_ended(exam)
    return replace(exam, question=Part.RUNNING if is_asked else None)


def _after_questions(exam: Exam) -> Exam:
    """End the test, or make ready for a bet. A finished shoe leaves the tray, since the next bet is on a new one."""
    is_over, game = _has_ended(exam), exam.game
    game = replace(game, deck=None) if game.needs_shuffle and not is_over else game
    return replace(exam, game=game, question=None, is_over=is_over)


def _has_ended(exam: Exam) -> bool:
    terms = exam.terms
    if _has_too_many_errors(exam) or exam.rounds >= terms.most_rounds:
        return True
    has_run_its_length = exam.is_in_an_extra_shoe or (exam.game.needs_shuffle and exam.rounds >= terms.length)
    return has_run_its_length and all(exam.asked.get(part, 0) >= ENOUGH_QUESTIONS for part in terms.parts)


def _has_too_many_errors(exam: Exam) -> bool:
    return sum([error.cause is None for error in exam.errors]) >= MOST_ERRORS


def _with_mark(exam: Exam, marked: Marked) -> Exam:
    part, error = marked
    if part is None:
        return exam
    errors = (*exam.errors, replace(error, cause=_known_cause(exam, error))) if error else exam.errors
    return replace(exam, asked={**exam.asked, part: exam.asked.get(part, 0) + 1}, errors=errors)


def _known_cause(exam: Exam, error: Error) -> int | None:
    """The index of the wrong count that explains `error`: a slip still carried, or a true count just given."""
    in_shoe = [(place, each) for place, each in enumerate(exam.errors) if each.moment.shoe == exam.shoes]
    if exam.drift and marking.follows_from_running_count(exam.terms, error, [exam.drift]):
        return max(place for place, each in in_shoe if isinstance(each, RunningCountError))
    for place, each in in_shoe:
        is_fresh = each.moment.round == exam.rounds - 1
        if is_fresh and isinstance(each, TrueCountError):
            return place if marking.follows_from_true_count(exam.terms, error, each.given) else None
    return None


def _blame_on_new_slip(exam: Exam, drift: float) -> Exam:
    """Put errors made since the last question down to the slip just found, where it explains them."""
    (lowest, highest), step = sorted((exam.drift, drift)), exam.terms.system.step
    between = [lowest + step * number for number in range(round((highest - lowest) / step) + 1)]
    drifts = between if highest - lowest <= _GRADUAL_SLIP else [drift]

    def is_explained(error: Error) -> bool:
        # Before a shoe's first card there is nothing to miscount.
        is_since = error.moment.round > exam.counted_round and error.moment.game.deck is not None
        return is_since and error.cause is None and marking.follows_from_running_count(exam.terms, error, drifts)

    slip = len(exam.errors)
    return replace(
        exam, errors=tuple([replace(each, cause=slip) if is_explained(each) else each for each in exam.errors])
    )
