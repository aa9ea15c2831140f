"""Taking a drill. Nothing here touches a table, so no drill can change a bankroll or a shoe."""

from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import NamedTuple

from webapp.coach import bets
from webapp.counting.systems import SYSTEMS, system_named
from webapp.features.drills.model import mistakes
from webapp.features.drills.model.full_table import RoundsQuestion
from webapp.features.drills.model.marking import mark
from webapp.features.drills.model.questions import HandQuestion, Question
from webapp.features.drills.model.refusals import Refusal
from webapp.features.drills.model.runs import CountdownQuestion, RunQuestion
from webapp.features.drills.model.sittings import (
    LENGTHS,
    Answer,
    Drill,
    Plan,
    Sitting,
    known,
    next_question,
    score,
    seconds_taken,
)
from webapp.features.drills.model.trays import BetQuestion, bet_question
from webapp.player.records import Record
from webapp.player.refusals import ActionRefused
from webapp.player.school.schedule import Reviews, after_answer
from webapp.player.state import CASINO_TABLE, Player
from webapp.rules import Move
from webapp.rules.penetration import with_a_cut_card
from webapp.text import names


@dataclass(frozen=True, slots=True, kw_only=True)
class Drills:
    """A player's latest sitting, and the settings that they last chose."""

    sitting: Sitting | None = None
    pace: int = 1500
    """The pace of the running-count drill."""
    group: int = 1
    """How many cards the running-count drill shows at a time."""
    round_pace: int = 1000
    """The pace of the full-table drill."""
    ruler: bool = False
    """Whether a drill's tray has its ruler before the answer."""

    @property
    def under_way(self) -> Sitting | None:
        """The sitting, unless it has ended."""
        return self.sitting if self.sitting and self.sitting.question else None


class Update(NamedTuple):
    """The next state of the drills, and the scores and reviews to store with it."""

    drills: Drills
    records: tuple[Record, ...] = ()


def start(
    drills: Drills, player: Player, plan: Plan, reviews: Reviews, now: datetime, random: Random, may_end: bool = False
) -> Update:
    """Start a sitting. One that is part of the way through is ended only if the player has said that it `may_end`."""
    length = LENGTHS[plan.drill]
    if refusal := objection_to(plan, player):
        raise refusal
    if plan.drill is Drill.BETS:
        assert player.plan is not None
        plan, length = replace(plan, system=player.plan.game.system), max(length, len(player.plan.ramp.steps))
    if plan.drill is Drill.STRATEGY and plan.focus == "mistakes":
        length = min(length, sum(mistakes.waiting(mistakes.standing(reviews, player.rules_in_force)).values()))
        if not length:
            raise ActionRefused(Refusal.NO_MISTAKES)
    sitting = Sitting(plan=plan, length=length, question=None, started=now, asked=now)
    if (question := _next_question(player, sitting, reviews, now, random)) is None:
        raise ActionRefused(Refusal.NOTHING_TO_PRACTISE)
    earlier = drills.under_way
    if earlier and 0 < len(earlier.answers) < earlier.length and not may_end:
        raise ActionRefused(Refusal.SITTING_UNDER_WAY)
    abandoned = finish(drills, now).records if earlier else ()
    return Update(replace(_with_settings_of(plan, drills), sitting=replace(sitting, question=question)), abandoned)


def objection_to(plan: Plan, player: Player) -> ActionRefused | None:
    """Why the player's table or ramp rules out a counting drill, if it does."""
    rules, system = player.rules_in_force[plan.table], system_named(plan.system)
    if plan.drill is Drill.TRUE and not system.is_balanced(rules):
        if any(other.is_balanced(rules) for other in SYSTEMS.values()):
            return ActionRefused(Refusal.UNBALANCED_SYSTEM, system=names.system_name(system.key))
        return ActionRefused(Refusal.UNBALANCED_GAME, game=str(names.GAMES[rules.game]))
    return objection_to_bets(player) if plan.drill is Drill.BETS else None


def objection_to_bets(player: Player) -> ActionRefused | None:
    """Why the player cannot take the bet drill, if so. A continuous shuffler is practised as if it had a cut card."""
    plan, rules = player.plan, player.rules_in_force[CASINO_TABLE]
    if plan is None:
        return ActionRefused(Refusal.NO_RAMP)
    return None if bets.suits(plan, with_a_cut_card(rules)) else ActionRefused(Refusal.RAMP_FOR_OTHER_RULES)


def open_question(drills: Drills) -> tuple[Sitting, Question]:
    sitting = drills.sitting
    if sitting is None or sitting.question is None or sitting.answered:
        raise ActionRefused(Refusal.NO_QUESTION)
    return sitting, sitting.question


def deal(drills: Drills, now: datetime) -> Update:
    """Start a countdown's clock, or sweep a round away for whatever follows it."""
    sitting, question = open_question(drills)
    match question:
        case CountdownQuestion(begun=False):
            sitting = replace(sitting, question=replace(question, begun=True), asked=now)
        case RoundsQuestion(is_dealing=True):
            asked = now if sitting.plan.pace else sitting.asked
            sitting = replace(sitting, question=replace(question, swept=question.swept + 1), asked=asked)
        case _:
            raise ActionRefused(Refusal.NOTHING_TO_DEAL)
    return Update(replace(drills, sitting=sitting))


def redeal(drills: Drills, player: Player, now: datetime, random: Random) -> Update:
    """Deal again to a player who missed the cards. They get new ones, so that none can be counted twice."""
    sitting, question = open_question(drills)
    if not isinstance(question, RunQuestion | CountdownQuestion | RoundsQuestion):
        raise ActionRefused(Refusal.NOTHING_TO_DEAL)
    fresh = _next_question(player, replace(sitting, question=None), {}, now, random)
    return Update(replace(drills, sitting=replace(sitting, question=fresh, asked=now)))


def answer(drills: Drills, given: str, reviews: Reviews, now: datetime) -> Update:
    """Answer the open question. `given` is one of its moves, or a number if it asks for one."""
    sitting, question = open_question(drills)
    match question:
        case CountdownQuestion(begun=False) | RoundsQuestion(is_dealing=True):
            raise ActionRefused(Refusal.CARDS_TO_COME)
    marked = mark(question, given, system_named(sitting.plan.system))
    records: tuple[Record, ...] = ()
    table, topic = sitting.plan.table, ""
    if isinstance(question, HandQuestion):
        table, topic = question.topic
        hand = question.missed if marked.correct else question.missed_with(Move(given), Move(marked.right), marked.cost)
        before = known(reviews, {question.topic: question.answer}).get(question.topic)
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
        # It is scored at once, so that a best time stands even if the player never asks for the summary.
        records = (score(sitting, now),)
    return Update(replace(drills, sitting=sitting), records)


def advance(drills: Drills, player: Player, reviews: Reviews, now: datetime, random: Random) -> Update:
    sitting = _under_way(drills)
    if not sitting.answered:
        raise ActionRefused(Refusal.UNANSWERED)
    more = len(sitting.answers) < sitting.length
    return _ask(drills, _next_question(player, sitting, reviews, now, random) if more else None, now)


def advance_as_before(drills: Drills, player: Player, reviews: Reviews, now: datetime, random: Random) -> Update:
    """Go on to a hand under the rules of the last one, for a player whose new rules have no chart yet."""
    sitting = _under_way(drills)
    assert isinstance(sitting.question, HandQuestion)
    tables = player.rules_in_force | {sitting.question.topic.table: sitting.question.rules}
    return _ask(drills, next_question(sitting, tables, player.index_sets, reviews, now, random), now)


def finish(drills: Drills, now: datetime) -> Update:
    sitting = _under_way(drills)
    if not sitting.answers:
        return Update(replace(drills, sitting=None))
    records = () if sitting.plan.drill is Drill.COUNTDOWN else (score(sitting, now),)
    return Update(replace(drills, sitting=replace(sitting, question=None)), records)


def _with_settings_of(plan: Plan, drills: Drills) -> Drills:
    match plan.drill:
        case Drill.RUNNING:
            return replace(drills, pace=plan.pace, group=plan.group)
        case Drill.ROUNDS:
            return replace(drills, round_pace=plan.pace)
        case Drill.TRUE | Drill.BETS:
            return replace(drills, ruler=plan.ruler)
        case _:
            return drills


def _next_question(
    player: Player, sitting: Sitting, reviews: Reviews, now: datetime, random: Random
) -> Question | None:
    """A bet follows the ramp and the table as they now are, unless the ramp is no longer of the sitting's system."""
    if sitting.plan.drill is not Drill.BETS:
        return next_question(sitting, player.rules_in_force, player.index_sets, reviews, now, random)
    plan, game = player.plan, player.tables[CASINO_TABLE].game
    if plan is None or plan.game.system != sitting.plan.system or objection_to_bets(player):
        return None
    asked = [int(answer.topic) for answer in sitting.answers]
    return bet_question(plan, game.rules, game.seating, sitting.plan.ruler, asked, random)


def _under_way(drills: Drills) -> Sitting:
    if drills.under_way is None:
        raise ActionRefused(Refusal.NO_SITTING)
    return drills.under_way


def _ask(drills: Drills, question: Question | None, now: datetime) -> Update:
    """Put the next question, or end the sitting if there is none."""
    if question is None:
        return finish(drills, now)
    return Update(replace(drills, sitting=replace(_under_way(drills), question=question, asked=now, answered=False)))
