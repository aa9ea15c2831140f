"""The script that a worker process runs. Its arguments are the server's `sys.path`."""

import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from typing import IO

# Enough for every move to go first, and not so much that a busy machine starves the work.
_NICENESS = 5


def _work() -> None:
    """Answer each call with its error and its result, one of them None."""
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.nice(_NICENESS)
    requests, answers = _take_stream(0, "rb"), _take_stream(1, "wb")
    # The server's own copy of the program, with no folder left ahead of the standard library.
    sys.path.insert(0, str(Path(__file__).parents[2]))
    import_module("webapp")
    sys.path = sys.path[1:] + sys.argv[1:]

    calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
    threading.Thread(target=_listen, args=[requests, calls], daemon=True).start()
    with suppress(OSError):
        while True:
            answers.write(pickle.dumps(_answer(calls.get())))
            answers.flush()
    os._exit(0)


def _take_stream(descriptor: int, mode: str) -> IO[bytes]:
    """Keep a standard stream for the server alone, so that nothing else can read from it or print into it."""
    stream = os.fdopen(os.dup(descriptor), mode)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return stream


def _answer(call: Callable[[], object]) -> tuple[Exception | None, object]:
    try:
        return None, call()
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return error, None


def _listen(requests: IO[bytes], calls: SimpleQueue[Callable[[], object]]) -> None:
    """Queue each call from the pipe. Exit, even in mid-call, when it closes, as it does however the server ends."""
    try:
        while True:
            calls.put(pickle.load(requests))
    except (EOFError, OSError):
        pass
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)


if __name__ == "__main__":
    _work()
