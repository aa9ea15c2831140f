"""Every request to stop ends a command as Ctrl-C does, so that it closes the database and deletes its drafts."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

if sys.platform == "win32":
    _TERMINAL_CLOSED = signal.SIGBREAK
else:
    _TERMINAL_CLOSED = signal.SIGHUP


@contextmanager
def stop_cleanly_on_signals() -> Iterator[None]:
    before = {number: signal.getsignal(number) for number in (signal.SIGTERM, _TERMINAL_CLOSED)}
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Under nohup, a closed terminal is to be ignored.
    if before[_TERMINAL_CLOSED] != signal.SIG_IGN:
        signal.signal(_TERMINAL_CLOSED, _terminate)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _terminate(number: int, _frame: FrameType | None) -> None:
    # A closing terminal and its shell each send one, and the second must not break off the clean-up.
    signal.signal(number, signal.SIG_IGN)
    signal.raise_signal(signal.SIGTERM)
