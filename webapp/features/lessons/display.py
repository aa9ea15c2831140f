"""A lesson on the felt, and the list of them all."""

from typing import NamedTuple

from webapp.coach.verdicts import options
from webapp.features.lessons import lessons
from webapp.features.lessons import text as learn
from webapp.features.lessons.bookmark import Bookmark
from webapp.features.lessons.lessons import Lesson
from webapp.felt import buttons
from webapp.felt.motion import Opening
from webapp.felt.scene import Scene, scene
from webapp.rules import Move
from webapp.rules.sight import Sight


class Entry(NamedTuple):
    key: str
    number: int
    title: str
    reminder: str
    is_finished: bool
    is_open: bool


class Speech(NamedTuple):
    text: str
    heading: str = ""
    verdict: str = ""
    """After a decision, "correct" or "mistake"."""


class LessonView(NamedTuple):
    number: int
    title: str
    scene: Scene
    speech: Speech
    buttons: tuple[buttons.Button, ...]
    stand_ins: tuple[buttons.Button, ...]
    is_last: bool


def entries(bookmark: Bookmark) -> list[Entry]:
    return [
        Entry(
            key=lesson.key,
            number=lesson.number,
            title=learn.SCRIPTS[lesson.key].title,
            reminder=learn.SCRIPTS[lesson.key].reminder,
            is_finished=lesson in bookmark.finished,
            is_open=lesson == bookmark.lesson,
        )
        for lesson in lessons.LESSONS
    ]


def lesson_view(lesson: Lesson, step: int, mistake: Move | None, is_repeat: bool = False) -> LessonView:
    """A page that `is_repeat`, like one that explains a mistake, deals no cards again."""
    sight = lessons.position(lesson, step)
    if mistake or is_repeat:
        sight = sight.at_rest()
    felt = _for_a_beginner(scene(sight, Opening(sweep=step == 0)))
    offered = _met(buttons.answer_buttons(sight), lesson) if sight.phase.is_open else ()
    is_ended_by_a_card = felt.motion.paid and sight.last_move is Move.HIT
    return LessonView(
        number=lesson.number,
        title=learn.SCRIPTS[lesson.key].title,
        scene=felt,
        speech=_speech(lesson, step, mistake, sight),
        buttons=tuple(button._replace(mark="wrong") if button.move is mistake else button for button in offered),
        stand_ins=_met(buttons.stand_in_buttons(sight), lesson) if is_ended_by_a_card else (),
        is_last=lesson.next is None,
    )


def _for_a_beginner(felt: Scene) -> Scene:
    """Without the small print's jargon, or the invitation to bet: the lesson places the bet."""
    large_print, dealer_rule, _ = felt.printed
    return felt._replace(betting=False, printed=(large_print, dealer_rule, ""))


def _met(row: tuple[buttons.Button, ...], lesson: Lesson) -> tuple[buttons.Button, ...]:
    met = lessons.moves_met(lesson)
    return tuple(button for button in row if button.move in met)


def _speech(lesson: Lesson, step: int, mistake: Move | None, sight: Sight) -> Speech:
    script = learn.SCRIPTS[lesson.key]
    values = learn.values(sight, options(sight) if sight.phase.is_open else None)
    if mistake:
        return Speech(script.steps[step].mistakes[mistake].format_map(values), learn.WRONG, "mistake")
    text = (script.steps[step].prompt if step < len(script.steps) else script.moral).format_map(values)
    follows_a_decision = step > 0 and lesson.moves[step - 1] is not Move.DEAL
    return Speech(text, learn.RIGHT, "correct") if follows_a_decision else Speech(text)
