"""A table's sign as it is drawn, and the guide's notes on one."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.features.guide import signs_text
from webapp.features.guide.signs import EXAMPLE, WORSE, Cost, Sign, insurance_edge


class SignView(NamedTuple):
    """Each line is keyed by what it is about."""

    felt: dict[str, str]
    placard: dict[str, str]


class NoteView(NamedTuple):
    key: str
    heading: str
    meaning: str
    price: tuple[str, str] | None
    """A condition and its cost. None until the edges are known."""


class ExampleView(NamedTuple):
    sign: Sign
    drawn: SignView
    numbers: dict[str, int]
    """Of each line's note."""
    notes: list[NoteView]
    other_notes: list[NoteView]
    """On what this sign does not say."""
    edge: float | None
    hourly: str


def sign_view(sign: Sign) -> SignView:
    return SignView(signs_text.on_the_felt(sign.rules), signs_text.on_the_placard(sign))


def example_view(costs: Mapping[Sign, Cost] | None) -> ExampleView:
    def price(key: str) -> tuple[str, str] | None:
        if key == "insurance":
            return signs_text.insurance_cost(insurance_edge(EXAMPLE.rules))
        return (
            (signs_text.instead(key, WORSE[key]), signs_text.extra_cost(costs[EXAMPLE], costs[WORSE[key]]))
            if costs
            else None
        )

    drawn = sign_view(EXAMPLE)
    numbers = {key: number for number, key in enumerate(drawn.felt | drawn.placard, 1)}
    notes = {key: NoteView(key, note.heading, note.meaning, price(key)) for key, note in signs_text.NOTES.items()}
    return ExampleView(
        sign=EXAMPLE,
        drawn=drawn,
        numbers=numbers,
        notes=[notes[key] for key in numbers],
        other_notes=[note for key, note in notes.items() if key not in numbers],
        edge=costs[EXAMPLE].edge if costs else None,
        hourly=signs_text.money(costs[EXAMPLE].hourly) if costs else "",
    )
