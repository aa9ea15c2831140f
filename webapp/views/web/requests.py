"""A short way to read the one kind of post that the pages send."""

from urllib.parse import parse_qsl

from flask import Flask, Request
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.exceptions import ClientDisconnected

_PLAIN_FORMS = "application/x-www-form-urlencoded", "application/x-www-form-urlencoded;charset=UTF-8"


class _Request(Request):
    def _load_form_data(self) -> None:
        """Werkzeug's general parser and its streams would cost a move 4%. Anything unusual still goes to them."""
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
        vars(self).update(form=ImmutableMultiDict(fields), files=ImmutableMultiDict())


def install(app: Flask) -> None:
    app.request_class = _Request
