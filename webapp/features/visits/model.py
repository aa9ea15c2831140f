"""The log of visits, and each change that a player can make to it."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from webapp.web.games.model import name_key
from webapp.web.own_games import OwnGame, by_name_key

MOST_VISITS = 30_000


class Visit(NamedTuple):
    day: date
    game: str
    hours: float
    """To the hundredth. Zero if they were not recorded."""
    cents: int
    """The result, in hundredths of whatever currency the player uses."""
    note: str = ""
    hourly_mean: float = 0.0
    hourly_sd: float = 0.0
    """With `hourly_mean`, the game's figures as they were when the visit took them. Zero until it has any."""
    number: int = 0
    earlier: tuple[str, ...] = ()
    """The visit's `digest` before each correction, by which an import still knows it."""

    @property
    def has_expectation(self) -> bool:
        return bool(self.hours and self.hourly_sd)

    @property
    def facts(self) -> tuple[date, str, float, int]:
        """What makes two records the same visit. A note may be reworded."""
        return self.day, name_key(self.game), self.hours, self.cents

    @property
    def digest(self) -> str:
        return hashlib.sha256("|".join(map(str, self.facts)).encode()).hexdigest()[:12]


@dataclass(frozen=True, slots=True)
class Log:
    visits: tuple[Visit, ...] = ()
    """From the earliest."""
    next_number: int = 1
    """No number is used twice, so a stale page cannot change another visit than the one that it shows."""
    last_import: tuple[int, int] = (0, 0)
    """The range of numbers that the latest import used."""

    def find(self, number: int) -> Visit | None:
        return next((visit for visit in self.visits if visit.number == number), None)

    def adding(self, visits: Sequence[Visit]) -> "Log":
        numbered = [visit._replace(number=number) for number, visit in enumerate(visits, self.next_number)]
        return replace(self, visits=_in_order([*self.visits, *numbered]), next_number=self.next_number + len(visits))

    def without(self, visits: Iterable[Visit]) -> "Log":
        numbers = {visit.number for visit in visits}
        return replace(self, visits=tuple([visit for visit in self.visits if visit.number not in numbers]))

    def correcting(self, old: Visit, typed: Visit, keeps_figures: bool) -> "Log":
        """Put `typed` in the place of `old`. Under another game's name, it never keeps the old figures."""
        earlier = old.earlier if typed.facts == old.facts else tuple(dict.fromkeys([*old.earlier, old.digest]))
        new = typed._replace(number=old.number, earlier=earlier)
        if keeps_figures and name_key(new.game) == name_key(old.game):
            new = new._replace(hourly_mean=old.hourly_mean, hourly_sd=old.hourly_sd)
        return replace(self, visits=_in_order([*self.without([old]).visits, new]))

    def with_figures(self, games: Sequence[OwnGame]) -> "Log":
        """Give each visit that has no figures those of the game that it names."""
        by_key = {key: figures_of(game) for key, game in by_name_key(games).items()}
        lacking = {visit.game for visit in self.visits if not visit.hourly_sd}
        by_name = {name: by_key[key] for name in lacking if (key := name_key(name)) in by_key}

        def completed(visit: Visit) -> Visit:
            if visit.hourly_sd or visit.game not in by_name:
                return visit
            mean, sd = by_name[visit.game]
            return visit._replace(hourly_mean=mean, hourly_sd=sd)

        return replace(self, visits=tuple(map(completed, self.visits))) if by_name else self

    def new_among(self, visits: Sequence[Visit]) -> list[Visit]:
        """The visits that the log lacks. Each of its own accounts for one, so two that are alike both count."""
        new, own = _unmatched(visits, self.visits, attrgetter("facts", "note"))
        new, own = _unmatched(new, own, attrgetter("facts"))
        return _unmatched(new, own, attrgetter("digest"), attrgetter("earlier"))[0]

    def importing(self, visits: Sequence[Visit]) -> "Log":
        added = self.adding(new := self.new_among(visits))
        return replace(added, last_import=(self.next_number, added.next_number)) if new else self

    @property
    def last_imported(self) -> list[Visit]:
        numbers = range(*self.last_import)
        return [visit for visit in self.visits if visit.number in numbers]


def figures_of(game: OwnGame) -> tuple[float, float]:
    """A game's hourly mean and deviation as a visit keeps them: to the cent, which a spreadsheet holds exactly."""
    return round(game.hourly_mean, 2), round(game.hourly_sd, 2)


def _in_order(visits: Iterable[Visit]) -> tuple[Visit, ...]:
    return tuple(sorted(visits, key=attrgetter("day", "number")))


def _unmatched(
    offered: Sequence[Visit],
    own: Sequence[Visit],
    key: Callable[[Visit], Hashable],
    own_keys: Callable[[Visit], Iterable[Hashable]] | None = None,
) -> tuple[list[Visit], list[Visit]]:
    """Pair offered visits with the log's own, one to one, by their keys. Return what is left of each."""
    waiting: dict[Hashable, list[int]] = defaultdict(list)
    for visit in own:
        for each in own_keys(visit) if own_keys else [key(visit)]:
            waiting[each].append(visit.number)
    left, paired = [], set[int]()
    for visit in offered:
        numbers = waiting[key(visit)]
        while numbers and numbers[-1] in paired:
            numbers.pop()
        if numbers:
            paired.add(numbers.pop())
        else:
            left.append(visit)
    return left, [visit for visit in own if visit.number not in paired]
