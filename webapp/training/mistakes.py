"""Which mistakes still stand under today's rules, and the questions that put them right."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from webapp.odds.caching import off_the_top
from webapp.odds.cells import INSURANCE
from webapp.odds.chart import basic_move
from webapp.odds.indices import counted_move
from webapp.rules import Move, Rules
from webapp.rules.moves import HAND_MOVES
from webapp.training import questions, syllabus, verdicts
from webapp.training.counting import SYSTEMS
from webapp.training.questions import HandQuestion
from webapp.training.schedule import Review, Reviews, Topic


def standing(reviews: Reviews, tables: Mapping[str, Rules]) -> Reviews:
    """`reviews` without the mistakes that a change of rules has made moot."""
    return {
        topic: replace(review, missed=False, hand=None) if review.missed and _is_moot(review, tables) else review
        for topic, review in reviews.items()
    }


def waiting(reviews: Reviews) -> list[Topic]:
    return [topic for topic, review in reviews.items() if review.missed]


def question_on(topic: Topic, rules: Rules, review: Review | None, random: Random) -> HandQuestion:
    """The hand that was missed at a table, if there is one, and otherwise a new hand."""
    cell, system = syllabus.cell_of(topic.name), syllabus.system_of(topic.name)
    assert cell is not None
    play = syllabus.play_of(rules, topic.name)
    if review and (missed := review.hand):
        question = questions.missed_question(topic, rules, cell, missed)
        if play:
            return replace(question, answer=str(play.index))
        is_typical = missed.true_count is None and missed.taught is basic_move(rules, cell, HAND_MOVES)
        return replace(question, answer=questions.chart_answer(rules, cell)) if is_typical else question
    if system and play:
        return questions.index_question(topic, rules, system, play, random)
    return questions.chart_question(topic, rules, cell, random)


def _is_moot(review: Review, tables: Mapping[str, Rules]) -> bool:
    topic, missed = review.topic, review.hand
    rules, cell = tables.get(topic.table), syllabus.cell_of(topic.name)
    if rules is None or cell is None or not syllabus.can_ask(rules, cell):
        return True
    if missed is None:
        return topic.name != str(cell) and syllabus.play_of(rules, topic.name) is None
    if off_the_top(missed.rules) == off_the_top(rules):
        return False
    question = questions.missed_question(topic, rules, cell, missed)
    return not _could_arise(question) or _by_the_book(question) is not missed.taught


def _could_arise(question: HandQuestion) -> bool:
    sight = question.sight
    has_a_choice = len(question.moves) > 1 and (question.cell == INSURANCE or verdicts.cell_of(sight) == question.cell)
    return has_a_choice and min(sight.unseen) >= 0 and len(sight.hands) <= question.rules.split_hands


def _by_the_book(question: HandQuestion) -> Move:
    if question.true_count is None:
        return basic_move(question.rules, question.cell, question.moves)
    tags = SYSTEMS[question.system].tags
    return counted_move(question.rules, tags, question.cell, question.true_count, question.moves)
