"""A sitting: a fixed number of questions from one drill, then a summary."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from random import Random

from webapp.coach.index_sets import IndexSets, indices_for
from webapp.coach.syllabus import can_ask, cell_of, cells_in, index_topics, system_of
from webapp.counting.systems import system_named
from webapp.features.drills.model import full_table, mistakes, questions, runs, trays
from webapp.features.drills.model.full_table import RoundsQuestion
from webapp.features.drills.model.questions import Question
from webapp.features.drills.model.runs import CountdownQuestion, RunQuestion
from webapp.features.drills.model.subjects import Subject
from webapp.player.school.schedule import Level, Reviews, Topic, by_urgency, carried_over, is_owed, level
from webapp.player.school.scores import Score
from webapp.rules import Rules

PACES = (0, 2000, 1500, 1000, 700, 500)
"""Milliseconds for which each group of cards shows; at 0 the player moves them on."""
GROUPS = (1, 2, 3, 4)
_RECENT = 4


class Drill(StrEnum):
    STRATEGY = "strategy"
    RUNNING = "running"
    COUNTDOWN = "countdown"
    ROUNDS = "rounds"
    TRUE = "true"
    BETS = "bets"
    INDICES = "indices"


LENGTHS = {
    Drill.STRATEGY: 20,
    Drill.RUNNING: 5,
    Drill.COUNTDOWN: 1,
    Drill.ROUNDS: 4,
    Drill.TRUE: 10,
    Drill.BETS: 10,
    Drill.INDICES: 12,
}
"""The number of questions in a sitting. A ramp with more steps makes the bet drill longer."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    drill: Drill
    table: str
    system: str
    focus: str = "everything"
    pace: int = 0
    group: int = 1
    ruler: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    subject: Subject
    table: str
    topic: str
    """The name of a hand's topic, or the count that names a ramp's step."""
    given: str
    right: str
    correct: bool
    cost: float
    seconds: float
    """The time taken: for each card of a run or of rounds, and otherwise for the whole answer."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Sitting:
    plan: Plan
    length: int
    question: Question | None
    """The question that was last put, or None once the sitting has ended."""
    started: datetime
    asked: datetime
    """When the question was put; or when its clock was started, or its latest timed round dealt."""
    answered: bool = False
    answers: tuple[Answer, ...] = ()


def score(sitting: Sitting, now: datetime) -> Score:
    plan, answers = sitting.plan, sitting.answers
    return Score(
        drill=plan.drill,
        subject=plan.focus if plan.drill is Drill.STRATEGY else plan.system,
        at=now,
        asked=len(answers),
        correct=sum(answer.correct for answer in answers),
        seconds=sum(answer.seconds for answer in answers) / len(answers),
        deck_size=answers[0].subject.deck_size,
    )


def best_times(scores: Iterable[Score], deck_size: int) -> dict[str, Score]:
    """The quickest countdown of such a deck that was right, for each system that has one."""
    decks = [each for each in scores if each.drill == Drill.COUNTDOWN and each.deck_size == deck_size]
    timed = [each for each in decks if each.correct and runs.is_a_time(each.seconds)]
    return {each.subject: each for each in sorted(timed, key=lambda each: each.seconds, reverse=True)}


def seconds_taken(sitting: Sitting, now: datetime) -> float:
    """The time that an answer took. Except in a countdown it is capped, so that a break does not swamp the mean."""
    plan, elapsed = sitting.plan, max(0.0, (now - sitting.asked).total_seconds())
    match sitting.question:
        case CountdownQuestion():
            return elapsed
        case RunQuestion(cards=cards):
            return plan.pace / 1000 / plan.group if plan.pace else min(elapsed / len(cards), 5.0)
        case RoundsQuestion(bounds=bounds):
            return plan.pace / 1000 if plan.pace else min(elapsed / (bounds[-1] - bounds[0]), 5.0)
        case _:
            return min(elapsed, 60.0)


def topics(plan: Plan, rules: Rules, reviews: Reviews, sets: IndexSets) -> dict[Topic, str]:
    """Every topic that a drill of hands can ask, with its current answer. `reviews` come from `mistakes.standing`."""
    if plan.drill is Drill.INDICES:
        system = system_named(plan.system)
        plays = index_topics(rules, system, indices_for(sets, rules, system))
        return {Topic.of(plan.table, rules, name): str(play.index) for name, play in plays.items()}
    if plan.focus == "mistakes":
        return dict.fromkeys(mistakes.waiting(reviews), "")
    cells = list(cells_in(rules, plan.focus))
    if plan.focus == "everything":
        # Insurance and hard 20 are in no lesson, but are reviewed once they have been missed.
        met = [topic.item for topic in reviews if topic == Topic.of(plan.table, rules, topic.item)]
        others = {cell_of(item) for item in met if not system_of(item)}.difference(cells)
        cells += sorted((cell for cell in others if cell and can_ask(rules, cell)), key=str)
    return {Topic.of(plan.table, rules, str(cell)): questions.chart_answer(rules, cell) for cell in cells}


def known(reviews: Reviews, answers: Mapping[Topic, str]) -> Reviews:
    """The reviews, with the cells that another game has taught. An index means little outside its own game."""
    return carried_over(reviews, {topic: answer for topic, answer in answers.items() if not system_of(topic.item)})


def next_question(
    sitting: Sitting, tables: Mapping[str, Rules], sets: IndexSets, reviews: Reviews, now: datetime, random: Random
) -> Question | None:
    """The next question of any drill but bets, or None if there is none. `tables` holds each table's rules."""
    plan = sitting.plan
    rules, system = tables[plan.table], system_named(plan.system)
    if plan.drill is Drill.RUNNING:
        return runs.run_question(rules, system, random)
    if plan.drill is Drill.COUNTDOWN:
        return runs.countdown_question(rules, system, random)
    if plan.drill is Drill.ROUNDS:
        last = sitting.question if isinstance(sitting.question, RoundsQuestion) else None
        return full_table.rounds_question(rules, last, random)
    if plan.drill is Drill.TRUE:
        return trays.tray_question(rules, system, random, plan.ruler) if system.is_balanced(rules) else None
    reviews = mistakes.standing(reviews, tables)
    answers = topics(plan, rules, reviews, sets)
    is_mistakes = plan.drill is Drill.STRATEGY and plan.focus == "mistakes"
    if is_mistakes:
        # Each mistake is asked once, and a hand that is missed again goes behind the others of its topic.
        again = Counter(Topic(each.table, each.topic) for each in sitting.answers if not each.correct)
        answers = {topic: "" for topic, count in mistakes.waiting(reviews).items() if count > again[topic]}
    if not answers:
        return None
    topic = _choose(sitting, answers, known(reviews, answers), now, random)
    rules, missed = tables[topic.table], reviews[topic].hands if topic in reviews else ()
    waiting = [each for each in missed if is_mistakes or each.is_under(rules)]
    return mistakes.question_on(topic, rules, waiting, random, sets)


def _choose(sitting: Sitting, answers: Mapping[Topic, str], reviews: Reviews, now: datetime, random: Random) -> Topic:
    """The most urgent topic whose hand has not just been asked, so that no answer follows from the last."""
    urgent, done = by_urgency(answers, reviews, now), sitting.answers
    was_right = {Topic(answer.table, answer.topic): answer.correct for answer in done}
    owed = [topic for topic in urgent if topic not in was_right and is_owed(reviews.get(topic), answers[topic], now)]
    # Variety gives way once what is owed needs every question that is left.
    if len(owed) >= sitting.length - len(done):
        urgent = owed
    else:
        urgent = [topic for topic in urgent if not was_right.get(topic)] or urgent
    recent = {answer.topic.partition(" v ")[0] for answer in done[-_RECENT:]}
    varied = [topic for topic in urgent[:40] if topic.name.partition(" v ")[0] not in recent] or urgent
    if is_owed(reviews.get(varied[0]), answers[varied[0]], now):
        return varied[0]
    # The others are drawn from the first few, or every sitting would bring the same hands in the same order.
    new = [topic for topic in varied[:6] if level(reviews.get(topic), answers[topic]) is Level.NEW]
    return random.choice(new or varied[:20])
