"""What runs inside a worker process."""

import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue

# Enough for every move to go first, and not so much that a busy machine starves the work.
_NICENESS = 5
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def work(server: Connection) -> None:
    """Answer each call with its error and its result, one of them None."""
    # Ctrl-C ends a worker without a traceback. It was held back while Python started.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(windll.kernel32.GetCurrentProcess()), _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        with suppress(PermissionError):
            os.nice(_NICENESS)

    calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
    threading.Thread(target=_listen, args=[server, calls], daemon=True).start()
    with suppress(OSError):
        while True:
            server.send(_answer(calls.get()))


def _answer(call: Callable[[], object]) -> tuple[Exception | None, object]:
    try:
        return None, call()
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return error, None


def _listen(server: Connection, calls: SimpleQueue[Callable[[], object]]) -> None:
    """The pipe closes however the server ends, so even in the middle of a call no worker outlives it."""
    try:
        while True:
            calls.put(server.recv())
    except (EOFError, OSError):
        pass
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)
