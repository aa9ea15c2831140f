"""Casino's rules as the fields of forms and query strings."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from webapp.player.state import CASINO_TABLE, TABLES
from webapp.rules import CASINO, Rules
from webapp.views.forms import fields
from webapp.wording.rule_fields import FIELDS

PRESETS = {
    "good-shoe": ("A good six-deck shoe", CASINO),
    "hits-soft-17": ("Six decks, dealer hits soft 17", Rules(soft17="hit", surrender=False)),
    "double-deck": ("Double deck", Rules(decks=2, soft17="hit", surrender=False, penetration=65)),
    "single-deck": ("Single deck at 6 to 5", Rules(decks=1, soft17="hit", pays="6:5", surrender=False, penetration=50)),
    "european": ("European, no peek", Rules(peek=False, surrender=False, double="9-11", split_hands=2)),
}


def read_rules(form: Mapping[str, str], base: Rules = CASINO) -> Rules:
    """`base` with the fields that are given."""
    changes: dict[str, Any] = {}
    for name, field in FIELDS.items():
        text, usual = form.get(name, "").strip(), getattr(base, name)
        if not text:
            continue
        if type(usual) is int:
            lowest, *_, highest = map(int, field.options)
            changes[name] = fields.whole_number(text.rstrip("% "), f"“{field.label}” ({name})", lowest, highest)
        else:
            word = fields.choice(text, f"“{field.label}” ({name})", field.options)
            changes[name] = word == "yes" if type(usual) is bool else word
    return replace(base, **changes)


def read_table(form: Mapping[str, str]) -> tuple[str, Rules]:
    """The table and rules of a link, which mean the same to everyone. Only Casino has rule fields."""
    table = fields.choice(form.get("table") or CASINO_TABLE, "The table", TABLES)
    return table, read_rules(form) if table == CASINO_TABLE else TABLES[table]


def as_fields(rules: Rules) -> dict[str, str]:
    values = {name: getattr(rules, name) for name in FIELDS}
    return {name: ("no", "yes")[value] if type(value) is bool else str(value) for name, value in values.items()}


def offered_rules(form: Mapping[str, str], base: Rules = CASINO) -> Rules:
    """What a form should show again: each option that was given, otherwise `base`'s."""
    given = {name: form.get(name, "").strip().lower().rstrip("% ") for name in FIELDS}
    return read_rules({name: value for name, value in given.items() if value in FIELDS[name].options}, base)


@lru_cache(maxsize=256)
def as_query(table: str, rules: Rules) -> Mapping[str, str]:
    """The shortest query that `read_table` reads back."""
    if table != CASINO_TABLE:
        return {"table": table}
    return {name: value for name, value in as_fields(rules).items() if getattr(rules, name) != getattr(CASINO, name)}
