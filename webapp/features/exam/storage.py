"""How a player's test-outs are stored."""

import math
from statistics import NormalDist

import numpy as np

from webapp.counting.systems import is_a_system
from webapp.features.exam.model.attempts import Exams
from webapp.store.courses import Course
from webapp.store.formats.upgrades import Fields, drop_tenths, game_from_1_1, plan_from_1_1, take

_ERRORS = {"play": "PlayError", "bet": "BetError", "running": "RunningCountError", "true": "TrueCountError"}


def _to_2(exams: Fields) -> None:
    """The shape that was written by hand gives way to one that follows the types."""
    drop_tenths(exams)
    for exam in filter(None, [exams["under_way"], exams["last"]]):
        terms = exam["terms"]
        terms["saved_plan"] = plan_from_1_1(terms["saved_plan"])
        if (terms["version"], terms["system"]) == ("counter", "ko"):
            terms.update(has_indices=False, raises_at=_ko_ramp_of_1_1(terms["rules"]))
        exam.update(game=game_from_1_1(exam["game"]), errors=list(map(_error_to_2, exam["errors"])))
    for result in exams["results"]:
        result["scores"] = [take(score, "part asked errors allowed cost") for score in result["scores"]]


def _ko_ramp_of_1_1(rules: Fields) -> list[int]:
    """The running counts at which that release's usual ramp rose. At one table in seven, today's differ by one."""
    decks, size, variance = rules.get("decks", 6), 52 * rules.get("decks", 6), (44 - 16 / 52) / 52
    start, depths = 4 - 4 * decks, np.linspace(5, min(-(-size * rules.get("penetration", 75) // 100), size - 26), 20)
    spreads = [NormalDist(0, math.sqrt(variance * dealt * (size - dealt) / (size - 1))) for dealt in depths]

    def true_count(count: int) -> float:
        surplus = count - start - 4 * depths / 52
        weights = [spread.pdf(each) for spread, each in zip(spreads, surplus, strict=True)]
        return float(np.average(surplus * 52 / (size - depths), weights=weights))

    true_counts = {count: true_count(count) for count in range(start, 24)}
    return [next((count for count, true in true_counts.items() if true >= step - 0.25), 23) for step in (2, 3, 4, 5)]


def _error_to_2(error: Fields) -> Fields:
    shoe, round_number, game, detail = take(error, "shoe round game detail")
    return {**error, **detail, "type": _ERRORS[detail["type"]], "moment": [shoe, round_number, game_from_1_1(game)]}


def _checked(exams: Exams) -> Exams:
    if (exams.last and not exams.results) or not all(is_a_system(result.system) for result in exams.results):
        raise ValueError("a result that is missing, or of an unknown system")
    for exam in filter(None, [exams.under_way, exams.last]):
        if any(error.cause not in (None, *range(len(exam.errors))) for error in exam.errors):
            raise ValueError("an error whose cause is missing")
    return exams


EXAMS = Course("test-out", Exams(), [_to_2], _checked)
