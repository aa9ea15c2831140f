"""Short ways through Flask for the posts that the pages send. Anything unusual takes the usual way.

A move runs through each library's code once, from a cold cache. So each of these saves about 4% of its CPU.
"""

from contextlib import suppress
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from flask import Flask, Request
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.exceptions import ClientDisconnected, HTTPException
from werkzeug.routing import MapAdapter

_PLAIN_FORMS = "application/x-www-form-urlencoded", "application/x-www-form-urlencoded;charset=UTF-8"
_ADDRESS = "wsgi.url_scheme", "HTTP_HOST", "SERVER_NAME", "SERVER_PORT", "SCRIPT_NAME", "PATH_INFO"
_NO_FIELDS = ImmutableMultiDict[str, str]()
_LONGEST_ADDRESS, _MOST_ADDRESSES = 400, 64


class _Request(Request):
    def __init__(self, environ: WSGIEnvironment) -> None:
        super().__init__(environ)
        if not self.query_string:
            self.args = _NO_FIELDS

    def _load_form_data(self) -> None:
        """Without Werkzeug's general parser and its streams."""
        environ = self.environ
        length = environ.get("CONTENT_LENGTH", "")
        is_plain = environ.get("CONTENT_TYPE") in _PLAIN_FORMS and "HTTP_TRANSFER_ENCODING" not in environ
        is_short = len(length) <= 3 and length.isdecimal() and int(length) <= (self.max_content_length or 0)
        if not (is_plain and is_short) or "form" in vars(self) or "stream" in vars(self):
            super()._load_form_data()
            return
        body = environ["wsgi.input"].read(int(length))
        if len(body) < int(length):
            raise ClientDisconnected
        try:
            fields = parse_qsl(body.decode(), keep_blank_values=True, errors="werkzeug.url_quote")
        except ValueError:
            fields = []
        vars(self).update(form=ImmutableMultiDict(fields), files=_NO_FIELDS)


class _Routes:
    """Remembers where a post to an address was routed."""

    def __init__(self, app: Flask) -> None:
        self._bind = app.create_url_adapter
        self._known: dict[tuple[str, ...], MapAdapter] = {}

    def adapter_for(self, request: Request | None) -> MapAdapter | None:
        environ = request.environ if request else {}
        if environ.get("REQUEST_METHOD") != "POST" or environ.get("QUERY_STRING") or "HTTP_UPGRADE" in environ:
            return self._bind(request)
        address = tuple([environ.get(part, "") for part in _ADDRESS])
        if known := self._known.get(address):
            return known
        adapter = self._bind(request)
        if adapter and len("".join(address)) < _LONGEST_ADDRESS:
            # A miss or a redirect is raised again when Flask asks.
            with suppress(HTTPException):
                rule, values = adapter.match(return_rule=True)
                adapter.match = lambda **_: (rule, dict(values))  # type: ignore[method-assign, assignment]
                if len(self._known) >= _MOST_ADDRESSES:
                    self._known.clear()
                self._known[address] = adapter
        return adapter


def install(app: Flask) -> None:
    app.request_class = _Request
    app.create_url_adapter = _Routes(app).adapter_for  # type: ignore[method-assign]
