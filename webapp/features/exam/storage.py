"""How a player's test-outs are stored."""

from webapp.counting.systems import SYSTEMS
from webapp.features.exam.model.attempts import Exams
from webapp.store.courses import Course
from webapp.store.formats.upgrades import Fields, drop_tenths, game_from_1_1, plan_from_1_1, take

_ERRORS = {"play": "PlayError", "bet": "BetError", "running": "RunningCountError", "true": "TrueCountError"}


def _to_2(exams: Fields) -> None:
    """The shape that was written by hand gives way to one that follows the types."""
    drop_tenths(exams)
    for exam in filter(None, [exams["under_way"], exams["last"]]):
        exam["terms"]["saved_plan"] = plan_from_1_1(exam["terms"]["saved_plan"])
        exam.update(game=game_from_1_1(exam["game"]), errors=list(map(_error_to_2, exam["errors"])))
    for result in exams["results"]:
        result["scores"] = [take(score, "part asked errors allowed cost") for score in result["scores"]]


def _error_to_2(error: Fields) -> Fields:
    shoe, round_number, game, detail = take(error, "shoe round game detail")
    return {**error, **detail, "type": _ERRORS[detail["type"]], "moment": [shoe, round_number, game_from_1_1(game)]}


def _checked(exams: Exams) -> Exams:
    if (exams.last and not exams.results) or any(result.system not in SYSTEMS for result in exams.results):
        raise ValueError("a result that is missing, or of an unknown system")
    for exam in filter(None, [exams.under_way, exams.last]):
        if any(error.cause not in (None, *range(len(exam.errors))) for error in exam.errors):
            raise ValueError("an error whose cause is missing")
    return exams


EXAMS = Course("test-out", Exams(), [_to_2], _checked)
