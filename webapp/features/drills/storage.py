"""How a player's sitting and drill settings are stored."""

from webapp.features.drills.model.practice import Drills
from webapp.store.courses import Course
from webapp.store.formats import shapes
from webapp.store.mapping.drills import dump_sitting, load_sitting


def _dump(drills: Drills) -> shapes.Drills:
    sitting = dump_sitting(drills.sitting) if drills.sitting else None
    return shapes.Drills(
        sitting=sitting, pace=drills.pace, group=drills.group, round_pace=drills.round_pace, ruler=drills.ruler
    )


def _load(stored: shapes.Drills) -> Drills:
    sitting = load_sitting(stored.sitting) if stored.sitting else None
    return Drills(
        sitting=sitting, pace=stored.pace, group=stored.group, round_pace=stored.round_pace, ruler=stored.ruler
    )


DRILLS = Course("drills", Drills(), shapes.Drills, _dump, _load)
