"""Sittings, their scores, and what spaced repetition remembers."""

from webapp.features.drills.model.full_table import RoundsQuestion
from webapp.features.drills.model.questions import HandQuestion, Question
from webapp.features.drills.model.runs import CountdownQuestion, RunQuestion
from webapp.features.drills.model.sittings import Answer, Drill, Plan, Sitting
from webapp.features.drills.model.subjects import Kind, Subject
from webapp.features.drills.model.trays import BetQuestion, TrayQuestion
from webapp.odds.cells import BY_NAME
from webapp.player.school.missed_hand import MissedHand
from webapp.player.school.schedule import Memory, Topic
from webapp.player.school.scores import Score
from webapp.rules import Chips, Deck, Hand, Move
from webapp.rules.cards import BY_CODE
from webapp.rules.notation import write_cards
from webapp.rules.seating import Seating
from webapp.store.formats import shapes
from webapp.store.mapping.games import dump_rules, load_cards, load_rules
from webapp.store.mapping.plans import dump_plan, load_plan


def dump_sitting(sitting: Sitting) -> shapes.Sitting:
    plan = sitting.plan
    return shapes.Sitting(
        drill=plan.drill,
        table=plan.table,
        system=plan.system,
        focus=plan.focus,
        pace=plan.pace,
        group=plan.group,
        ruler=plan.ruler,
        length=sitting.length,
        question=_dump_question(sitting.question) if sitting.question else None,
        started=sitting.started,
        asked=sitting.asked,
        answered=sitting.answered,
        answers=[_dump_answer(each) for each in sitting.answers],
    )


def load_sitting(stored: shapes.Sitting) -> Sitting:
    return Sitting(
        plan=Plan(
            drill=Drill(stored.drill),
            table=stored.table,
            system=stored.system,
            focus=stored.focus,
            pace=stored.pace,
            group=stored.group,
            ruler=stored.ruler,
        ),
        length=stored.length,
        question=_load_question(stored.question) if stored.question else None,
        started=stored.started,
        asked=stored.asked,
        answered=stored.answered,
        answers=tuple([_load_answer(each) for each in stored.answers]),
    )


def _dump_answer(answer: Answer) -> shapes.Answer:
    return shapes.Answer(
        kind=answer.subject.kind,
        cell=str(answer.subject.cell) if answer.subject.cell else None,
        count=answer.subject.count,
        decks_left=answer.subject.decks_left,
        table=answer.table,
        topic=answer.topic,
        given=answer.given,
        right=answer.right,
        correct=answer.correct,
        cost=answer.cost,
        seconds=answer.seconds,
    )


def _load_answer(stored: shapes.Answer) -> Answer:
    return Answer(
        subject=Subject(
            Kind(stored.kind), BY_NAME[stored.cell] if stored.cell else None, stored.count, stored.decks_left
        ),
        table=stored.table,
        topic=stored.topic,
        given=stored.given,
        right=stored.right,
        correct=stored.correct,
        cost=stored.cost,
        seconds=stored.seconds,
    )


def _dump_question(question: Question) -> shapes.Question:
    match question:
        case HandQuestion():
            return _dump_hand(question)
        case RunQuestion():
            return shapes.RunQuestion(question.start, write_cards(question.cards))
        case CountdownQuestion():
            return shapes.CountdownQuestion(write_cards(question.cards), question.begun)
        case RoundsQuestion():
            rules = dump_rules(question.rules)
            return shapes.RoundsQuestion(rules, question.seats, question.shoe, question.bounds, question.swept)
        case TrayQuestion():
            return _dump_tray(question)
        case BetQuestion(tray, plan, seating):
            limits = shapes.Seating(seating.others, seating.min_bet.tenths, seating.max_bet.tenths)
            return shapes.BetQuestion(_dump_tray(tray), dump_plan(plan), limits)


def _load_question(stored: shapes.Question) -> Question:
    match stored:
        case shapes.HandQuestion():
            return _load_hand(stored)
        case shapes.RunQuestion():
            return RunQuestion(stored.start, load_cards(stored.cards))
        case shapes.CountdownQuestion():
            return CountdownQuestion(load_cards(stored.cards), stored.begun)
        case shapes.RoundsQuestion():
            return RoundsQuestion(
                rules=load_rules(stored.rules),
                seats=stored.seats,
                shoe=Deck(stored.shoe, stored.bounds[-1]).order,
                bounds=stored.bounds,
                swept=stored.swept,
            )
        case shapes.TrayQuestion():
            return _load_tray(stored)
        case shapes.BetQuestion(seating=limits):
            seating = Seating(limits.others, Chips(limits.min_bet_tenths), Chips(limits.max_bet_tenths))
            return BetQuestion(_load_tray(stored.tray), load_plan(stored.plan), seating)


def _dump_tray(tray: TrayQuestion) -> shapes.TrayQuestion:
    return shapes.TrayQuestion(tray.running, tray.decks, tray.discarded, tray.ruler)


def _load_tray(stored: shapes.TrayQuestion) -> TrayQuestion:
    return TrayQuestion(stored.running, stored.decks, stored.discarded, stored.ruler)


def _dump_hand(question: HandQuestion) -> shapes.HandQuestion:
    return shapes.HandQuestion(
        table=question.topic.table,
        topic=question.topic.name,
        answer=question.answer,
        rules=dump_rules(question.rules),
        cell=str(question.cell),
        hand=write_cards(question.hand.cards),
        up=question.up.code,
        system=question.system,
        true_count=question.true_count,
        missed=_dump_missed(question.missed) if question.missed else None,
    )


def _load_hand(stored: shapes.HandQuestion) -> HandQuestion:
    return HandQuestion(
        topic=Topic(stored.table, stored.topic),
        answer=stored.answer,
        rules=load_rules(stored.rules),
        cell=BY_NAME[stored.cell],
        hand=Hand(load_cards(stored.hand)),
        up=BY_CODE[stored.up],
        system=stored.system,
        true_count=stored.true_count,
        missed=_load_missed(stored.missed) if stored.missed else None,
    )


def _dump_missed(missed: MissedHand) -> shapes.MissedHand:
    return shapes.MissedHand(
        rules=dump_rules(missed.rules),
        hands=[write_cards(hand.cards) for hand in missed.hands],
        active=missed.active,
        up=missed.up.code,
        unaffordable=list(missed.unaffordable),
        taught=missed.taught,
        wrong=missed.wrong,
        cost=missed.cost,
        system=missed.system,
        true_count=missed.true_count,
    )


def _load_missed(stored: shapes.MissedHand) -> MissedHand:
    return MissedHand(
        rules=load_rules(stored.rules),
        hands=tuple([Hand(load_cards(cards)) for cards in stored.hands]),
        active=stored.active,
        up=BY_CODE[stored.up],
        unaffordable=tuple(map(Move, stored.unaffordable)),
        taught=Move(stored.taught),
        wrong=Move(stored.wrong) if stored.wrong else None,
        cost=stored.cost,
        system=stored.system,
        true_count=stored.true_count,
    )


def dump_review(memory: Memory | None, hands: tuple[MissedHand, ...]) -> shapes.Review:
    return shapes.Review(memory=_dump_memory(memory) if memory else None, hands=list(map(_dump_missed, hands)))


def load_review(stored: shapes.Review) -> tuple[Memory | None, tuple[MissedHand, ...]]:
    return _load_memory(stored.memory) if stored.memory else None, tuple(map(_load_missed, stored.hands))


def _dump_memory(memory: Memory) -> shapes.Memory:
    return shapes.Memory(memory.answer, memory.state, memory.step, memory.stability, memory.difficulty, memory.reviewed)


def _load_memory(stored: shapes.Memory) -> Memory:
    return Memory(stored.answer, stored.state, stored.step, stored.stability, stored.difficulty, stored.reviewed)


def dump_score(score: Score) -> shapes.Score:
    return shapes.Score(score.drill, score.subject, score.at, score.asked, score.correct, score.seconds)


def load_score(stored: shapes.Score) -> Score:
    return Score(
        drill=stored.drill,
        subject=stored.subject,
        at=stored.at,
        asked=stored.asked,
        correct=stored.correct,
        seconds=stored.seconds,
    )
