"""A table's sign as it is drawn, and the guide's notes on one."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.features.guide import signs_text
from webapp.features.guide.signs import EXAMPLE, WORSE, Cost, Sign, insurance_edge
from webapp.text.i18n import Message


class SignView(NamedTuple):
    """The lines on a table's felt and placard, each keyed by the rule that it states."""

    felt: dict[str, str]
    placard: dict[str, str]


class NoteView(NamedTuple):
    key: str
    heading: Message
    meaning: Message
    condition: str
    price: str
    """What the condition costs. It is empty until the edges are known."""


class ExampleView(NamedTuple):
    drawn: SignView
    numbers: dict[str, int]
    """The number of each line's note."""
    notes: list[NoteView]
    other_notes: list[NoteView]
    """The notes on rules that this sign does not mention."""
    cost: Cost | None
    minimum: str
    hourly: str


def sign_view(sign: Sign) -> SignView:
    return SignView(signs_text.on_the_felt(sign.rules), signs_text.on_the_placard(sign))


def example_view(costs: Mapping[Sign, Cost] | None) -> ExampleView:
    def price(key: str) -> str:
        if key == "insurance":
            return signs_text.insurance_cost(insurance_edge(EXAMPLE.rules))
        return signs_text.extra_cost(costs[EXAMPLE], costs[WORSE[key]]) if costs else ""

    drawn = sign_view(EXAMPLE)
    numbers = {key: number for number, key in enumerate(drawn.felt | drawn.placard, 1)}
    notes = {
        key: NoteView(key, note.heading, note.meaning, signs_text.condition(key, WORSE.get(key, EXAMPLE)), price(key))
        for key, note in signs_text.NOTES.items()
    }
    return ExampleView(
        drawn=drawn,
        numbers=numbers,
        notes=[notes[key] for key in numbers],
        other_notes=[note for key, note in notes.items() if key not in numbers],
        cost=costs[EXAMPLE] if costs else None,
        minimum=signs_text.dollars(EXAMPLE.minimum, 0),
        hourly=signs_text.dollars(costs[EXAMPLE].hourly) if costs else "",
    )
