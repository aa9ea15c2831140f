"""The mistakes that wait to be put right, and the question that a topic gets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from webapp.coach import syllabus
from webapp.coach.index_sets import IndexSets, indices_for
from webapp.computed import basic_move
from webapp.counting.index_lists import Indices
from webapp.counting.systems import system_named
from webapp.features.drills.model import questions
from webapp.features.drills.model.questions import HandQuestion
from webapp.odds.cells import Cell
from webapp.player.school.missed_hand import MissedHand
from webapp.player.school.schedule import Review, Reviews, Topic
from webapp.rules import Rules
from webapp.rules.moves import HAND_MOVES


def standing(reviews: Reviews, tables: Mapping[str, Rules]) -> Reviews:
    """The reviews, without any mistake that can no longer be asked."""
    return {
        topic: review if _can_ask(review, tables) else replace(review, missed=False, hands=())
        for topic, review in reviews.items()
    }


def waiting(reviews: Reviews) -> dict[Topic, int]:
    """How many mistakes wait in each topic that has any. One that was stored without its hand gets a new hand."""
    return {topic: len(review.hands) or 1 for topic, review in reviews.items() if review.missed}


def question_on(
    topic: Topic, rules: Rules, missed: Sequence[MissedHand], random: Random, sets: IndexSets
) -> HandQuestion:
    """Ask the first of the `missed` hands, or else a new hand under `rules`, which are the table's."""
    cell, system = syllabus.cell_of(topic.item), syllabus.system_of(topic.item)
    assert cell is not None
    if missed:
        hand = missed[0]
        indices = indices_for(sets, hand.rules, system_named(hand.system)) if hand.system else None
        answer = _answer_learnt(topic, cell, hand, indices) if hand.is_under(rules) else ""
        return replace(questions.missed_question(topic, cell, hand), answer=answer, indices=indices)
    indices = indices_for(sets, rules, system) if system else None
    if system and (play := syllabus.play_of(rules, topic.item, indices)):
        return questions.index_question(topic, rules, system, play, random, indices)
    return questions.chart_question(topic, rules, cell, random)


def _answer_learnt(topic: Topic, cell: Cell, missed: MissedHand, indices: Indices) -> str:
    """The index or the chart's play that a right answer shows to be known. Empty if the hand plays unlike its topic."""
    rules = missed.rules
    if play := syllabus.play_of(rules, topic.item, indices):
        return str(play.index)
    is_typical = syllabus.can_ask(rules, cell) and missed.taught is basic_move(rules, cell, HAND_MOVES)
    return questions.chart_answer(rules, cell) if is_typical else ""


def _can_ask(review: Review, tables: Mapping[str, Rules]) -> bool:
    rules, cell = tables.get(review.topic.table), syllabus.cell_of(review.topic.item)
    if rules is None or cell is None:
        return False
    return bool(review.hands) or (review.topic.is_in_the_game_of(rules) and syllabus.can_ask(rules, cell))
