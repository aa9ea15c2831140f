"""Sittings, their scores, and what spaced repetition remembers."""

from webapp.odds.cells import BY_NAME
from webapp.rules import Hand
from webapp.rules.cards import BY_CODE
from webapp.rules.notation import write_cards
from webapp.store import formats
from webapp.store.mapping.games import dump_rules, load_cards, load_rules
from webapp.training.questions import HandQuestion, Question, RunQuestion, TrayQuestion
from webapp.training.schedule import Memory, Topic
from webapp.training.sittings import Answer, Drill, Plan, Score, Sitting


def dump_sitting(sitting: Sitting) -> formats.Sitting:
    plan = sitting.plan
    return formats.Sitting(
        drill=plan.drill,
        table=plan.table,
        system=plan.system,
        focus=plan.focus,
        pace=plan.pace,
        group=plan.group,
        length=sitting.length,
        question=_dump_question(sitting.question) if sitting.question else None,
        asked=sitting.asked,
        answered=sitting.answered,
        answers=[
            formats.Answer(each.subject, each.topic, each.given, each.right, each.correct, each.cost, each.seconds)
            for each in sitting.answers
        ],
    )


def load_sitting(stored: formats.Sitting) -> Sitting:
    return Sitting(
        plan=Plan(
            drill=Drill(stored.drill),
            table=stored.table,
            system=stored.system,
            focus=stored.focus,
            pace=stored.pace,
            group=stored.group,
        ),
        length=stored.length,
        question=_load_question(stored.question) if stored.question else None,
        asked=stored.asked,
        answered=stored.answered,
        answers=tuple([_load_answer(each) for each in stored.answers]),
    )


def _load_answer(stored: formats.Answer) -> Answer:
    return Answer(
        subject=stored.subject,
        topic=stored.topic,
        given=stored.given,
        right=stored.right,
        correct=stored.correct,
        cost=stored.cost,
        seconds=stored.seconds,
    )


def _dump_question(question: Question) -> formats.Question:
    if isinstance(question, RunQuestion):
        return formats.RunQuestion(question.start, write_cards(question.cards))
    if isinstance(question, TrayQuestion):
        return formats.TrayQuestion(question.running, question.decks, question.discarded)
    return formats.HandQuestion(
        table=question.topic.table,
        topic=question.topic.name,
        answer=question.answer,
        rules=dump_rules(question.rules),
        cell=str(question.cell),
        hand=write_cards(question.hand.cards),
        up=question.up.code,
        true_count=question.true_count,
    )


def _load_question(stored: formats.Question) -> Question:
    if isinstance(stored, formats.RunQuestion):
        return RunQuestion(stored.start, load_cards(stored.cards))
    if isinstance(stored, formats.TrayQuestion):
        return TrayQuestion(stored.running, stored.decks, stored.discarded)
    return HandQuestion(
        topic=Topic(stored.table, stored.topic),
        answer=stored.answer,
        rules=load_rules(stored.rules),
        cell=BY_NAME[stored.cell],
        hand=Hand(load_cards(stored.hand)),
        up=BY_CODE[stored.up],
        true_count=stored.true_count,
    )


def dump_memory(memory: Memory) -> formats.Memory:
    return formats.Memory(
        memory.answer, memory.state, memory.step, memory.stability, memory.difficulty, memory.reviewed
    )


def load_memory(stored: formats.Memory) -> Memory:
    return Memory(stored.answer, stored.state, stored.step, stored.stability, stored.difficulty, stored.reviewed)


def dump_score(score: Score) -> formats.Score:
    return formats.Score(score.drill, score.subject, score.at, score.asked, score.correct, score.seconds)


def load_score(stored: formats.Score) -> Score:
    return Score(
        drill=stored.drill,
        subject=stored.subject,
        at=stored.at,
        asked=stored.asked,
        correct=stored.correct,
        seconds=stored.seconds,
    )
