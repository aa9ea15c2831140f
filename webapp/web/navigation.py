"""The links between pages, and the site's header. Features register their pages, and this lays them out."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from flask import request

from webapp.forms.fields import BadInput
from webapp.forms.rules import limits_in, read_table
from webapp.forms.seating import read_limit
from webapp.player.state import CASINO_TABLE, TABLES, Player
from webapp.rules import CASINO, Rules
from webapp.rules.seating import Seating
from webapp.text.i18n import per_language_cache
from webapp.web.feature import Page, Section, Visit, features
from webapp.web.links import link


class PlannedGame(NamedTuple):
    rules: Rules
    limits: tuple[tuple[str, str], ...]


class Entry(NamedTuple):
    label: str
    href: str
    current: str
    """The link's `aria-current`: "page" for the page shown, "true" for one that it belongs to, or nothing."""


class Menu(NamedTuple):
    entry: Entry
    pages: tuple[Entry, ...]


@dataclass(frozen=True, eq=False)
class Navigation:
    """`links["trip"]`, or `links.trip` in a template, is the address of the page with that key."""

    table: str
    current: str
    """The key of the page that is shown, or that the one shown belongs to."""
    addresses: dict[str, str]
    sections: tuple[Menu, ...]

    def __getitem__(self, key: str) -> str:
        return self.addresses[key]

    @property
    def is_at_a_table(self) -> bool:
        return self.current in TABLES

    @property
    def section(self) -> Menu | None:
        """The section that this page is in, if any."""
        return next((section for section in self.sections if section.entry.current), None)


def planned_game() -> PlannedGame | None:
    """The Casino game that this request's planning page shows, if it is one and its query can be read."""
    if request.blueprint in _planning_blueprints():
        with suppress(BadInput):
            table, rules = read_table(request.args)
            limits = tuple((name, str(read_limit(name, text))) for name, text in limits_in(request.args).items())
            return PlannedGame(rules, limits) if table == CASINO_TABLE else None
    return None


def navigation(player: Player | None, table: str, here: str = "", planned: PlannedGame | None = None) -> Navigation:
    """The links of the page whose endpoint is `here`. `planned` replaces the player's rules on planning pages."""
    visit = Visit(table, (table, TABLES[table]), None, CASINO, Seating(), "hi-lo")
    if player:
        game = player.tables[CASINO_TABLE].game
        system = player.counts_with(CASINO_TABLE) if planned or table == CASINO_TABLE else None
        indices = system.key if system else None
        visit = Visit(table, (table, player.tables[table].game.rules), indices, game.rules, game.seating, player.system)
    if planned:
        visit = visit._replace(charted=(CASINO_TABLE, planned.rules), rules=planned.rules, limits=planned.limits)
    if player and player.index_sets:
        visit = visit._replace(indices=player.indices_at(visit.rules))
    return _navigation(request.script_root, here, visit)


@per_language_cache
def _navigation(prefix: str, here: str, visit: Visit) -> Navigation:
    """The URL prefix is only part of the cache's key."""
    pages = _pages()
    addresses = {page.key: link(page.endpoint, **page.query(visit)) for page in pages}
    shown = _page_shown(here, visit.table)
    current = shown.under or shown.key if shown else ""

    def entry(page: Page) -> Entry:
        is_exact = page.endpoint == here or page.key in TABLES
        return Entry(str(page.label), addresses[page.key], ("page" if is_exact else "true") * (page.key == current))

    def menu(section: Section) -> Menu:
        entries = tuple(entry(page) for page in pages if page.section is section)
        href = addresses[visit.table] if section is Section.PLAY else entries[0].href
        return Menu(Entry(str(section.value), href, "true" * any(each.current for each in entries)), entries)

    return Navigation(visit.table, current, addresses | {"play": addresses[visit.table]}, tuple(map(menu, Section)))


def _page_shown(here: str, table: str) -> Page | None:
    """The page with this endpoint, or else the first of its blueprint, as History stands for a replay."""
    blueprint = here.partition(".")[0]
    family = [page for page in _pages() if page.endpoint.partition(".")[0] == blueprint]
    return min(family, key=lambda page: (page.key != table, page.endpoint != here), default=None)


def _pages() -> list[Page]:
    return [page for feature in features() for page in feature.pages]


@cache
def _planning_blueprints() -> set[str]:
    return {page.endpoint.partition(".")[0] for page in _pages() if page.takes_rules}
