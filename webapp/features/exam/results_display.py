"""A finished test-out: its scores, its list of errors, and the replay of one."""

from datetime import datetime
from typing import NamedTuple, assert_never

from webapp.coach import display
from webapp.features.exam import errors_text, text
from webapp.features.exam.model.errors import BetError, Error, PlayError, RunningCountError, TrueCountError
from webapp.features.exam.model.exam import Exam
from webapp.features.exam.model.marking import running_count, tray_to_the_half_deck
from webapp.features.exam.model.results import Outcome, PartScore, Result, caused_by, full_cost
from webapp.features.exam.model.terms import Part, Terms, Version
from webapp.features.exam.table_display import Racks, racks
from webapp.features.exam.terms_display import RampView, ramp_view
from webapp.felt import buttons
from webapp.felt.scene import Scene, scene
from webapp.rules import Card
from webapp.rules.deck import cards_dealt
from webapp.rules.sight import Sight, see
from webapp.text import rules
from webapp.text.i18n import Message
from webapp.text.names import SYSTEMS
from webapp.text.numbers import sentences
from webapp.web.links import link


class PastResult(NamedTuple):
    at: datetime
    title: Message
    system: Message | None
    outcome: str
    is_passed: bool
    extent: str
    errors: int
    an_hour: str


class ScoreRow(NamedTuple):
    name: Message
    score: PartScore
    standing: str
    tone: str
    an_hour: str
    drill: str
    """The address at which to practise the part, if it was failed."""


class ErrorRow(NamedTuple):
    number: int
    round: int
    part: Message
    text: str
    cost: str
    cause: int | None
    """The number of the error that it is put down to."""


class ResultView(NamedTuple):
    heading: str
    summary: PastResult
    verdict: str
    rules: str
    table: str
    is_counted: bool
    scores: list[ScoreRow]
    price: str
    errors: list[ErrorRow]
    ramp: RampView | None
    is_own_ramp: bool
    ramps_game: str
    has_missed_hands: bool


class Recount(NamedTuple):
    """The cards since the count was last asked."""

    text: str
    tagged_cards: list[tuple[Card, int]]


class ReplayView(NamedTuple):
    number: int
    total: int
    part: Message
    place: str
    scene: Scene
    racks: Racks | None
    count_then: str
    verdict: display.Verdict
    blame: str
    moves: tuple[buttons.Button, ...]
    recount: Recount | None


def past_result(result: Result) -> PastResult:
    return PastResult(
        at=result.at,
        title=text.VERSIONS[result.version],
        system=SYSTEMS[result.system] if result.version is Version.COUNTER else None,
        outcome=text.outcome(result),
        is_passed=result.outcome is Outcome.PASSED,
        extent=text.extent(result),
        errors=result.errors,
        an_hour=text.chips_lost(result.an_hour(result.cost)),
    )


def result_view(exam: Exam, result: Result, table: str) -> ResultView:
    terms = exam.terms
    return ResultView(
        heading=text.heading(result),
        summary=past_result(result),
        verdict=text.verdict(result),
        rules=rules.in_a_line(terms.rules, seats=terms.seating.others + 1),
        table=text.table(terms.seating),
        is_counted=terms.is_counted,
        scores=[_score_row(score, result, table) for score in result.scores],
        price=text.hourly_price(result),
        errors=[_error_row(exam, place) for place in range(len(exam.errors))],
        ramp=ramp_view(terms),
        is_own_ramp=terms.saved_plan is not None,
        ramps_game=text.ramps_game(terms),
        has_missed_hands=any(isinstance(error, PlayError) for error in exam.errors),
    )


def replay_view(exam: Exam, number: int) -> ReplayView:
    """The table as it lay at one error. `number` counts from 1."""
    terms, error = exam.terms, exam.errors[number - 1]
    sight = see(error.moment.game)
    running, verdict = running_count(terms, sight), _verdict(exam, number - 1, sight)
    return ReplayView(
        number=number,
        total=len(exam.errors),
        part=text.PARTS[error.part],
        place=text.place(error.moment.round, error.moment.shoe if terms.rules.penetration else None),
        scene=scene(sight),
        racks=racks(sight),
        count_then=errors_text.count_then(terms.system, running, sum(sight.unseen)) if terms.is_counted else "",
        verdict=verdict,
        blame="" if error.cause is None else errors_text.put_down_to(exam.errors[error.cause], error.cause + 1),
        moves=buttons.answer_buttons(sight, verdict) if isinstance(error, PlayError) else (),
        recount=_recount(terms, error, running) if isinstance(error, RunningCountError) else None,
    )


def _score_row(score: PartScore, result: Result, table: str) -> ScoreRow:
    is_decided = score.asked and result.outcome in (Outcome.PASSED, Outcome.FAILED)
    return ScoreRow(
        name=text.PARTS[score.part],
        score=score,
        standing=text.standing(score, result),
        tone="bad" if not score.is_passed else "good" if is_decided else "muted",
        an_hour=text.chips_lost(result.an_hour(score.cost)),
        drill="" if score.is_passed else _drill_address(score.part, result.system, table),
    )


def _drill_address(part: Part, system: str, table: str) -> str:
    """Where to practise a part. The path offers missed hands first, and a counting part has the name of its drill."""
    if part is Part.STRATEGY:
        return link("train.show")
    return link("drills.counting", at=table, system=system, _anchor=part.value)


def _error_row(exam: Exam, place: int) -> ErrorRow:
    error = exam.errors[place]
    return ErrorRow(
        number=place + 1,
        round=error.moment.round,
        part=text.PARTS[error.part],
        text=errors_text.in_a_line(error, running_count(exam.terms, see(error.moment.game))),
        cost=text.chips_lost(full_cost(exam.errors, place)),
        cause=None if error.cause is None else error.cause + 1,
    )


def _verdict(exam: Exam, place: int, sight: Sight) -> display.Verdict:
    error: Error = exam.errors[place]
    led_to = errors_text.consequences(caused_by(exam.errors, place))
    match error:
        case PlayError(rule=rule):
            said = display.verdict(error.decision, sight.rules, posed=True)
            return said._replace(text=sentences(said.text, errors_text.index_rule(rule) if rule else ""))
        case BetError():
            explanation = errors_text.bet(error)
        case RunningCountError():
            explanation = sentences(errors_text.running_count(error, running_count(exam.terms, sight)), led_to)
        case TrueCountError():
            decks_left = sight.rules.decks - tray_to_the_half_deck(sight) / 52
            explanation = sentences(errors_text.true_count(error, decks_left), led_to)
        case _:
            assert_never(error)
    return display.Verdict(correct=False, cost=error.cost, text=explanation)


def _recount(terms: Terms, error: RunningCountError, running: int) -> Recount:
    deck = error.moment.game.deck
    cards = [(card, terms.system.count([card])) for card in (cards_dealt(deck, error.since) if deck else ())]
    added, taken = sum([tag for _, tag in cards if tag > 0]), -sum([tag for _, tag in cards if tag < 0])
    return Recount(errors_text.cards_since(running - added + taken, not error.since, added, taken), cards)
