"""Sending a file of any length, so that one cut short never looks whole and several never slow the game.

Only one thread runs Python at a time, and valuing a split lets go of the interpreter thousands of times. A busy
download would take it at each. So downloads make one chunk at a time between them, while no other request is served.
"""

import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import chain, islice
from threading import Event, Lock, Semaphore, get_ident

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import ServiceUnavailable

from webapp.store.database import Database
from webapp.store.errors import Unavailable
from webapp.text.i18n import ENGLISH, speaking
from webapp.web import current
from webapp.web.text import errors

LINES_PER_CHUNK = 50
LONG_AT_ONCE = 2
"""Each takes a thread, so this is half of those that the manual gives gunicorn. The command has more of both."""
GIVE_WAY_SECONDS = 0.05
"""The longest that a chunk waits for requests, so that downloads go on under any load."""

stopping = Event()
"""Set by a server that is stopping, to break off every download."""

_SHORT_CHUNKS = 4
_chunk_lock = Lock()
_serving_threads: set[int] = set()


def install(app: Flask) -> None:
    app.extensions["long_downloads"] = Semaphore(app.config.get("LONG_DOWNLOADS", LONG_AT_ONCE))
    app.before_request(lambda: _serving_threads.add(get_ident()))
    app.teardown_request(lambda _error: _serving_threads.discard(get_ident()))


def download(lines: Iterator[bytes], mimetype: str, name: str) -> Response:
    """A failure in the first lines gets an error page. A later one raises, and the server breaks the connection."""
    _serving_threads.discard(get_ident())
    chunks = _chunks(lines, current.database())
    first = list(islice(chunks, _SHORT_CHUNKS + 1))
    body: Iterator[bytes] = chain(first, chunks)
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    with ExitStack() as held:
        if len(first) > _SHORT_CHUNKS:
            slots: Semaphore = current_app.extensions["long_downloads"]
            if not slots.acquire(blocking=False):
                raise ServiceUnavailable(str(errors.DOWNLOADS_BUSY), retry_after=30)
            held.callback(slots.release)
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


def _chunks(lines: Iterator[bytes], database: Database) -> Iterator[bytes]:
    try:
        while chunk := _next_chunk(lines):
            if stopping.is_set():
                raise Unavailable("the server is stopping")
            yield chunk
    except Unavailable as fault:
        if not stopping.is_set():
            database.outages.report(fault)
        raise


def _next_chunk(lines: Iterator[bytes]) -> bytes:
    with _chunk_lock:
        deadline = time.monotonic() + GIVE_WAY_SECONDS
        # The first pause lets the server's own thread hand out the requests that have arrived.
        time.sleep(0.002)
        while _serving_threads and time.monotonic() < deadline:
            time.sleep(0.002)
        # Programs read these files, so they are the same in every language.
        with speaking(ENGLISH):
            return b"".join(islice(lines, LINES_PER_CHUNK))
