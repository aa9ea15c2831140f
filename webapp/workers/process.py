"""One worker process, as the server sees it: a subprocess that takes pickled calls on its standard input.

`multiprocessing` would fork a threaded server or run its main script again, and its executors make an exit wait for
the job in hand.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

_CHILD = Path(__file__).with_name("child.py")
# The matrices are small, so more threads would double the CPU used and gain nothing.
_ONE_BLAS_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OPENBLAS", "MKL", "BLIS")}
_running: set[Any] = set()


class WorkerLost(Exception):
    """The process could not start, or ended before it answered."""


class Interrupted(Exception):
    """The server is stopping."""


def usable_cores() -> int:
    """The cores within the process's affinity and its container's quota."""
    return int(import_module("loky").cpu_count())


class Worker:
    """A subprocess that runs calls one at a time. It starts at the first, and again at the first after `stop`."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._is_interrupted = False

    def run(self, call: Callable[[], object]) -> tuple[Exception | None, object]:
        """The call's error and its result, one of them None."""
        try:
            process = self._process = self._process or _start()
            assert process.stdin and process.stdout
            if self._is_interrupted:
                raise Interrupted
            process.stdin.write(pickle.dumps(call))
            process.stdin.flush()
            error, result = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError) as failure:
            status = self.stop()
            if self._is_interrupted:
                raise Interrupted from None
            raise WorkerLost(f"{failure!r}, exit status {status}") from None
        return error, result

    def interrupt(self) -> None:
        """End the call in hand, and refuse all later ones. Any thread may call this."""
        self._is_interrupted = True
        if process := self._process:
            process.kill()

    def stop(self) -> int | None:
        """End the process, if there is one, and return its exit status."""
        process, self._process = self._process, None
        if process is None:
            return None
        _running.discard(process)
        # Leaving the block closes the pipes, which ends the child.
        with suppress(OSError), process:
            pass
        return process.poll()


def _start() -> subprocess.Popen[bytes]:
    """Start a child that needs no current folder, in its own process group so that Ctrl-C reaches only the server."""
    options: dict[str, Any] = {"process_group": 0}
    if sys.platform == "win32":
        options = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS}
    process = subprocess.Popen(
        [sys.executable, "-P", _CHILD, *filter(os.path.isabs, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=_CHILD.anchor,
        env=os.environ | _ONE_BLAS_THREAD,
        **options,
    )
    _running.add(process)
    return process


def _close_inherited_pipes() -> None:
    """Close a forked process's copies of the pipes, which would keep its parent's workers alive."""
    while _running:
        _running.pop().stdin.raw.close()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_close_inherited_pipes)
