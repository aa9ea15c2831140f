"""The options of waitress, the WSGI server on which the command runs."""

import logging
import socket
import sys
from contextlib import suppress
from wsgiref.types import WSGIApplication

from waitress.server import create_server

from webapp.store.errors import StoreError

THREADS = 16
LONG_DOWNLOADS = THREADS // 2

_MOST_CONNECTIONS = 2000
_SILENT_SECONDS = 30
_OTHER_FILES = 96
"""Descriptors kept for the database, templates and the workers' pipes."""


def run_server(app: WSGIApplication, listener: socket.socket) -> None:
    """Serve until Ctrl-C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    logging.getLogger("waitress").addFilter(_is_news)
    if sys.platform == "linux":
        # Waitress would let a download that nobody reads keep its thread for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1000 * _SILENT_SECONDS)
    create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        connection_limit=_connection_limit(),
        asyncore_use_poll=True,
        channel_timeout=_SILENT_SECONDS,
        cleanup_interval=5,
        max_request_header_size=2**16,
        # Up to this size a body is read, into a temporary file, so that the app can refuse it with a proper page.
        # The largest that the app takes is a spreadsheet to import.
        max_request_body_size=2**23,
        inbuf_overflow=2**15,
        # This much of a download stays in memory, even once it is sent.
        outbuf_high_watermark=2**20,
        # The app decides whom to believe, by TRUSTED_PROXIES.
        clear_untrusted_proxy_headers=False,
        log_socket_errors=False,
        ident="",
    ).run()


def _connection_limit() -> int:
    """Raise the limit on open files as far as needed and allowed. A connection takes a socket, and perhaps a file."""
    if sys.platform == "win32":
        return 500  # select() takes 512 sockets there
    import resource

    wanted, (soft, hard) = 2 * _MOST_CONNECTIONS + _OTHER_FILES, resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return _MOST_CONNECTIONS
    with suppress(ValueError, OSError):
        raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        soft = raised
    return max((soft - _OTHER_FILES) // 2, soft // 4)


def _is_news(record: logging.LogRecord) -> bool:
    """A download is cut short by raising, after the app has logged the cause."""
    return not (record.exc_info and isinstance(record.exc_info[1], StoreError))
