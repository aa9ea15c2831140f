"""Explicit mappings between the domain's types and the stored shapes, so that a rename breaks no saved game."""

from collections.abc import Callable
from typing import TypeVar

from webapp.rules import BlackjackError
from webapp.store import formats
from webapp.store.errors import UnreadableRecord

Value = TypeVar("Value")


def load(data: bytes, shape: type[formats.Shape], mapping: Callable[[formats.Shape], Value]) -> Value:
    """Decode and map `data`. Whatever is wrong with it comes out as `UnreadableRecord` or `NewerRecord`."""
    stored = formats.decode(data, shape)
    try:
        return mapping(stored)
    except (BlackjackError, LookupError, ValueError) as error:
        raise UnreadableRecord(repr(error)) from error
