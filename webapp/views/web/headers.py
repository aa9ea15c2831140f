"""The headers of every response."""

from base64 import b64encode
from hashlib import sha256

from flask import Flask, Response

_SAFETY = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def of_lone_page(style: str) -> dict[str, str]:
    """For a page that can fetch nothing, and so holds its own style. Only that very style is allowed."""
    digest = b64encode(sha256(style.encode()).digest()).decode()
    return {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Security-Policy": f"default-src 'none'; style-src 'sha256-{digest}'; frame-ancestors 'none'",
    }


def install(app: Flask) -> None:
    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend(_SAFETY)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
