"""The simulator's fields for typed tags and indices. Once read, such text becomes a choice in the form's lists."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from webapp.coach.index_sets import Scope
from webapp.counting.index_lists import ILLUSTRIOUS_18, is_own
from webapp.forms.counts import LONGEST_LIST, indices_text, read_indices, read_system
from webapp.forms.fields import BadInput, with_defaults
from webapp.forms.inquiries import DEFAULTS, read_game
from webapp.text.i18n import _
from webapp.text.inquiry_fields import index_options, named
from webapp.text.names import system_options

_TEXT_FIELDS = {"system": "tags", "indices": "index_list"}
"""The field in which to type, for each of the form's lists."""


class OwnCount(NamedTuple):
    chosen: dict[str, str]
    options: dict[str, dict[str, str]]
    typed: dict[str, str]
    """What the text fields show: only text that is still to be read."""
    list_is_for: str
    """The scope of the chosen indices, if they are a typed list."""


def with_typed_choices(query: Mapping[str, str]) -> dict[str, str] | None:
    """The query with any newly typed tags or indices in place of the lists' choices, or None if there are none.

    A list that was typed earlier is refused once if the count or the game has been changed under it.
    """
    typed = _newly_typed(query)
    whole = {**query, **typed}
    if "indices" not in typed and (before := query.get("list_is_for")) and _scope(whole) not in ("", before):
        raise BadInput(
            _(
                "Your own list of indices was for another count or game, and may mean something else in this one. "
                "Choose other index plays, or press Simulate again to use it all the same."
            )
        )
    return whole if typed else None


def own_count(query: Mapping[str, str]) -> OwnCount:
    """Fill in the form. A link's value that cannot be read goes into its text field, to be put right."""
    given, chosen, typed = with_defaults(query, DEFAULTS), {}, {}
    scope = query.get("list_is_for", "")[:LONGEST_LIST]
    for name, field in _TEXT_FIELDS.items():
        text = query.get(field, "")
        try:
            chosen[name] = _read(name, given[name], name)
        except BadInput:
            chosen[name], text = DEFAULTS[name], text or given[name]
        typed[field] = text[: 2 * LONGEST_LIST]
    with suppress(BadInput):
        scope = _scope({**query, **_newly_typed(query)})
    options = {"system": system_options(chosen["system"]), "indices": index_options(chosen["indices"])}
    return OwnCount(chosen, options, typed, scope)


def _newly_typed(query: Mapping[str, str]) -> dict[str, str]:
    texts = {name: query.get(field, "").strip() for name, field in _TEXT_FIELDS.items()}
    return {name: _read(name, text, _TEXT_FIELDS[name]) for name, text in texts.items() if text}


def _read(name: str, text: str, field: str) -> str:
    label = named(field)
    return read_system(text, label).key if name == "system" else indices_text(read_indices(text, label))


def _scope(query: Mapping[str, str]) -> str:
    game = read_game(query)
    is_typed = is_own(game.indices) and game.indices != ILLUSTRIOUS_18
    return str(Scope.of(game.rules, game.setup.system)) if is_typed else ""
