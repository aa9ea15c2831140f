"""Addresses as people type them: with a slash too many, or in capitals."""

from urllib.parse import quote

from flask import current_app, request


def tidied() -> str | None:
    """The page that this request probably meant, if there is one."""
    path = "/" + request.path.strip("/").lower()
    if path == request.path or not current_app.url_map.bind("").test(path, request.method):
        return None
    query = request.query_string.decode("ascii", "ignore")
    return request.script_root + quote(path) + (f"?{query}" if query else "")
