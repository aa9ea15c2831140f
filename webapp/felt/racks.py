"""Piles of cards in a holder, in the units of their drawings."""

from typing import NamedTuple

_RACK_FLOOR, _RACK_HEIGHT = 52, 48
_TRAY_FLOOR, _TRAY_HEIGHT = 180, 168


class Rack(NamedTuple):
    cards: int
    height: float
    cut_at: float | None


class Tray(NamedTuple):
    height: float
    marks: list[tuple[int, float]]
    """Each whole deck, and where the ruler marks it."""


def rack(cards: int, size: int, behind_cut: int | None = None) -> Rack:
    """The small shoe or tray on the felt."""
    has_cut = behind_cut is not None and cards > behind_cut
    cut_at = round(_RACK_FLOOR - _RACK_HEIGHT * (behind_cut or 0) / size, 1) if has_cut else None
    return Rack(cards, round(_RACK_HEIGHT * cards / size, 1), cut_at)


def large_tray(cards: int, decks: int, deck_size: int) -> Tray:
    marks = [(deck, round(_TRAY_FLOOR - _TRAY_HEIGHT * deck / decks, 1)) for deck in range(1, decks + 1)]
    return Tray(round(_TRAY_HEIGHT * cards / (deck_size * decks), 1), marks)
