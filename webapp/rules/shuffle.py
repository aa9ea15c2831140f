"""The provable shuffle, version 1. Stored shoes depend on it, so it can never change."""

import hashlib
import hmac
import itertools
import secrets
import struct
from collections.abc import Iterator


def new_seed() -> str:
    return secrets.token_hex(32)


def commitment(seed: str) -> str:
    """What is published before a shuffle: it binds the seed without revealing it."""
    return hashlib.sha256(seed.encode()).hexdigest()


def shuffled(order: bytes, seed: str, phrase: str) -> bytes:
    """Fisher-Yates, driven by a stream that only the seed and the phrase determine."""
    cards = bytearray(order)
    words = _words(seed, phrase)
    for last in range(len(cards) - 1, 0, -1):
        choices = last + 1
        # Words past the last whole multiple of `choices` would favour the low positions.
        fair_below = 2**32 - 2**32 % choices
        word = next(words)
        while word >= fair_below:
            word = next(words)
        other = word % choices
        cards[last], cards[other] = cards[other], cards[last]
    return bytes(cards)


def _words(seed: str, phrase: str) -> Iterator[int]:
    for block in itertools.count():
        yield from struct.unpack(">8I", hmac.digest(seed.encode(), f"{phrase}:{block}".encode(), "sha256"))
