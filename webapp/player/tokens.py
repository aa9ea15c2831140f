"""Single-use form tokens: they stop stale tabs and cross-site posts, and make a repeated post harmless."""

import hashlib
import hmac
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Token:
    value: str = field(default_factory=lambda: secrets.token_hex(16))
    answered: str = ""
    """The fingerprint of the post that spent the previous token."""

    def accepts(self, posted: str) -> bool:
        return hmac.compare_digest(self.value.encode(), posted.encode())


def fingerprint(fields: Iterable[tuple[str, str]]) -> str:
    """A hash of a post, which is equal for two posts only if all their fields are, including the token."""
    return hashlib.sha256(repr(sorted(fields)).encode()).hexdigest()
