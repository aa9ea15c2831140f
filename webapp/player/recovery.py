"""Recovery codes: 120 random bits in an alphabet that survives being copied by hand."""

import base64
import hashlib
import hmac
import unicodedata

LENGTH = 24
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_FROM_BASE32 = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", _ALPHABET)
_LOOKALIKES = str.maketrans("OIL", "011")


def derive_code(browser_key: str, token: str) -> str:
    """The code that a form's token makes in one browser.

    The page after the redirect can derive it again, so the code itself is never stored or put in a URL. The
    database cannot: it holds only a hash of the browser's key.
    """
    bits = hmac.digest(browser_key.encode(), f"recovery:{token}".encode(), "sha256")
    code = base64.b32encode(bits).decode()[:LENGTH].translate(_FROM_BASE32)
    return "-".join(code[start : start + 4] for start in range(0, LENGTH, 4))


def derive_key(browser_key: str, code: str) -> str:
    """The key that a browser gets for a code. A double click gets the same one twice, and the old key gives no clue."""
    bits = hmac.digest(browser_key.encode(), f"key:{normalised(code)}".encode(), "sha256")
    return base64.urlsafe_b64encode(bits).decode().rstrip("=")


def normalised(typed: str) -> str:
    """A typed code without its case, spacing, punctuation or lookalike letters."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper().translate(_LOOKALIKES)


def digest(code: str) -> str:
    """The stored hash of a code. A fast hash is enough, because the code is random and far too long to guess."""
    return hashlib.sha256(normalised(code).encode()).hexdigest()
