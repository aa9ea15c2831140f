"""A deadline for an answer on a socket. A paused server's kernel still takes what is sent, so TCP never times out."""

import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_CHECK_SECONDS = 0.1


class Watchdog:
    """One thread shuts down each socket that is overdue, which ends the wait on it."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._deadlines: dict[socket.socket, float] = {}
        self._lock, self._thread = threading.Lock(), threading.Thread()

    @contextmanager
    def watching(self, descriptor: int, deadline: float) -> Iterator[None]:
        # A duplicate, because the owner may close its descriptor at any moment, and the number be used again.
        with socket.fromfd(descriptor, socket.AF_INET, socket.SOCK_STREAM) as watched:
            with self._lock:
                self._deadlines[watched] = deadline
                if not self._thread.is_alive():
                    self._thread = threading.Thread(target=self._watch, name="watchdog", daemon=True)
                    self._thread.start()
            try:
                yield
            finally:
                with self._lock:
                    del self._deadlines[watched]

    def _watch(self) -> None:
        while True:
            time.sleep(_CHECK_SECONDS)
            with self._lock:
                for watched, deadline in self._deadlines.items():
                    if time.monotonic() > deadline:
                        with suppress(OSError):
                            watched.shutdown(socket.SHUT_RDWR)


WATCHDOG = Watchdog()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=WATCHDOG.reset)
