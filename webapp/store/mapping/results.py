"""Computed results as JSON. They have no upgrades: one in another format is computed again."""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
import numpy as np

from webapp.computed import chart, edges_of, effects_of_removal, index_plays, simulation
from webapp.counting.curves import Curves
from webapp.counting.indices import IndexPlay, IndexPlays
from webapp.odds.cells import BY_NAME
from webapp.odds.long_run import LongRun
from webapp.odds.openings import HANDS
from webapp.odds.strategy import Advice, Chart
from webapp.rules import Move
from webapp.simulation.tally import Tally

FORMAT = 2
"""Raise it whenever a shape below changes."""

_PLACES = {hand: place for place, hand in enumerate(HANDS)}


class Codec(NamedTuple):
    encode: Callable[[Any], bytes]
    decode: Callable[[bytes], object]


class _Advice(msgspec.Struct, array_like=True):
    """Hands are places in `HANDS`."""

    values: dict[Move, float]
    chance: float
    examples: list[int]
    typical: int


class _Chart(msgspec.Struct):
    cells: dict[str, _Advice]
    edge: float
    long_run: LongRun


class _Curves(msgspec.Struct, array_like=True):
    moves: tuple[Move, ...]
    values: list[list[float]]
    margin: list[float] | None


class _IndexPlays(msgspec.Struct):
    plays: list[IndexPlay]
    curves: dict[str, _Curves]


def _encode_chart(whole: Chart) -> bytes:
    cells = {
        str(cell): _Advice(
            dict(each.values), each.chance, [_PLACES[hand] for hand in each.examples], _PLACES[each.typical]
        )
        for cell, each in whole.cells.items()
    }
    return msgspec.json.encode(_Chart(cells, whole.edge, whole.long_run))


def _decode_chart(data: bytes) -> Chart:
    stored = msgspec.json.decode(data, type=_Chart)
    cells = {
        BY_NAME[name]: Advice(
            each.values, each.chance, tuple([HANDS[place] for place in each.examples]), HANDS[each.typical]
        )
        for name, each in stored.cells.items()
    }
    return Chart(list(dict.fromkeys(cell.row for cell in cells)), cells, stored.edge, stored.long_run)


def _encode_index_plays(plays: IndexPlays) -> bytes:
    curves = {
        str(cell): _Curves(each.moves, each.values.tolist(), None if each.margin is None else each.margin.tolist())
        for cell, each in plays.curves.items()
    }
    return msgspec.json.encode(_IndexPlays(list(plays), curves))


def _decode_index_plays(data: bytes) -> IndexPlays:
    stored = msgspec.json.decode(data, type=_IndexPlays)
    curves = {
        BY_NAME[name]: Curves(each.moves, np.array(each.values), None if each.margin is None else np.array(each.margin))
        for name, each in stored.curves.items()
    }
    return IndexPlays(stored.plays, curves)


_FLOATS = Codec(msgspec.json.encode, msgspec.json.Decoder(tuple[float, ...]).decode)

CODECS: dict[object, Codec] = {
    chart: Codec(_encode_chart, _decode_chart),
    index_plays: Codec(_encode_index_plays, _decode_index_plays),
    effects_of_removal: _FLOATS,
    edges_of: _FLOATS,
    simulation: Codec(msgspec.json.encode, msgspec.json.Decoder(Tally).decode),
}
