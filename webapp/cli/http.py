"""How waitress is run. The benchmark's baseline runs on the same server."""

import logging
import socket
from typing import Any

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server

_BUFFER_BYTES = 2**18
_OPTIONS: dict[str, Any] = {
    "threads": 6,
    "connection_limit": 500,
    "asyncore_use_poll": True,
    # Waitress reads a whole body first. Up to this size, the app gets to refuse it with a proper page.
    "max_request_body_size": 4 * 2**20,
    # What a slow client has not yet read of a download waits in a temporary file, and never blocks a thread.
    "outbuf_high_watermark": 2**40,
}


class _PatientChannel(HTTPChannel):
    """Leaves the sending to the request's own thread for as long as the client keeps up.

    Waitress's main loop otherwise spins over every connection while that thread is inside `send`, and starves
    it of the interpreter. With 200 players that multiplies the CPU per move.
    """

    _client_lags = False

    def send(self, data: bytes, do_close: bool = True) -> int:
        sent = super().send(data, do_close)
        self._client_lags = sent < len(data)
        return sent

    def write_soon(self, data: bytes) -> int:
        # A buffer keeps even what it has sent, until it reaches the watermark. Start a new one sooner.
        if self.current_outbuf_count > _BUFFER_BYTES > self.total_outbufs_len:
            self.current_outbuf_count = self.adj.outbuf_high_watermark
        return super().write_soon(data)

    def writable(self) -> bool:
        if self.requests and not self._client_lags and not self.will_close:
            return False
        return bool(super().writable())


def make_server(app: Flask, listener: socket.socket, proxied: bool = False) -> BaseWSGIServer:
    # Waitress warns whenever a request waits for a thread, which is normal here.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(app, sockets=[listener], clear_untrusted_proxy_headers=not proxied, **_OPTIONS)
    assert isinstance(server, BaseWSGIServer)
    server.channel_class = _PatientChannel
    return server
