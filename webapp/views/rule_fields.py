"""Casino's rules as the fields of forms and query strings."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from webapp.player.state import CASINO_TABLE, TABLES
from webapp.rules import CASINO, Rules
from webapp.rules.tables import cut_card
from webapp.views import typed


class Field(NamedTuple):
    label: str
    help: str
    options: Mapping[str, str]
    """Each value as it is posted, and as it is shown."""


def _numbers(lowest: int, highest: int, unit: str = "") -> dict[str, str]:
    return {str(number): f"{number}{unit}" for number in range(lowest, highest + 1)}


_YES_NO = {"yes": "Yes", "no": "No"}
FIELDS = {
    "decks": Field("Decks", "Fewer decks favour you slightly, and make counting pay more.", _numbers(1, 8)),
    "soft17": Field(
        "Dealer on soft 17", "A dealer who hits ace-6 wins more often.", {"stand": "Stands", "hit": "Hits"}
    ),
    "pays": Field(
        "Blackjack pays",
        "What a dealt 21 wins. Anything below 3 to 2 is very costly.",
        {"3:2": "3 to 2", "6:5": "6 to 5", "1:1": "1 to 1"},
    ),
    "double": Field(
        "Double on",
        "The two-card hands that may double the bet for one more card.",
        {"any": "Any two cards", "9-11": "Hard 9 to 11", "10-11": "Hard 10 or 11"},
    ),
    "das": Field("Double after split", "Whether a split hand may double.", _YES_NO),
    "split_hands": Field("Split up to", "How many hands one pair may become.", _numbers(2, 4, " hands")),
    "resplit_aces": Field("Resplit aces", "Whether a split ace that draws an ace may split again.", _YES_NO),
    "surrender": Field("Surrender", "Give up your first two cards for half the bet.", _YES_NO),
    "peek": Field("Dealer peeks", "Without a peek, a dealer's blackjack also takes doubles and splits.", _YES_NO),
    "penetration": Field(
        "Cut card at", "How much of the shoe is dealt. At least 26 cards stay.", _numbers(50, 85, "%")
    ),
}

PRESETS = {
    "good-shoe": ("A good six-deck shoe", CASINO),
    "hits-soft-17": ("Six decks, dealer hits soft 17", Rules(soft17="hit", surrender=False)),
    "double-deck": ("Double deck", Rules(decks=2, soft17="hit", surrender=False, penetration=65)),
    "single-deck": ("Single deck at 6 to 5", Rules(decks=1, soft17="hit", pays="6:5", surrender=False, penetration=50)),
    "european": ("European, no peek", Rules(peek=False, surrender=False, double="9-11", split_hands=2)),
}


def read_rules(fields: Mapping[str, str], base: Rules = CASINO) -> Rules:
    """`base` with the fields that are given."""
    changes: dict[str, Any] = {}
    for name, field in FIELDS.items():
        text, usual = fields.get(name, "").strip(), getattr(base, name)
        if not text:
            continue
        if type(usual) is int:
            lowest, *_, highest = map(int, field.options)
            changes[name] = typed.whole_number(text.rstrip("% "), f"“{field.label}” ({name})", lowest, highest)
        else:
            word = typed.choice(text, f"“{field.label}” ({name})", field.options)
            changes[name] = word == "yes" if type(usual) is bool else word
    return replace(base, **changes)


def read_table(fields: Mapping[str, str]) -> tuple[str, Rules]:
    """The table and rules of a link, which mean the same to everyone. Only Casino has rule fields."""
    table = typed.choice(fields.get("table") or CASINO_TABLE, "The table", TABLES)
    return table, read_rules(fields) if table == CASINO_TABLE else TABLES[table].rules


def as_fields(rules: Rules) -> dict[str, str]:
    values = {name: getattr(rules, name) for name in FIELDS}
    return {name: ("no", "yes")[value] if type(value) is bool else str(value) for name, value in values.items()}


def as_typed(fields: Mapping[str, str], base: Rules = CASINO) -> dict[str, str]:
    """What a form should show again: each option that was given, otherwise `base`'s."""
    given = {name: fields.get(name, "").strip().lower().rstrip("% ") for name in FIELDS}
    return as_fields(base) | {name: value for name, value in given.items() if value in FIELDS[name].options}


@lru_cache(maxsize=256)
def as_query(table: str, rules: Rules) -> Mapping[str, str]:
    """The shortest query that `read_table` reads back."""
    if table != CASINO_TABLE:
        return {"table": table}
    return {name: value for name, value in as_fields(rules).items() if getattr(rules, name) != getattr(CASINO, name)}


@lru_cache(maxsize=256)
def in_words(rules: Rules) -> tuple[str, ...]:
    """The rules in a few phrases, beyond what a natural pays and when the dealer stands."""
    if not rules.betting:
        goal = "First to 21 wins" if rules.on_21 == "win" else "Closest to 21 wins"
        return (goal, "ties go to you") if rules.ties == "win" else (goal,)
    return (
        f"{rules.decks} deck{'s' * (rules.decks > 1)} cut at {cut_card(rules) / (52 * rules.decks):.0%}",
        f"double {'any two' if rules.double == 'any' else rules.double}",
        "double after split" if rules.das else "no double after split",
        f"split to {rules.split_hands}{', aces too' if rules.resplit_aces else ''}",
        "surrender" if rules.surrender else "no surrender",
        "dealer peeks" if rules.peek else "no peek",
    )


def in_a_line(rules: Rules) -> str:
    dealer = "dealer hits soft 17" if rules.soft17 == "hit" else "dealer stands on all 17s"
    pays = [f"blackjack pays {FIELDS['pays'].options[rules.pays]}"] if rules.naturals else []
    return "; ".join([*in_words(rules), dealer, *pays])
