"""What the log's page shows."""

from typing import NamedTuple

from webapp.features.visits import plots
from webapp.features.visits.model import Log, Visit
from webapp.features.visits.plots import Drawing
from webapp.features.visits.totals import Totals, by_game, totals
from webapp.web.games.model import name_key
from webapp.web.own_games import own_games

PAGE_SIZE = 20
_MOST_GAMES = 20


class Summary(NamedTuple):
    whole: Totals
    judged: Totals
    """The totals of the visits that have an expectation."""
    unjudged: list[Visit]
    against_expectation: Drawing | None
    running_total: Drawing | None
    """The plot of all the visits, if the other leaves any out."""
    games: list[tuple[str, Totals]]
    more_games: int


def summary(log: Log) -> Summary:
    judged = [visit for visit in log.visits if visit.has_expectation]
    unjudged = [visit for visit in log.visits if not visit.has_expectation]
    games, whole = by_game(log.visits), totals(log.visits)
    return Summary(
        whole=whole,
        judged=totals(judged) if unjudged else whole,
        unjudged=unjudged,
        against_expectation=plots.against_expectation(judged) if judged else None,
        running_total=plots.running_total(log.visits) if unjudged else None,
        games=[(visits[-1].game, totals(visits)) for visits in games[:_MOST_GAMES]],
        more_games=len(games[_MOST_GAMES:]),
    )


def page_of(log: Log, before: int | None) -> tuple[list[Visit], int | None]:
    """The latest of the first `before` visits, from the newest, and the next page's `before` if there is one."""
    earlier = log.visits[:before]
    return list(earlier[: -PAGE_SIZE - 1 : -1]), max(len(earlier) - PAGE_SIZE, 0) or None


def game_names(log: Log) -> list[str]:
    """The names that the game field offers: the player's saved games, and then those of their latest visits."""
    names: dict[str, str] = {}
    for name in [*(game.name for game in own_games()), *(visit.game for visit in log.visits[:-PAGE_SIZE:-1])]:
        names.setdefault(name_key(name), name)
    return [name for name in names.values() if name]
