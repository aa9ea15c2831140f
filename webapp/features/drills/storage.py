"""How a player's sitting and drill settings are stored. Formats 1 and 2 were part of the session record."""

import re

from webapp.counting.systems import is_a_system
from webapp.features.drills.model.full_table import RoundsQuestion
from webapp.features.drills.model.practice import Drills
from webapp.rules import Deck
from webapp.store.courses import Course
from webapp.store.formats.upgrades import Fields, drop_tenths, missed_hand_from_1_1, plan_from_1_1, take


def _to_2(drills: Fields) -> None:
    """A question names its counting system, and an answer keeps its figures in place of an English phrase."""
    drills.update(pace=1500, group=1, round_pace=1000, ruler=False)
    if not (sitting := drills["sitting"]):
        return
    if sitting["drill"] == "running":
        drills.update(pace=sitting["pace"], group=sitting["group"])
    sitting.update(started=sitting["asked"], ruler=True)
    if (question := sitting["question"]) and question["type"] == "tray":
        question["ruler"] = True
    elif question and question["type"] == "hand":
        question.update(system="" if question["true_count"] is None else sitting["system"], missed=None)
    for answer in sitting["answers"]:
        answer["table"] = sitting["table"]
        phrase = answer.pop("subject").replace("−", "-")
        count = re.search(r"^(\S+) with (\S+) deck| at (\S+)$", phrase)
        answer["cell"] = answer["topic"].rpartition(": ")[2].partition(",")[0] or None
        answer["count"] = count and int(count[1] or count[3])
        answer["decks_left"] = float(count[2]) if count and count[2] else None
        answer["kind"] = "hand" if answer["cell"] else "tray" if answer["decks_left"] else "run"
        answer["right"] = answer["right"].replace("−", "-").lstrip("+")


def _to_3(drills: Fields) -> None:
    """The shape that was written by hand gives way to one that follows the types."""
    drop_tenths(drills)
    if not (sitting := drills["sitting"]):
        return
    plan = {name: sitting.pop(name) for name in ("drill", "table", "system", "focus", "pace", "group", "ruler")}
    sitting.update(plan=plan, question=sitting["question"] and _question_to_3(sitting["question"]))
    for answer in sitting["answers"]:
        answer["subject"] = {name: answer.pop(name) for name in ("kind", "cell", "count", "decks_left")}


def _question_to_3(question: Fields) -> Fields:
    kind = question.pop("type")
    if kind == "hand":
        question.update(topic=take(question, "table topic"), missed=missed_hand_from_1_1(question["missed"]))
    elif kind == "bet":
        del question["tray"]["type"]
        question["plan"] = plan_from_1_1(question["plan"])
    return question | {"type": kind.capitalize() + "Question"}


def _checked(drills: Drills) -> Drills:
    if (sitting := drills.sitting) and not is_a_system(sitting.plan.system):
        raise ValueError("an unknown counting system")
    if sitting and isinstance(question := sitting.question, RoundsQuestion):
        # This raises an error unless there is a round, and the shoe holds its cards.
        Deck(question.shoe, max(question.bounds[1:]))
    return drills


DRILLS = Course("drills", Drills(), [_to_2, _to_3], _checked)
