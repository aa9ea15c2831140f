"""How uvicorn is run."""

import socket
from functools import partial
from types import FrameType
from typing import Any

import uvicorn
from flask import Flask

from webapp.cli.bridge import Bridge
from webapp.cli.connections import Connection, Connections, most_connections
from webapp.workers.pool import POOL

_IDLE_SECONDS = 120
_SECONDS_TO_FINISH = 3
"""For the requests under way at Ctrl-C."""


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A request that waits for a worker would otherwise hold up the exit."""
        POOL.close()
        super().handle_exit(sig, frame)


def make_server(app: Flask) -> uvicorn.Server:
    protocol: Any = partial(Connection, Connections(most_connections()))
    config = uvicorn.Config(
        Bridge(app),
        http=protocol,
        ws="none",
        lifespan="off",
        interface="asgi3",
        # The app decides whom to believe, by TRUSTED_PROXIES.
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_config=None,
        log_level="error",
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    return _Server(config)


def run_server(app: Flask, listener: socket.socket) -> None:
    make_server(app).run(sockets=[listener])
