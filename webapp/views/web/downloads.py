"""Sending a file of any length, so that one cut short never looks whole and several never stop the game."""

import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import chain, islice

from flask import Response, current_app, request
from werkzeug.exceptions import ServiceUnavailable

from webapp.store.database import Database
from webapp.store.errors import Unavailable
from webapp.views.web import current
from webapp.wording import errors

LINES_PER_CHUNK = 50
LONG_AT_ONCE = 2
"""Where each takes a request thread: half of those in the manual's set-up."""

_SHORT_CHUNKS = 4


def download(lines: Iterator[bytes], mimetype: str, name: str) -> Response:
    """A failure in the first lines gets an error page. A later one raises, and the server breaks the connection."""
    chunks = _chunks(lines, current.database())
    # The command's own server spends no request thread on a stream, and marks the end of every one.
    is_aside = request.environ.get("blackjack.streams_aside")
    first = list(islice(chunks, 1 if is_aside else _SHORT_CHUNKS + 1))
    body: Iterator[bytes] = chain(first, chunks)
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    if is_aside:
        return Response(body, mimetype=mimetype, headers=headers)
    with ExitStack() as held:
        if len(first) > _SHORT_CHUNKS:
            _take_a_thread(held)
        if request.environ.get("SERVER_PROTOCOL") == "HTTP/1.0":
            # There, a broken connection is how every stream ends, so only a length can show that it was cut.
            spool = held.enter_context(tempfile.TemporaryFile())
            spool.writelines(body)
            headers["Content-Length"] = str(spool.tell())
            spool.seek(0)
            body = iter(partial(spool.read, 1 << 16), b"")
        response = Response(body, mimetype=mimetype, headers=headers)
        response.call_on_close(held.pop_all().close)
    return response


def _take_a_thread(held: ExitStack) -> None:
    threads = current_app.extensions.setdefault("download threads", threading.Semaphore(LONG_AT_ONCE))
    if not threads.acquire(blocking=False):
        raise ServiceUnavailable(errors.DOWNLOADS_BUSY, retry_after=30)
    held.callback(threads.release)


def _chunks(lines: Iterator[bytes], database: Database) -> Iterator[bytes]:
    try:
        while chunk := b"".join(islice(lines, LINES_PER_CHUNK)):
            yield chunk
            # A thread that never rests makes every other wait its turn for the interpreter, again and again.
            time.sleep(0.002)
    except Unavailable as fault:
        database.outages.report(fault)
        raise
