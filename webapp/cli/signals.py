"""Every request to stop ends a command as Ctrl-C does, so that it closes the database and deletes its drafts."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

if sys.platform == "win32":
    _TERMINAL_CLOSED = signal.SIGBREAK
else:
    _TERMINAL_CLOSED = signal.SIGHUP


@contextmanager
def stop_cleanly_on_signals(at_once: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Each signal calls `at_once`, and then raises KeyboardInterrupt."""

    def stop(number: int, _frame: FrameType | None) -> None:
        if number == _TERMINAL_CLOSED:
            # A closing terminal and its shell each send one, and the second must not break off the clean-up.
            signal.signal(number, signal.SIG_IGN)
        at_once()
        raise KeyboardInterrupt

    before = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM, _TERMINAL_CLOSED)}
    for number, handler in before.items():
        # Under nohup, a closed terminal is to be ignored.
        if (number, handler) != (_TERMINAL_CLOSED, signal.SIG_IGN):
            signal.signal(number, stop)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
