"""A sitting: a fixed number of questions from one drill, then a summary."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from random import Random

from webapp.odds.cells import BY_NAME
from webapp.rules import Rules
from webapp.training import questions
from webapp.training.counting import SYSTEMS
from webapp.training.questions import CARDS_IN_A_RUN, Question, Subject
from webapp.training.schedule import Reviews, Topic, by_urgency
from webapp.training.syllabus import cells_in, index_topics

PACES = (0, 2000, 1500, 1000, 700, 500)
"""Milliseconds for which each group of cards shows; 0 shows them all at once."""
GROUPS = (1, 2, 3, 4)
_RECENT = 4


class Drill(StrEnum):
    STRATEGY = "strategy"
    RUNNING = "running"
    TRUE = "true"
    INDICES = "indices"


LENGTHS = {Drill.STRATEGY: 20, Drill.RUNNING: 5, Drill.TRUE: 10, Drill.INDICES: 12}


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    drill: Drill
    table: str
    system: str
    focus: str = "everything"
    pace: int = 0
    group: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    subject: Subject
    topic: str
    given: str
    right: str
    correct: bool
    cost: float
    seconds: float
    """Per card in a run, otherwise for the answer."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Sitting:
    plan: Plan
    length: int
    question: Question | None
    """None once the sitting has ended."""
    asked: datetime
    answered: bool = False
    answers: tuple[Answer, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Score:
    """The record of a sitting, or of one count asked at the table, whose drill is "table"."""

    drill: str
    subject: str
    """The focus, or the counting system."""
    at: datetime
    asked: int
    correct: int
    seconds: float
    """The mean of its answers' seconds."""


def score(sitting: Sitting, now: datetime) -> Score:
    plan, answers = sitting.plan, sitting.answers
    return Score(
        drill=plan.drill,
        subject=plan.focus if plan.drill is Drill.STRATEGY else plan.system,
        at=now,
        asked=len(answers),
        correct=sum(answer.correct for answer in answers),
        seconds=sum(answer.seconds for answer in answers) / len(answers),
    )


def seconds_taken(sitting: Sitting, now: datetime) -> float:
    """A break counts as a minute at most, so that it does not swamp the pace."""
    plan, elapsed = sitting.plan, max(0.0, (now - sitting.asked).total_seconds())
    if plan.drill is not Drill.RUNNING:
        return min(elapsed, 60.0)
    return plan.pace / 1000 / plan.group if plan.pace else min(elapsed, 120.0) / CARDS_IN_A_RUN


def mistakes_waiting(reviews: Reviews) -> list[Topic]:
    return [topic for topic, review in reviews.items() if review.missed and topic.name in BY_NAME]


def next_question(
    plan: Plan, done: tuple[Answer, ...], tables: Mapping[str, Rules], reviews: Reviews, now: datetime, random: Random
) -> Question | None:
    """None if the drill has nothing to ask. `tables` holds each table's rules in force."""
    rules, system = tables[plan.table], SYSTEMS[plan.system]
    if plan.drill is Drill.RUNNING:
        return questions.run_question(rules, system, random)
    if plan.drill is Drill.TRUE:
        return questions.tray_question(rules, system, random)
    if plan.drill is Drill.INDICES:
        plays = index_topics(rules, system)
        answers = {Topic(plan.table, name): str(play.index) for name, play in plays.items()}
        topic = _choose(answers, done, reviews, now, random)
        return topic and questions.index_question(topic, rules, system, plays[topic.name], random)

    if plan.focus == "mistakes":
        answers = dict.fromkeys(mistakes_waiting(reviews), "")
    else:
        answers = {Topic(plan.table, str(cell)): advice.play for cell, advice in cells_in(rules, plan.focus).items()}
    topic = _choose(answers, done, reviews, now, random)
    return topic and questions.chart_question(topic, tables[topic.table], BY_NAME[topic.name], random)


def _choose(
    answers: Mapping[Topic, str], done: tuple[Answer, ...], reviews: Reviews, now: datetime, random: Random
) -> Topic | None:
    """The most urgent topic whose hand has not just been asked, so that no answer follows from the last."""
    urgent = by_urgency(answers, reviews, now)
    recent = {answer.topic.partition(" v ")[0] for answer in done[-_RECENT:]}
    varied = [topic for topic in urgent[:40] if topic.name.partition(" v ")[0] not in recent] or urgent
    if not varied:
        return None
    # New topics are drawn from the first few, or every beginner would meet the same ten up cards in a row.
    new = [topic for topic in varied[:6] if topic not in reviews]
    return random.choice(new) if varied[0] not in reviews else varied[0]
