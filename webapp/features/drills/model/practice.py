"""Taking a drill. Nothing here touches a table, so no drill can change a bankroll or a shoe."""

from dataclasses import replace
from datetime import datetime
from random import Random

from webapp.coach import bets
from webapp.counting.systems import SYSTEMS
from webapp.features.drills.model import mistakes
from webapp.features.drills.model.full_table import RoundsQuestion
from webapp.features.drills.model.marking import mark
from webapp.features.drills.model.questions import HandQuestion, Question
from webapp.features.drills.model.runs import CountdownQuestion, RunQuestion
from webapp.features.drills.model.sittings import (
    LENGTHS,
    Answer,
    Drill,
    Plan,
    Sitting,
    next_question,
    score,
    seconds_taken,
)
from webapp.features.drills.model.trays import BetQuestion, bet_question
from webapp.player.records import Change, Record
from webapp.player.refusals import ActionRefused, Reason
from webapp.player.school.schedule import Reviews, after_answer
from webapp.player.state import CASINO_TABLE, Player
from webapp.rules import Move
from webapp.rules.penetration import with_a_cut_card


def start(player: Player, plan: Plan, reviews: Reviews, now: datetime, random: Random, may_end: bool = False) -> Change:
    """A sitting that is part of the way through is ended only if the player has said that it `may_end`."""
    system, length = SYSTEMS[plan.system], LENGTHS[plan.drill]
    if plan.drill in (Drill.TRUE, Drill.INDICES) and not system.is_balanced:
        raise ActionRefused(Reason.UNBALANCED_SYSTEM, system=system.name)
    if plan.drill is Drill.BETS:
        if refusal := objection_to_bets(player):
            raise refusal
        assert player.plan is not None
        plan, length = replace(plan, system=player.plan.game.system), max(length, len(player.plan.ramp.steps))
    if plan.drill is Drill.STRATEGY and plan.focus == "mistakes":
        length = min(length, sum(mistakes.waiting(mistakes.standing(reviews, player.rules_in_force)).values()))
        if not length:
            raise ActionRefused(Reason.NO_MISTAKES)
    sitting = Sitting(plan=plan, length=length, question=None, started=now, asked=now)
    if (question := _next_question(player, sitting, reviews, now, random)) is None:
        raise ActionRefused(Reason.NOTHING_TO_PRACTISE)
    earlier = player.sitting if player.sitting and player.sitting.question else None
    if earlier and 0 < len(earlier.answers) < earlier.length and not may_end:
        raise ActionRefused(Reason.SITTING_UNDER_WAY)
    abandoned = _ended(player, earlier, now).records if earlier else ()
    return Change(replace(_remembering(player, plan), sitting=replace(sitting, question=question)), abandoned)


def objection_to_bets(player: Player) -> ActionRefused | None:
    """Under a continuous shuffler the ramp is practised as if the table had a cut card."""
    plan, rules = player.plan, player.rules_in_force[CASINO_TABLE]
    if plan is None:
        return ActionRefused(Reason.NO_RAMP)
    return None if bets.suits(plan, with_a_cut_card(rules)) else ActionRefused(Reason.RAMP_FOR_OTHER_RULES)


def open_question(player: Player) -> tuple[Sitting, Question]:
    sitting = player.sitting
    if sitting is None or sitting.question is None or sitting.answered:
        raise ActionRefused(Reason.NO_QUESTION)
    return sitting, sitting.question


def deal(player: Player, now: datetime) -> Change:
    """Start a countdown's clock, or sweep a round away for whatever follows it."""
    sitting, question = open_question(player)
    match question:
        case CountdownQuestion(begun=False):
            sitting = replace(sitting, question=replace(question, begun=True), asked=now)
        case RoundsQuestion(is_dealing=True):
            asked = now if sitting.plan.pace else sitting.asked
            sitting = replace(sitting, question=replace(question, swept=question.swept + 1), asked=asked)
        case _:
            raise ActionRefused(Reason.NOTHING_TO_DEAL)
    return Change(replace(player, sitting=sitting))


def redeal(player: Player, now: datetime, random: Random) -> Change:
    """For a player who missed the cards. They get new ones, so that none can be counted twice."""
    sitting, question = open_question(player)
    if not isinstance(question, RunQuestion | CountdownQuestion | RoundsQuestion):
        raise ActionRefused(Reason.NOTHING_TO_DEAL)
    fresh = _next_question(player, replace(sitting, question=None), {}, now, random)
    return Change(replace(player, sitting=replace(sitting, question=fresh, asked=now)))


def answer(player: Player, given: str, reviews: Reviews, now: datetime) -> Change:
    """`given` is one of the open question's moves, or a number if it asks for one."""
    sitting, question = open_question(player)
    match question:
        case CountdownQuestion(begun=False) | RoundsQuestion(is_dealing=True):
            raise ActionRefused(Reason.CARDS_TO_COME)
    marked = mark(question, given, SYSTEMS[sitting.plan.system])
    records: tuple[Record, ...] = ()
    table, topic = sitting.plan.table, ""
    if isinstance(question, HandQuestion):
        table, topic = question.topic
        hand = question.missed if marked.correct else question.missed_with(Move(given), Move(marked.right), marked.cost)
        before = reviews.get(question.topic)
        records = (after_answer(before, question.topic, question.answer, hand, marked.correct, now),)
    elif isinstance(question, BetQuestion):
        topic = str(question.step)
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
    sitting = replace(sitting, answered=True, answers=(*sitting.answers, answered))
    if sitting.plan.drill is Drill.COUNTDOWN:
        # At once, so that a best time stands even if the player never asks for the summary.
        records = (score(sitting, now),)
    return Change(replace(player, sitting=sitting), records)


def advance(player: Player, reviews: Reviews, now: datetime, random: Random) -> Change:
    sitting = _under_way(player)
    if not sitting.answered:
        raise ActionRefused(Reason.UNANSWERED)
    more = len(sitting.answers) < sitting.length
    return _gone_on(player, sitting, _next_question(player, sitting, reviews, now, random) if more else None, now)


def advance_as_before(player: Player, reviews: Reviews, now: datetime, random: Random) -> Change:
    """Go on to a hand under the rules of the last one, for a player whose new rules have no chart yet."""
    sitting = _under_way(player)
    assert isinstance(sitting.question, HandQuestion)
    tables = player.rules_in_force | {sitting.question.topic.table: sitting.question.rules}
    return _gone_on(player, sitting, next_question(sitting, tables, reviews, now, random), now)


def finish(player: Player, now: datetime) -> Change:
    return _ended(player, _under_way(player), now)


def _remembering(player: Player, plan: Plan) -> Player:
    match plan.drill:
        case Drill.RUNNING:
            return replace(player, pace=plan.pace, group=plan.group)
        case Drill.ROUNDS:
            return replace(player, round_pace=plan.pace)
        case Drill.TRUE | Drill.BETS:
            return replace(player, ruler=plan.ruler)
        case _:
            return player


def _next_question(
    player: Player, sitting: Sitting, reviews: Reviews, now: datetime, random: Random
) -> Question | None:
    """A bet follows the ramp and the table as they now are, unless the ramp is no longer of the sitting's system."""
    if sitting.plan.drill is not Drill.BETS:
        return next_question(sitting, player.rules_in_force, reviews, now, random)
    plan, game = player.plan, player.tables[CASINO_TABLE].game
    if plan is None or plan.game.system != sitting.plan.system or objection_to_bets(player):
        return None
    asked = [int(answer.topic) for answer in sitting.answers]
    return bet_question(plan, game.rules, game.seating, sitting.plan.ruler, asked, random)


def _under_way(player: Player) -> Sitting:
    if player.sitting is None or player.sitting.question is None:
        raise ActionRefused(Reason.NO_SITTING)
    return player.sitting


def _gone_on(player: Player, sitting: Sitting, question: Question | None, now: datetime) -> Change:
    if question is None:
        return _ended(player, sitting, now)
    return Change(replace(player, sitting=replace(sitting, question=question, asked=now, answered=False)))


def _ended(player: Player, sitting: Sitting, now: datetime) -> Change:
    if not sitting.answers:
        return Change(replace(player, sitting=None))
    records = () if sitting.plan.drill is Drill.COUNTDOWN else (score(sitting, now),)
    return Change(replace(player, sitting=replace(sitting, question=None)), records)
