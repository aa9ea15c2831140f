"""The quiz on tables' signs: a pair before and after its answer, and the results."""

from typing import NamedTuple

from webapp.features.guide import quiz_text
from webapp.features.guide.quiz import PAIRS, Costs, Pair, Quiz
from webapp.features.guide.signs import Cost
from webapp.features.guide.signs_display import SignView, sign_view
from webapp.features.guide.signs_text import money


class Figures(NamedTuple):
    cost: Cost
    hourly: str
    is_better: bool
    is_chosen: bool


class TableView(NamedTuple):
    key: str
    name: str
    drawn: SignView
    figures: Figures | None
    """None until the pair is answered."""


class Verdict(NamedTuple):
    is_right: bool
    headline: str
    saving: str
    lesson: str


class PairView(NamedTuple):
    number: int
    pairs: int
    tables: list[TableView]
    verdict: Verdict | None


class Result(NamedTuple):
    number: int
    title: str
    is_right: bool
    hourly: str
    """At the table chosen."""
    least: str


class ResultsView(NamedTuple):
    score: int
    best: int
    results: list[Result]


def pair_view(quiz: Quiz, pair: Pair, costs: Costs) -> PairView:
    keys = dict(zip(quiz.order(pair), quiz_text.TABLES, strict=True))
    chosen, better = quiz.choices.get(pair.key), pair.better(costs)

    def table(place: int, key: str) -> TableView:
        cost = costs[pair.signs[place]]
        figures = None if chosen is None else Figures(cost, money(cost.hourly), place == better, place == chosen)
        return TableView(key, quiz_text.TABLES[key], sign_view(cost.sign), figures)

    verdict = Verdict(
        is_right=chosen == better,
        headline=quiz_text.verdict(chosen == better, quiz_text.TABLES[keys[better]]),
        saving=quiz_text.saving(costs[pair.signs[better]], costs[pair.signs[1 - better]]),
        lesson=quiz_text.LESSONS[pair.key].text,
    )
    tables = [table(place, key) for place, key in keys.items()]
    return PairView(PAIRS.index(pair) + 1, len(PAIRS), tables, None if chosen is None else verdict)


def results_view(quiz: Quiz, costs: Costs) -> ResultsView:
    def result(number: int, pair: Pair) -> Result:
        chosen, better = (costs[pair.signs[place]] for place in (quiz.choices[pair.key], pair.better(costs)))
        title = quiz_text.LESSONS[pair.key].title
        return Result(number, title, quiz.is_right(pair, costs), money(chosen.hourly), money(better.hourly))

    score = quiz.score(costs)
    return ResultsView(score, max(score, quiz.best or 0), [result(*each) for each in enumerate(PAIRS, 1)])
