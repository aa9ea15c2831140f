"""Stored bytes and their shapes. Each shape has its own format number, and older ones are upgraded as they are read."""

from typing import Any, TypeVar

import msgspec

from webapp.store.errors import NewerRecord, UnreadableRecord
from webapp.store.formats.shapes import Versioned
from webapp.store.formats.upgrades import UPGRADES

Shape = TypeVar("Shape", bound=Versioned)
encode = msgspec.json.Encoder().encode


def current_format(shape: type[Versioned]) -> int:
    return len(UPGRADES.get(shape, ())) + 1


def decode(data: bytes, shape: type[Shape]) -> Shape:
    try:
        # Another format may have other fields, so its number is read before they are.
        number, current = msgspec.json.decode(data, type=Versioned).format, current_format(shape)
        if number > current:
            raise NewerRecord(f"format {number}")
        if number < current:
            data = encode(_upgraded(msgspec.json.decode(data), shape, number))
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, AttributeError, LookupError, ValueError, TypeError, RecursionError) as error:
        raise UnreadableRecord(str(error)) from error


def _upgraded(fields: dict[str, Any], shape: type[Versioned], number: int) -> dict[str, Any]:
    for step in UPGRADES[shape][number - 1 :]:
        step(fields)
    return fields | {"format": current_format(shape)}
