"""One worker process, as the server sees it.

loky starts it, because that neither forks a threaded server nor runs the main script again. Its executors are not
used: they make an exit wait for the job in hand, and their workers and semaphores outlast a killed server.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from threading import Lock
from typing import Any

from webapp.workers.child import work

_POLL_SECONDS = 0.1
_ENDED_BY_CTRL_C = (-signal.SIGINT, 0xC000013A)  # on POSIX, and on Windows
_TRACKERS = ["loky.backend.resource_tracker", *["multiprocessing.resource_tracker"] * (sys.platform != "win32")]

# Starting a process reaps any that have ended, so starts and ends take turns.
_turn = Lock()
_our_trackers: set[Any] = set()
_our_pipes: dict[Any, Any] = {}
"""By process."""


class WorkerLost(Exception):
    """The process could not start, or ended before it answered."""


class Interrupted(Exception):
    """The server is stopping."""


def usable_cores() -> int:
    """Within the process's affinity and its container's quota."""
    return int(import_module("loky").cpu_count())


class Worker:
    """It starts at its first call, and again at the first after `stop`."""

    def __init__(self) -> None:
        self._process: Any = None
        self._pipe: Any = None

    def run(self, call: Callable[[], object], must_stop: Callable[[], bool]) -> tuple[Exception | None, object]:
        """The call's error and its result, one of them None."""
        try:
            if self._process is None:
                self._start()
            self._pipe.send(call)
            while not self._pipe.poll(_POLL_SECONDS):
                if must_stop():
                    self.stop()
                    raise Interrupted
            error, result = self._pipe.recv()
        except (EOFError, OSError) as failure:
            status = self.stop()
            if status in _ENDED_BY_CTRL_C:
                raise Interrupted from None
            raise WorkerLost(f"{failure!r}, exit status {status}") from None
        return error, result

    def stop(self) -> int | None:
        """The exit status, if there was a process."""
        process, status, self._process = self._process, None, None
        with _turn:
            if self._pipe is not None:
                self._pipe.close()
            if process is not None:
                process.terminate()
                process.join()
                status = process.exitcode
                del _our_pipes[process]
            _stop_trackers()
        return status

    def _start(self) -> None:
        with _turn:
            context = import_module("loky.backend").get_context("loky")
            self._pipe, theirs = context.Pipe()
            with theirs:
                process = context.Process(target=work, args=[theirs], daemon=True, env={"OPENBLAS_NUM_THREADS": "1"})
                _start_trackers()
                if sys.platform != "win32":
                    # For this thread, and so for its child. Starting a tracker would undo it.
                    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
                process.start()
            self._process, _our_pipes[process] = process, self._pipe


def _start_trackers() -> None:
    for module in _TRACKERS:
        tracker = import_module(module)._resource_tracker
        if tracker._fd is None:
            tracker.ensure_running()
            _our_trackers.add(tracker)


def _stop_trackers() -> None:
    """loky insists on resource trackers, which have nothing to track here. It has no public way to end them."""
    while _our_trackers and not multiprocessing.active_children():
        with suppress(ChildProcessError):
            _our_trackers.pop()._stop()


def _disown() -> None:
    """A fork must neither hold its parent's workers alive nor kill them as it exits."""
    global _turn
    _turn = Lock()
    _our_trackers.clear()
    while _our_pipes:
        process, pipe = _our_pipes.popitem()
        pipe.close()
        import_module("multiprocessing.process")._children.discard(process)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown)
