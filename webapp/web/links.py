"""Addresses of pages."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any, NamedTuple

from flask import request, url_for

from webapp.forms.rules import as_query
from webapp.rules import Hand, Rules
from webapp.rules.cards import RANK_CODES
from webapp.rules.deck import Counts
from webapp.text import names


class Tab(NamedTuple):
    label: str
    href: str
    is_current: bool


def link(endpoint: str, **values: Hashable) -> str:
    """`url_for`, cached: every page builds the same links, and every app has the same routes."""
    return _built(request.script_root, endpoint, **values)


@lru_cache(maxsize=2048)
def _built(prefix: str, endpoint: str, **values: Any) -> str:  # noqa: ANN401 (whatever a route takes)
    """The URL prefix is only part of the cache's key."""
    return url_for(endpoint, **values)


def table_tabs(endpoint: str, shown: str) -> list[Tab]:
    return [Tab(str(name), link(endpoint, table=key), key == shown) for key, name in names.TABLES.items()]


def calculator_link(
    table: str,
    rules: Rules,
    hand: Hand,
    up: int,
    unseen: Counts | None = None,
    hand_count: int = 1,
    *,
    insurance: bool = False,
    unsplit: bool = False,
) -> str:
    """Link to a position. `insurance` puts that decision first, and `unsplit` marks a pair that cannot be split."""
    query: dict[str, Any] = {
        **as_query(table, rules),
        "unseen": unseen and list(unseen),
        "hands": hand_count if hand_count > 1 else None,
        "insurance": "yes" if insurance else None,
        "split": "no" if unsplit else None,
    }
    player = " ".join(card.code[0] for card in hand.cards)
    return url_for("calculator.show", player=player, dealer=RANK_CODES[up - 1], **query)
