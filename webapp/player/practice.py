"""Taking a drill. Nothing here touches a table, so no drill can change a bankroll or a shoe."""

from dataclasses import replace
from datetime import datetime
from random import Random

from webapp.player.records import Change, Record
from webapp.player.refusals import ActionRefused, Reason
from webapp.player.state import Player
from webapp.training import mistakes
from webapp.training.counting import SYSTEMS
from webapp.training.marking import mark
from webapp.training.questions import HandQuestion, Question
from webapp.training.schedule import Reviews, reviewed
from webapp.training.sittings import (
    LENGTHS,
    Answer,
    Drill,
    Plan,
    Sitting,
    next_question,
    score,
    seconds_taken,
)


def start(player: Player, plan: Plan, reviews: Reviews, now: datetime, random: Random) -> Change:
    system, length = SYSTEMS[plan.system], LENGTHS[plan.drill]
    if plan.drill in (Drill.TRUE, Drill.INDICES) and not system.is_balanced:
        raise ActionRefused(Reason.UNBALANCED_SYSTEM, system=system.name)
    if plan.drill is Drill.STRATEGY and plan.focus == "mistakes":
        length = min(length, len(mistakes.waiting(mistakes.standing(reviews, player.rules_in_force))))
        if not length:
            raise ActionRefused(Reason.NO_MISTAKES)
    sitting = Sitting(plan=plan, length=length, question=None, started=now, asked=now)
    if (question := next_question(sitting, player.rules_in_force, reviews, now, random)) is None:
        raise ActionRefused(Reason.NOTHING_TO_PRACTISE)
    if plan.drill is Drill.RUNNING:
        player = replace(player, pace=plan.pace, group=plan.group)
    abandoned = _ended(player, player.sitting, now).records if player.sitting and player.sitting.question else ()
    return Change(replace(player, sitting=replace(sitting, question=question)), abandoned)


def open_question(player: Player) -> tuple[Sitting, Question]:
    sitting = player.sitting
    if sitting is None or sitting.question is None or sitting.answered:
        raise ActionRefused(Reason.NO_QUESTION)
    return sitting, sitting.question


def answer(player: Player, given: str, reviews: Reviews, now: datetime) -> Change:
    """`given` is one of the open question's moves, or a number if it asks for one."""
    sitting, question = open_question(player)
    marked = mark(question, given, SYSTEMS[sitting.plan.system])
    records: tuple[Record, ...] = ()
    table, topic = sitting.plan.table, ""
    if isinstance(question, HandQuestion):
        table, topic = question.topic
        review = reviewed(reviews.get(question.topic), question.topic, question.answer, marked.correct, now)
        records = (review if marked.correct else replace(review, hand=question.missed),)
    answered = Answer(
        subject=question.subject,
        table=table,
        topic=topic,
        given=given,
        right=marked.right,
        correct=marked.correct,
        cost=marked.cost,
        seconds=seconds_taken(sitting, now),
    )
    return Change(
        replace(player, sitting=replace(sitting, answered=True, answers=(*sitting.answers, answered))), records
    )


def advance(player: Player, reviews: Reviews, now: datetime, random: Random) -> Change:
    sitting = _under_way(player)
    if not sitting.answered:
        raise ActionRefused(Reason.UNANSWERED)
    more = len(sitting.answers) < sitting.length
    question = next_question(sitting, player.rules_in_force, reviews, now, random) if more else None
    if question is None:
        return _ended(player, sitting, now)
    return Change(replace(player, sitting=replace(sitting, question=question, asked=now, answered=False)))


def finish(player: Player, now: datetime) -> Change:
    return _ended(player, _under_way(player), now)


def _under_way(player: Player) -> Sitting:
    if player.sitting is None or player.sitting.question is None:
        raise ActionRefused(Reason.NO_SITTING)
    return player.sitting


def _ended(player: Player, sitting: Sitting, now: datetime) -> Change:
    if not sitting.answers:
        return Change(replace(player, sitting=None))
    return Change(replace(player, sitting=replace(sitting, question=None)), (score(sitting, now),))
