"""Addresses as people type them: with a slash too many, or in capitals."""

from urllib.parse import quote

from flask import Flask, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound


def install(app: Flask) -> None:
    @app.before_request
    def tidy() -> ResponseReturnValue | None:
        if not isinstance(request.routing_exception, NotFound):
            return None
        path = "/" + request.path.strip("/").lower()
        if path == request.path or not app.url_map.bind("").test(path, request.method):
            return None
        query = request.query_string.decode("ascii", "ignore")
        return redirect(request.script_root + quote(path) + (f"?{query}" if query else ""), 308)
