"""What a process remembers about a failing database, so that it neither waits nor complains again and again."""

import logging
import threading
import time
from collections.abc import Callable

from webapp.store.errors import Damaged, Unavailable, Unwritable

_log = logging.getLogger(__name__)

GRACE_SECONDS = 0.5
"""How long a request may wait at a tripped circuit breaker to hear that the database is back."""

_QUIET_SECONDS = 600


class CircuitBreaker:
    """After one timeout, fail at once until the database answers. Otherwise each queued request would wait as long.

    While the breaker is tripped, a thread of its own does the waiting, and requests are refused.
    """

    def __init__(self, probe: Callable[[], None]) -> None:
        """`probe` tries the database, and resets the breaker unless it too times out."""
        self._probe = probe
        self._fault: Unavailable | None = None
        self._prober: threading.Thread | None = None
        self._probe_began = 0.0
        self._starting, self._first_in_line = threading.Lock(), threading.Lock()

    def trip(self, fault: Unavailable) -> None:
        self._fault = fault

    def reset(self) -> None:
        self._fault = None

    def fail_if_tripped(self) -> None:
        if fault := self._fault:
            raise Unavailable(str(fault))

    def enter(self) -> None:
        if self._fault is None:
            return
        with self._starting:
            if self._prober is None or not self._prober.is_alive():
                self._prober = threading.Thread(target=self._probe, name="probe", daemon=True)
                self._probe_began = time.monotonic()
                self._prober.start()
            prober = self._prober
        # One request at a time gets the whole grace, so that a lone player is served as soon as that is possible.
        if self._first_in_line.acquire(blocking=False):
            try:
                prober.join(GRACE_SECONDS)
            finally:
                self._first_in_line.release()
        else:
            prober.join(self._probe_began + GRACE_SECONDS - time.monotonic())
        self.fail_if_tripped()


class OutageLog:
    """Logs one line when a kind of trouble begins, and one when all is well again."""

    def __init__(self) -> None:
        self._last_seen: dict[type[Unavailable], float] = {}
        self._lock = threading.Lock()

    def report(self, fault: Unavailable) -> None:
        kind = next(kind for kind in (Damaged, Unwritable, Unavailable) if isinstance(fault, kind))
        with self._lock:
            if kind not in self._last_seen:
                _log.error("The database is %s: %s", kind.__name__.lower(), fault)
            self._last_seen[kind] = time.monotonic()

    def note_write(self) -> None:
        """Note a successful write. A full or damaged database takes some writes, so such trouble is not yet over."""
        if self._last_seen:
            self._end(lambda kind, seen: kind is Unavailable or time.monotonic() - seen > _QUIET_SECONDS)

    def note_health(self) -> None:
        self._end(lambda _kind, _seen: True)

    def _end(self, is_over: Callable[[type[Unavailable], float], bool]) -> None:
        with self._lock:
            remaining = {kind: seen for kind, seen in self._last_seen.items() if not is_over(kind, seen)}
            if self._last_seen and not remaining:
                _log.warning("The database is working again.")
            self._last_seen = remaining
