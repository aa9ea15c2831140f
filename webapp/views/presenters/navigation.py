"""Where the links between pages lead. Each keeps the player's table, their rules and their counting system.

Among the planning pages, links keep the rules that the page shows, which need not be the player's.
"""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from flask import request

from webapp.player.state import CASINO_TABLE, TABLES, Player
from webapp.rules import CASINO, Rules
from webapp.rules.seating import Seating
from webapp.training.plans import CountedGame
from webapp.views.forms.fields import BadInput
from webapp.views.forms.rules import as_query, read_table
from webapp.views.forms.seating import read_limit
from webapp.views.forms.simulation import game_query, limits_in, limits_query
from webapp.views.presenters.links import link
from webapp.wording import names
from webapp.wording import navigation as labels

_TABLE_ENDPOINTS = "tables.show", "tables.post"
_PLANNING = "strategy", "calculator", "pocket_card", "trip", "simulator"


class PlannedGame(NamedTuple):
    rules: Rules
    limits: tuple[tuple[str, str], ...]
    """The table's limits that the query gives, as fields."""


class _Casino(NamedTuple):
    """Money is planned for the player's Casino table, wherever they came from."""

    rules: Rules
    seating: Seating
    system: str
    limits: tuple[tuple[str, str], ...] = ()
    """A planned game's, which replace those of `seating`."""


_USUAL_CASINO = _Casino(CASINO, Seating(), "hi-lo")


class Entry(NamedTuple):
    label: str
    href: str
    current: str
    """Its `aria-current`: "page" for this very page, "true" for one that this page belongs to, or nothing."""


class Section(NamedTuple):
    entry: Entry
    pages: tuple[Entry, ...]


class Navigation(NamedTuple):
    here: str
    """The page's endpoint."""
    table: str
    play: str
    train: str
    counting: str
    learn: str
    daily: str
    real_casino: str
    pocket_card: str
    test_out: str
    strategy: str
    calculator: str
    trip: str
    simulator: str
    history: str
    stats: str
    how_to_play: str
    rules: str
    settings: str
    fairness: str
    data: str

    @property
    def is_at_a_table(self) -> bool:
        return self.here in _TABLE_ENDPOINTS

    @property
    def sections(self) -> tuple[Section, ...]:
        return _sections(self, request.script_root)

    @property
    def section(self) -> Section | None:
        """The one that this page is in. Settings is in none."""
        return next((section for section in self.sections if section.entry.current), None)


def planned_game() -> PlannedGame | None:
    """The Casino game that this request's planning page shows, if it is one and its query can be read."""
    if request.blueprint in _PLANNING:
        with suppress(BadInput):
            table, rules = read_table(request.args)
            limits = tuple((name, str(read_limit(name, text))) for name, text in limits_in(request.args).items())
            return PlannedGame(rules, limits) if table == CASINO_TABLE else None
    return None


def navigation(player: Player | None, table: str, here: str = "", planned: PlannedGame | None = None) -> Navigation:
    """`planned` takes the place of the player's own rules in the links to planning pages."""
    charted, casino, indices = (table, TABLES[table]), _USUAL_CASINO, None
    if player:
        game = player.tables[CASINO_TABLE].game
        charted, casino = (table, player.tables[table].game.rules), _Casino(game.rules, game.seating, player.system)
        system = player.counts_with(CASINO_TABLE) if planned or table == CASINO_TABLE else None
        indices = system.key if system and system.is_balanced else None
    if planned:
        charted, casino = (CASINO_TABLE, planned.rules), casino._replace(rules=planned.rules, limits=planned.limits)
    return _navigation(request.script_root, here, table, charted, indices, casino)


@lru_cache(maxsize=512)
def _navigation(
    prefix: str, here: str, table: str, charted: tuple[str, Rules], system: str | None, casino: _Casino
) -> Navigation:
    """A page that is about no table takes it as `at`, to hand it on. The URL prefix is only part of the cache's key."""
    game = CountedGame(casino.rules, casino.system, others=casino.seating.others)
    limits = dict(casino.limits)
    planned = {**as_query(CASINO_TABLE, casino.rules), **limits}
    return Navigation(
        here=here,
        table=table,
        play=link("tables.show", table=table),
        train=link("train.show", table=table),
        counting=link("train.counting", at=table),
        learn=link("learn.show", at=table),
        daily=link("daily.show", at=table),
        real_casino=link("real_casino.show", at=table),
        pocket_card=link("pocket_card.show", **planned, at=table),
        test_out=link("test_out.show", at=table),
        strategy=link("strategy.show", **as_query(*charted), **limits, system=system),
        calculator=link("calculator.show", **as_query(*charted), **limits),
        trip=link("trip.show", **planned, at=table),
        simulator=link("simulator.show", **game_query(game), **limits or limits_query(casino.seating), at=table),
        history=link("history.index", at=table),
        stats=link("stats.show", table=table),
        how_to_play=link("tables.how_to_play", at=table),
        rules=link("rules.show"),
        settings=link("settings.show", at=table),
        fairness=link("fairness.show", at=table),
        data=link("data.show", at=table),
    )


@lru_cache(maxsize=512)
def _sections(links: Navigation, prefix: str) -> tuple[Section, ...]:
    """The site's map: a new page needs a line here. The URL prefix is only part of the cache's key."""

    def page(label: str, href: str, endpoint: str, *also: str) -> Entry:
        """A page stands for the rest of its blueprint, as History does for a replay, and for the blueprints `also`."""
        is_within = links.here.partition(".")[0] in {endpoint.partition(".")[0], *also} - {"tables"}
        return Entry(label, href, "page" if links.here == endpoint else "true" if is_within else "")

    def section(label: str, href: str, *pages: Entry) -> Section:
        return Section(Entry(label, href, "true" if any(page.current for page in pages) else ""), pages)

    tables = (
        Entry(name, link("tables.show", table=key), "page" if links.is_at_a_table and key == links.table else "")
        for key, name in names.TABLES.items()
    )
    return (
        section(labels.PLAY, links.play, *tables, page(labels.RULES, links.rules, "rules.show")),
        section(
            labels.LEARN,
            links.train,
            page(labels.TRAIN, links.train, "train.show", "learn", "test_out"),
            page(labels.DAILY, links.daily, "daily.show"),
            page(labels.HOW_TO_PLAY, links.how_to_play, "tables.how_to_play"),
            page(labels.REAL_CASINO, links.real_casino, "real_casino.show"),
        ),
        section(
            labels.PLAN,
            links.strategy,
            page(labels.STRATEGY, links.strategy, "strategy.show", "pocket_card"),
            page(labels.CALCULATOR, links.calculator, "calculator.show"),
            page(labels.TRIP, links.trip, "trip.show"),
            page(labels.SIMULATOR, links.simulator, "simulator.show"),
        ),
        section(
            labels.RECORD,
            links.history,
            page(labels.HISTORY, links.history, "history.index"),
            page(labels.STATS, links.stats, "stats.show"),
            page(labels.FAIRNESS, links.fairness, "fairness.show"),
            page(labels.DATA, links.data, "data.show"),
        ),
    )
