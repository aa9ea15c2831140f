"""The rules of a page's answer that the visitor may not have meant, with links that change them."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from flask import request, url_for

from webapp.forms.fields import BadInput
from webapp.forms.inquiries import entry_in
from webapp.forms.rules import USUAL, as_fields, as_written, limits_in, read_casino, spelt_out
from webapp.rules.penetration import as_played
from webapp.text.rule_fields import FIELDS, LIMITS
from webapp.text.rules import how_it_is_usually_dealt

_LIKELY = {
    "surrender": ("yes", "no"),
    "das": ("yes", "no"),
    "resplit_aces": ("yes", "no"),
    "hit_split_aces": ("yes", "no"),
    "redouble": ("yes",),
    "decks": ("1", "2", "6", "8"),
    "soft17": ("hit", "stand"),
    "pays": ("3:2", "6:5"),
    "double": ("any", "9-11", "10-11"),
    "split_hands": ("2", "3", "4"),
    "peek": ("no",),
    "penetration": ("50", "65", "85", "0"),
    "charlie": ("5", "6", "7"),
    "game": tuple(FIELDS["game"].options),
}
"""The choices that a real table is likely to have. The rarer rules follow from these."""


class Assumption(NamedTuple):
    label: str
    value: str
    others: list[tuple[str, str]]
    """Each other choice, and the address of this page with it."""


class Assumed(NamedTuple):
    left_out: list[Assumption]
    """The rules on which a shorthand was silent."""
    unusual: str = ""
    """How fields depart from their game's usual rules, as a form's do when only its game is changed."""
    usual_href: str = ""


def assumptions() -> Assumed:
    """Find what the request's query left out of its rules, or gave them that is unusual. It must be readable."""
    query, rules = request.args, as_played(read_casino(request.args))
    if not query.get("rules", "").strip():
        return Assumed([], how_it_is_usually_dealt(rules), _here_with({"game": rules.game} | limits_in(query)))
    written, chosen, said = as_written(query) | limits_in(query), as_fields(rules), spelt_out(query)

    def others(name: str) -> list[tuple[str, str]]:
        changed = {option: written | {name: option} for option in _LIKELY[name] if option != chosen[name]}
        return [
            (str(FIELDS[name].options[option]), _here_with(each))
            for option, each in changed.items()
            if _is_played(each, name, option)
        ]

    left_out = [name for name in _LIKELY if name not in said and name not in rules.variant.fixed]
    return Assumed(
        [
            Assumption(str(FIELDS[name].label), str(FIELDS[name].options[chosen[name]]), others(name))
            for name in left_out
        ]
    )


def _here_with(rules: Mapping[str, str]) -> str:
    """This page's address, with other rules and limits."""
    replaced = (*FIELDS, *LIMITS, "rules", USUAL, *entry_in(rules))
    rest = [(name, text) for name, text in request.args.items(multi=True) if text and name not in replaced]
    return f"{url_for(request.endpoint or '')}?{urlencode([*rules.items(), *rest])}"


def _is_played(query: dict[str, str], name: str, option: str) -> bool:
    """Check that a choice fits the rest of the game. A single deck, for one, cannot be cut deep."""
    try:
        return as_fields(as_played(read_casino(query)))[name] == option
    except BadInput:
        return False
