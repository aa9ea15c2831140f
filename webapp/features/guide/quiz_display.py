"""The quiz on tables' signs: a pair before and after its answer, and the results."""

from typing import NamedTuple

from webapp.features.guide.quiz import PAIRS, Costs, Pair, Quiz
from webapp.features.guide.quiz_text import LESSONS
from webapp.features.guide.signs import Cost
from webapp.features.guide.signs_display import SignView, sign_view
from webapp.features.guide.signs_text import dollars, extra_an_hour
from webapp.text.i18n import Message

TABLE_KEYS = "a", "b"
_HOURS_IN_AN_EVENING = 4


class Figures(NamedTuple):
    cost: Cost
    minimum: str
    hourly: str
    is_better: bool
    is_chosen: bool


class TableView(NamedTuple):
    key: str
    drawn: SignView
    figures: Figures | None
    """What the table costs, once the pair is answered."""


class Verdict(NamedTuple):
    is_right: bool
    better_key: str
    hourly_saving: str
    evening_saving: str
    hours: int
    lesson: Message


class PairView(NamedTuple):
    number: int
    pairs: int
    tables: list[TableView]
    verdict: Verdict | None


class Result(NamedTuple):
    number: int
    title: Message
    is_right: bool
    chosen_hourly: str
    better_hourly: str


class ResultsView(NamedTuple):
    score: int
    best: int
    results: list[Result]


def pair_view(quiz: Quiz, pair: Pair, costs: Costs) -> PairView:
    keys = dict(zip(quiz.order(pair), TABLE_KEYS, strict=True))
    chosen, better = quiz.choices.get(pair.key), pair.better(costs)

    def table(place: int, key: str) -> TableView:
        cost = costs[pair.signs[place]]
        figures = Figures(cost, dollars(cost.sign.minimum, 0), dollars(cost.hourly), place == better, place == chosen)
        return TableView(key, sign_view(cost.sign), None if chosen is None else figures)

    saving = extra_an_hour(costs[pair.signs[better]], costs[pair.signs[1 - better]])
    verdict = Verdict(
        is_right=chosen == better,
        better_key=keys[better],
        hourly_saving=dollars(saving),
        evening_saving=dollars(_HOURS_IN_AN_EVENING * saving),
        hours=_HOURS_IN_AN_EVENING,
        lesson=LESSONS[pair.key].text,
    )
    tables = [table(place, key) for place, key in keys.items()]
    return PairView(PAIRS.index(pair) + 1, len(PAIRS), tables, None if chosen is None else verdict)


def results_view(quiz: Quiz, costs: Costs) -> ResultsView:
    def result(number: int, pair: Pair) -> Result:
        chosen, better = (costs[pair.signs[place]] for place in (quiz.choices[pair.key], pair.better(costs)))
        title = LESSONS[pair.key].title
        return Result(number, title, quiz.is_right(pair, costs), dollars(chosen.hourly), dollars(better.hourly))

    score = quiz.score(costs)
    return ResultsView(score, max(score, quiz.best or 0), [result(*each) for each in enumerate(PAIRS, 1)])
