"""A player's test-outs."""

from dataclasses import replace
from typing import assert_never

from webapp.counting.systems import SYSTEMS
from webapp.features.exam import shapes
from webapp.features.exam.model.attempts import Exams
from webapp.features.exam.model.errors import (
    BetError,
    Error,
    IndexRule,
    Moment,
    PlayError,
    RunningCountError,
    TrueCountError,
)
from webapp.features.exam.model.exam import Exam
from webapp.features.exam.model.results import Outcome, PartScore, Result
from webapp.features.exam.model.terms import Part, Terms, Version
from webapp.rules import Chips, Move
from webapp.store.courses import Course
from webapp.store.mapping.games import dump_decision, dump_game, dump_rules, load_decision, load_game, load_rules
from webapp.store.mapping.plans import dump_plan, load_plan
from webapp.store.mapping.stakes import dump_seating, load_seating


def _dump_exams(exams: Exams) -> shapes.Exams:
    return shapes.Exams(
        under_way=_dump_exam(exams.under_way) if exams.under_way else None,
        last=_dump_exam(exams.last) if exams.last else None,
        results=[_dump_result(result) for result in exams.results],
        passed=sorted(exams.passed),
    )


def _load_exams(stored: shapes.Exams) -> Exams:
    if stored.last and not stored.results:
        raise ValueError("a finished test without its result")
    return Exams(
        under_way=_load_exam(stored.under_way) if stored.under_way else None,
        last=_load_exam(stored.last) if stored.last else None,
        results=tuple([_load_result(result) for result in stored.results]),
        passed=frozenset(map(Version, stored.passed)),
    )


EXAMS = Course("test-out", Exams(), shapes.Exams, _dump_exams, _load_exams)


def _dump_exam(exam: Exam) -> shapes.Exam:
    return shapes.Exam(
        terms=_dump_terms(exam.terms),
        seed=exam.seed,
        game=dump_game(exam.game),
        shoes=exam.shoes,
        rounds=exam.rounds,
        rounds_in_shoe=exam.rounds_in_shoe,
        staked_tenths=exam.staked.tenths,
        question=exam.question,
        drift=exam.drift,
        counted_to=exam.counted_to,
        counted_round=exam.counted_round,
        asked={part.value: count for part, count in exam.asked.items()},
        errors=[_dump_error(error) for error in exam.errors],
        is_over=exam.is_over,
    )


def _load_exam(stored: shapes.Exam) -> Exam:
    if any(error.cause not in (None, *range(len(stored.errors))) for error in stored.errors):
        raise ValueError("an error whose cause is missing")
    return Exam(
        terms=_load_terms(stored.terms),
        seed=stored.seed,
        game=load_game(stored.game),
        shoes=stored.shoes,
        rounds=stored.rounds,
        rounds_in_shoe=stored.rounds_in_shoe,
        staked=Chips(stored.staked_tenths),
        question=Part(stored.question) if stored.question else None,
        drift=stored.drift,
        counted_to=stored.counted_to,
        counted_round=stored.counted_round,
        asked={Part(part): count for part, count in stored.asked.items()},
        errors=tuple([_load_error(error) for error in stored.errors]),
        is_over=stored.is_over,
    )


def _dump_terms(terms: Terms) -> shapes.ExamTerms:
    return shapes.ExamTerms(
        version=terms.version,
        rules=dump_rules(terms.rules),
        seating=dump_seating(terms.seating),
        system=terms.system.key,
        saved_plan=dump_plan(terms.saved_plan) if terms.saved_plan else None,
        length=terms.length,
    )


def _load_terms(stored: shapes.ExamTerms) -> Terms:
    return Terms(
        version=Version(stored.version),
        rules=load_rules(stored.rules),
        seating=load_seating(stored.seating),
        system=SYSTEMS[stored.system],
        saved_plan=load_plan(stored.saved_plan) if stored.saved_plan else None,
        length=stored.length,
    )


def _dump_error(error: Error) -> shapes.ExamError:
    return shapes.ExamError(
        part=error.part,
        shoe=error.moment.shoe,
        round=error.moment.round,
        game=dump_game(error.moment.game),
        cost=error.cost,
        cause=error.cause,
        detail=_dump_detail(error),
    )


def _dump_detail(error: Error) -> shapes.Detail:
    match error:
        case PlayError(rule=rule):
            return shapes.PlayDetail(
                dump_decision(error.decision), (rule.at_count, rule.below, rule.above) if rule else None
            )
        case BetError():
            return shapes.BetDetail(error.placed.tenths, error.planned.tenths, error.at_count)
        case RunningCountError():
            return shapes.RunningCountDetail(error.given, error.drift, error.since)
        case TrueCountError():
            return shapes.TrueCountDetail(error.given, error.running)
        case _:
            assert_never(error)


def _load_error(stored: shapes.ExamError) -> Error:
    moment = Moment(stored.shoe, stored.round, load_game(stored.game))
    return replace(_load_detail(stored.detail, Part(stored.part), moment), cost=stored.cost, cause=stored.cause)


def _load_detail(stored: shapes.Detail, part: Part, moment: Moment) -> Error:
    match stored:
        case shapes.PlayDetail(rule=rule):
            index_rule = IndexRule(rule[0], Move(rule[1]), Move(rule[2])) if rule else None
            return PlayError(part=part, moment=moment, decision=load_decision(stored.decision), rule=index_rule)
        case shapes.BetDetail():
            placed, planned = Chips(stored.placed_tenths), Chips(stored.planned_tenths)
            return BetError(part=part, moment=moment, placed=placed, planned=planned, at_count=stored.at_count)
        case shapes.RunningCountDetail():
            return RunningCountError(
                part=part, moment=moment, given=stored.given, drift=stored.drift, since=stored.since
            )
        case shapes.TrueCountDetail():
            return TrueCountError(part=part, moment=moment, given=stored.given, running=stored.running)
        case _:
            assert_never(stored)


def _dump_result(result: Result) -> shapes.ExamResult:
    return shapes.ExamResult(
        version=result.version,
        outcome=result.outcome,
        at=result.at,
        rules=dump_rules(result.rules),
        others=result.others,
        system=result.system,
        rounds=result.rounds,
        shoes=result.shoes,
        staked_tenths=result.staked.tenths,
        scores=[
            shapes.PartScore(each.part, each.asked, each.errors, each.allowed, each.cost) for each in result.scores
        ],
    )


def _load_result(stored: shapes.ExamResult) -> Result:
    return Result(
        version=Version(stored.version),
        outcome=Outcome(stored.outcome),
        at=stored.at,
        rules=load_rules(stored.rules),
        others=stored.others,
        system=SYSTEMS[stored.system].key,
        rounds=stored.rounds,
        shoes=stored.shoes,
        staked=Chips(stored.staked_tenths),
        scores=tuple(
            [PartScore(Part(each.part), each.asked, each.errors, each.allowed, each.cost) for each in stored.scores]
        ),
    )
