"""Response headers, and the fingerprints that let static files be cached for good."""

import hashlib
from pathlib import Path
from typing import Any

from flask import Flask, Response, request

_SAFETY = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
# Python asks the system for these, and some Windows registries answer text/plain, which nosniff then blocks.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def install(app: Flask) -> None:
    files = [file for file in Path(app.static_folder or "").iterdir() if file.suffix in _TYPES]
    fingerprints = {file.name: hashlib.sha256(file.read_bytes()).hexdigest()[:8] for file in files}

    @app.url_defaults
    def add_fingerprint(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint == "static":
            values["v"] = fingerprints[values["filename"]]

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend(_SAFETY)
        name = (request.view_args or {}).get("filename", "")
        if name in fingerprints and response.status_code < 400:
            current = request.args.get("v") == fingerprints[name]
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if current else "no-cache"
            response.mimetype = _TYPES[Path(name).suffix]
        else:
            response.headers["Cache-Control"] = "no-store"
        return response
