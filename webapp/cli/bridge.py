"""Runs the WSGI app under an ASGI server.

The usual adapters give a response one thread until its last byte is sent, so a few long or stalled downloads take
them all. Here a request thread only runs the view. A streamed body is then pulled a chunk at a time on one thread
that all downloads share, and only as fast as its client reads.
"""

import asyncio
import io
import sys
from collections.abc import Awaitable, Callable, Iterable, Iterator, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from webapp.cli.connections import MOST_REQUEST_BYTES, Connection
from webapp.cli.threads import Threads

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

GIVE_WAY_SECONDS = 0.05
"""The longest that a chunk waits for requests, so that downloads go on under any load."""

_UNPREFIXED = {"HTTP_CONTENT_TYPE": "CONTENT_TYPE", "HTTP_CONTENT_LENGTH": "CONTENT_LENGTH"}


class _Answer(NamedTuple):
    start: Message
    body: bytes
    stream: Iterable[bytes] | None = None


class Bridge:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._threads = Threads()
        self._downloads = ThreadPoolExecutor(1, "download")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        body = await _read_body(receive)
        if body is None:
            return
        connection: Connection = scope["state"]["connection"]
        connection.made_progress()
        environ = _environ(scope, body)
        if scope["path"].startswith("/static/"):
            # These come from memory, so they need no thread, and never queue behind a database that is away.
            answer = self._answer(environ)
        else:
            section = scope["path"][1:].partition("/")[0]
            connection.is_being_served = True
            try:
                answer = await self._threads.run(section, partial(self._answer, environ))
            finally:
                connection.is_being_served = False
        await send(answer.start)
        if answer.stream is not None:
            await self._stream(answer.stream, connection, receive, send)
        await send({"type": "http.response.body", "body": answer.body})

    def _answer(self, environ: WSGIEnvironment) -> _Answer:
        start: Message = {"type": "http.response.start"}

        def start_response(
            status: str, headers: list[tuple[str, str]], _error: object = None
        ) -> Callable[[bytes], None]:
            start["status"] = int(status[:3])
            start["headers"] = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
            return _refuse_to_write

        chunks = self._app(environ, start_response)
        if all(name != b"Content-Length" for name, _ in start["headers"]):
            return _Answer(start, b"", chunks)
        try:
            return _Answer(start, b"".join(chunks))
        finally:
            _close(chunks)

    async def _stream(self, chunks: Iterable[bytes], connection: Connection, receive: Receive, send: Send) -> None:
        """An error leaves the body without its last chunk, so that the client knows it to be short."""
        loop, remaining = asyncio.get_running_loop(), iter(chunks)
        client_left = asyncio.ensure_future(receive())
        try:
            while not client_left.done():
                chunk = await loop.run_in_executor(self._downloads, self._next_chunk, remaining)
                if chunk is None:
                    break
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
                connection.made_progress()
        finally:
            client_left.cancel()
            self._downloads.submit(_close, chunks)

    def _next_chunk(self, chunks: Iterator[bytes]) -> bytes | None:
        """Valuing a split lets go of the interpreter thousands of times, and a busy download would take it at each."""
        self._threads.all_idle.wait(GIVE_WAY_SECONDS)
        return next(chunks, None)


async def _read_body(receive: Receive) -> bytes | None:
    """None if the client left. Past the limit it is cut short, and is still too long for the app."""
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message["body"]
        if not message["more_body"] or len(body) > MOST_REQUEST_BYTES:
            return bytes(body)


def _environ(scope: Message, body: bytes) -> WSGIEnvironment:
    (host, port), (client, _) = scope["server"], scope["client"] or ("", 0)
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": client,
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": False,
        "wsgi.run_once": False,
        "blackjack.streams_aside": True,
    }
    for name, value in scope["headers"]:
        # With an underscore, a client's own header could pass for one that a proxy sets.
        if b"_" not in name:
            key, text = "HTTP_" + name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
            key = _UNPREFIXED.get(key, key)
            environ[key] = f"{environ[key]}{'; ' if key == 'HTTP_COOKIE' else ', '}{text}" if key in environ else text
    environ.pop("HTTP_TRANSFER_ENCODING", None)
    environ["CONTENT_LENGTH"] = str(len(body))
    return environ


def _close(chunks: Iterable[bytes]) -> None:
    if hasattr(chunks, "close"):
        chunks.close()


def _refuse_to_write(_data: bytes) -> None:
    raise NotImplementedError("Flask returns its bodies, and never calls write().")
