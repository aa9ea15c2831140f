"""The rules that a page took for granted because its shorthand did not name them, with links that change each."""

from typing import NamedTuple
from urllib.parse import urlencode

from flask import request, url_for

from webapp.forms.fields import BadInput
from webapp.forms.rules import as_fields, as_written, limits_in, read_casino, spelt_out
from webapp.rules.penetration import as_played
from webapp.text.rule_fields import FIELDS, LIMITS

_LIKELY = {
    "surrender": ("yes",),
    "das": ("yes",),
    "resplit_aces": ("yes",),
    "hit_split_aces": ("yes",),
    "decks": ("1", "2", "8"),
    "soft17": ("hit",),
    "pays": ("6:5",),
    "double": ("9-11", "10-11"),
    "split_hands": ("2", "3"),
    "peek": ("no",),
    "penetration": ("50", "65", "85", "0"),
}
"""The choices that a real table is likely to have instead. The rarer rules follow from these."""


class Assumption(NamedTuple):
    label: str
    value: str
    others: list[tuple[str, str]]
    """Each other choice, and the address of this page with it."""


def assumptions() -> list[Assumption]:
    """List what the request's shorthand left out, if it has any. The query must be readable."""
    query = request.args
    if not query.get("rules", "").strip():
        return []
    written, chosen = as_written(query) | limits_in(query), as_fields(as_played(read_casino(query)))
    here, said = url_for(request.endpoint or ""), spelt_out(query)
    rest = [(name, text) for name, text in query.items(multi=True) if text and name not in (*FIELDS, *LIMITS, "rules")]

    def others(name: str) -> list[tuple[str, str]]:
        changed = {option: written | {name: option} for option in _LIKELY[name] if option != chosen[name]}
        return [
            (str(FIELDS[name].options[option]), f"{here}?{urlencode([*each.items(), *rest])}")
            for option, each in changed.items()
            if _is_played(each, name, option)
        ]

    return [
        Assumption(str(FIELDS[name].label), str(FIELDS[name].options[chosen[name]]), others(name))
        for name in _LIKELY
        if name not in said
    ]


def _is_played(query: dict[str, str], name: str, option: str) -> bool:
    """Check that a choice fits the rest of the game. A single deck, for one, cannot be cut deep."""
    try:
        return as_fields(as_played(read_casino(query)))[name] == option
    except BadInput:
        return False
