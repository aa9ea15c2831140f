"""The headers of every response."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

_USUAL = {
    "Cache-Control": "no-store",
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
    """Below Flask, where a header costs nothing to add. A response keeps any of them that it has set itself."""
    answer = app.wsgi_app

    def answer_with_headers(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: list[tuple[str, str]], error: Any = None) -> Callable[[bytes], object]:  # noqa: ANN401
            own = dict(headers)
            return start_response(status, headers + [each for each in _USUAL.items() if each[0] not in own], error)

        return answer(environ, start)

    app.wsgi_app = answer_with_headers  # type: ignore[method-assign]
