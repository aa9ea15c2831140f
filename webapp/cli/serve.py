"""The commands that need the database: serving, and rebuilding the statistics."""

import errno
import gc
import os
import socket
import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from flask import Flask

from webapp.app import build
from webapp.cli.owner import recognising_owner
from webapp.cli.server import LONG_DOWNLOADS, run_server
from webapp.cli.signals import stop_cleanly_on_signals
from webapp.cli.storage import settings_for
from webapp.failure import Failure
from webapp.store.statistics import rebuild_all
from webapp.web import downloads
from webapp.web.current import database
from webapp.workers.pool import POOL

_TEXT_BROWSERS = {"www-browser", "links", "elinks", "lynx", "w3m"}


def serve(host: str, port: int, url: str | None, stack: str | None, open_browser: bool) -> None:
    with stop_cleanly_on_signals(at_once=_end_long_requests), ExitStack() as cleanup:
        listener = cleanup.enter_context(_listen(host, port))
        if stack and not (url or os.environ.get("BLACKJACK_DATABASE_URL")):
            folder = cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            url = str(Path(folder) / "stacked.db")
        app = cleanup.enter_context(_application(url, stack))
        shown = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(host, host)
        address = f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}/"
        print(f"Blackjack is at {address} (Ctrl-C stops it)", flush=True)
        # A browser to open shows that someone is sitting at this computer. Otherwise it may be hosting a site.
        if open_browser and _has_browser():
            if not app.config["TRUSTED_PROXIES"]:
                app.wsgi_app = recognising_owner(app.wsgi_app, *listener.getsockname()[:2])  # type: ignore[method-assign, assignment]
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        gc.freeze()
        # At the usual 700, every other move pays for a collection.
        gc.set_threshold(10_000)
        gc.enable()
        run_server(app, listener)


def rebuild_statistics(url: str | None) -> None:
    with _application(url, None) as app, app.app_context():
        print(f"Players whose statistics were rebuilt: {rebuild_all(database())}")


@contextmanager
def _application(url: str | None, stack: str | None) -> Iterator[Flask]:
    with settings_for(url, stack) as settings:
        app = build({**settings, "LONG_DOWNLOADS": LONG_DOWNLOADS})
        try:
            yield app
        finally:
            with app.app_context():
                database().close()


def _end_long_requests() -> None:
    """A download, or a request that waits for a worker, would hold up the exit."""
    POOL.close()
    downloads.stopping.set()


def _listen(host: str, port: int) -> socket.socket:
    """Open the port. Waitress's own socket could share a busy one on Windows."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Failure(f"Port {port} is already in use. Choose another with --port.") from None
        raise Failure(f"Cannot listen on {host}, port {port}: {getattr(error, 'strerror', error)}.") from None


def _has_browser() -> bool:
    """A text browser does not count: it would take over the terminal in which the server runs."""
    try:
        return Path(getattr(webbrowser.get(), "name", "")).name not in _TEXT_BROWSERS
    except webbrowser.Error:
        return False
