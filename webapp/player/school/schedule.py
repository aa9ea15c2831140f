"""Spaced repetition, by the FSRS algorithm: when each topic is due, and which to ask next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

import fsrs

from webapp.player.school.missed_hand import MissedHand
from webapp.rules import CASINO, Rules

_SOON = (timedelta(minutes=1),)
# One step: a cell answered right moves straight to days, so that a sitting covers new ground.
_SCHEDULER = fsrs.Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)
MASTERED_DAYS = 7
HANDS_KEPT = 20
"""The most missed hands that wait in one topic, which is a whole sitting's worth."""


class Topic(NamedTuple):
    """A chart cell or an index play to learn. Each game has its own, which other house rules share."""

    table: str
    name: str
    """Its `item`, after the game unless that is ordinary blackjack: "hard 13 v 2", or "spanish/hard 13 v 2"."""

    @staticmethod
    def of(table: str, rules: Rules, item: str) -> "Topic":
        game = [rules.game] * (rules.game != CASINO.game) + [f"charlie-{rules.charlie}"] * bool(rules.charlie)
        return Topic(table, "/".join([*game, item]))

    @property
    def item(self) -> str:
        """The name of the cell or of the index play."""
        return self.name.rpartition("/")[2]

    def is_in_the_game_of(self, rules: Rules) -> bool:
        return self == Topic.of(self.table, rules, self.item)


class Level(StrEnum):
    NEW = "new"
    MISSED = "missed"
    LEARNT = "learnt"
    MASTERED = "mastered"


@dataclass(frozen=True, slots=True)
class Memory:
    """FSRS's model of one topic, and the answer that was learnt."""

    answer: str
    state: int
    step: int | None
    stability: float
    difficulty: float
    reviewed: datetime


@dataclass(frozen=True, slots=True)
class Review:
    topic: Topic
    due: datetime
    missed: bool
    """Whether a mistake waits to be put right."""
    memory: Memory | None = None
    hands: tuple[MissedHand, ...] = ()
    """Each hand that was missed, until it is put right. The one that has waited longest comes first."""


@dataclass(frozen=True, slots=True)
class Miss:
    """A mistake outside the drills, which makes its topic due."""

    topic: Topic
    at: datetime
    hand: MissedHand


Reviews = Mapping[Topic, Review]


def level(review: Review | None, answer: str) -> Level:
    """How well a topic is known. What was learnt under other rules counts only if it is still the right `answer`."""
    if review and review.missed:
        return Level.MISSED
    if review is None or review.memory is None or review.memory.answer != answer:
        return Level.NEW
    return Level.MASTERED if review.memory.stability >= MASTERED_DAYS else Level.LEARNT


def is_owed(review: Review | None, answer: str, now: datetime) -> bool:
    """Whether a topic needs asking: it was missed, or was learnt and is now due."""
    return review is not None and level(review, answer) is not Level.NEW and (review.missed or review.due <= now)


def carried_over(reviews: Reviews, answers: Mapping[Topic, str]) -> Reviews:
    """The reviews, with one for each topic not yet met whose very answer has been learnt in another game."""
    learnt = sorted(
        [(review.memory, review) for review in reviews.values() if review.memory and not review.missed],
        key=lambda each: each[0].stability,
    )
    best = {(review.topic.table, review.topic.item, memory.answer): review for memory, review in learnt}
    unmet = {
        topic: best.get((topic.table, topic.item, each)) for topic, each in answers.items() if topic not in reviews
    }
    return {**reviews, **{topic: replace(review, topic=topic) for topic, review in unmet.items() if review}}


def with_hand(waiting: Sequence[MissedHand], hand: MissedHand) -> tuple[MissedHand, ...]:
    """Add a missed hand to the back of the queue. The same mistake made again waits only once."""
    return (*[each for each in waiting if each.key != hand.key], hand)[-HANDS_KEPT:]


def after_answer(
    before: Review | None, topic: Topic, answer: str, hand: MissedHand | None, correct: bool, now: datetime
) -> Review:
    """Update a review after an answer.

    `hand` is the missed hand that was asked, or that has just been missed. A right answer clears no other hand.
    """
    waiting = before.hands if before else ()
    if hand and not correct:
        return replace(reviewed(before, topic, answer, correct, now), hands=with_hand(waiting, hand))
    if before and (others := tuple([each for each in waiting if hand is None or each.key != hand.key])):
        return replace(before, hands=others)
    return reviewed(before, topic, answer, correct, now)


def reviewed(before: Review | None, topic: Topic, answer: str, correct: bool, now: datetime) -> Review:
    """Schedule a topic's next review.

    An empty `answer` marks a hand that plays unlike its topic, and so says nothing about that topic's memory.
    """
    if not answer:
        kept = before.memory if before else None
        due = kept.reviewed + timedelta(days=max(kept.stability, 1)) if kept and correct else now
        return Review(topic, due, not correct, kept)
    card = fsrs.Card(card_id=0, due=now)
    if before and (memory := before.memory) and memory.answer == answer:
        # FSRS gives nothing for a gap of under a day, so an answer that early must not start the gap again.
        if correct and not is_owed(before, answer, now) and now - memory.reviewed < timedelta(days=1):
            return before
        state = fsrs.State(memory.state)
        card = fsrs.Card(0, state, memory.step, memory.stability, memory.difficulty, before.due, memory.reviewed)
        # Still in FSRS's review state, yet missed: the lapse was at the table, and FSRS has not heard of it.
        if before.missed and state is fsrs.State.Review:
            card, _ = _SCHEDULER.review_card(card, fsrs.Rating.Again, before.due)
    card, _ = _SCHEDULER.review_card(card, fsrs.Rating.Good if correct else fsrs.Rating.Again, now)
    memory = Memory(answer, card.state.value, card.step, card.stability or 0.0, card.difficulty or 0.0, now)
    return Review(topic, card.due, not correct, memory)


def by_urgency(answers: Mapping[Topic, str], reviews: Reviews, now: datetime) -> Sequence[Topic]:
    """Sort topics: due mistakes, other due topics and new ones, each as given, and then the rest, soonest first."""

    def urgency(topic: Topic) -> tuple[int, datetime]:
        review = reviews.get(topic)
        if review is None or level(review, answers[topic]) is Level.NEW:
            return 2, now
        if review.due <= now:
            return 0 if review.missed else 1, now
        return 3, review.due

    return sorted(answers, key=urgency)
