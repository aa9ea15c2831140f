"""The headers of every response."""

from base64 import b64encode
from hashlib import sha256

from flask import Flask, Response

_USUAL = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # The service worker removes itself when a page comes without this.
    "Application": "blackjack",
}


def for_offline_page(style: str) -> dict[str, str]:
    """The headers of a page that can fetch nothing, and so holds its own style. They allow only that very style."""
    digest = b64encode(sha256(style.encode()).digest()).decode()
    return {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Security-Policy": f"default-src 'none'; style-src 'sha256-{digest}'; frame-ancestors 'none'",
    }


def install(app: Flask) -> None:
    @app.after_request
    def add_usual_headers(response: Response) -> Response:
        """A response keeps any of them that it has set itself."""
        own = dict(response.headers)
        response.headers.extend([header for header in _USUAL.items() if header[0] not in own])
        return response
