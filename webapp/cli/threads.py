"""The threads that run views, and the order in which requests get them.

Only one thread runs Python at a time, and a move lets go of the interpreter hundreds of times in NumPy. Beside a crowd
that keeps the other threads busy, it would end only when the crowd did. So the section of the site with the fewest
requests goes first, and a crowd starts nothing while a smaller section is being served.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, NamedTuple, TypeVar

Result = TypeVar("Result")

THREADS = 8
GIVE_WAY_SECONDS = 0.15
"""A request that has run for longer is probably waiting for a worker or the database, and holds up no crowd."""


class _Job(NamedTuple):
    section: str
    work: Callable[[], Any]
    done: asyncio.Future[Any]


_Inbox = SimpleQueue[_Job]


class Threads:
    """For the event loop alone to call. An executor keeps one order, and its locks would cost a move 3% more."""

    def __init__(self) -> None:
        self.all_idle = Event()
        self.all_idle.set()
        self._requests: dict[str, int] = {}
        """Running or waiting, by section."""
        self._waiting: dict[str, deque[_Job]] = {}
        self._running: dict[_Inbox, tuple[str, float]] = {}
        """Each busy thread's section, and when it began."""
        self._idle: list[_Inbox] = []
        self._timer: asyncio.TimerHandle | None = None

    def run(self, section: str, work: Callable[[], Result]) -> asyncio.Future[Result]:
        """Work that is cancelled while it waits is never run."""
        job = _Job(section, work, asyncio.get_running_loop().create_future())
        self._requests[section] = self._requests.get(section, 0) + 1
        self._waiting.setdefault(section, deque()).append(job)
        self.all_idle.clear()
        self._start_what_may()
        return job.done

    def _start_what_may(self) -> None:
        while self._waiting and len(self._running) < THREADS:
            section = min(self._waiting, key=self._requests.__getitem__)
            if (seconds := self._seconds_to_give_way(section)) > 0:
                if self._timer:
                    self._timer.cancel()
                self._timer = asyncio.get_running_loop().call_later(seconds, self._start_what_may)
                return
            job = self._waiting[section].popleft()
            if not self._waiting[section]:
                del self._waiting[section]
            if job.done.cancelled():
                self._forget(section)
            else:
                # The thread that ran last has the warmest cache.
                inbox = self._idle.pop() if self._idle else self._new_thread()
                self._running[inbox] = section, time.monotonic()
                inbox.put(job)

    def _seconds_to_give_way(self, section: str) -> float:
        size = self._requests[section]
        if size <= THREADS:
            return 0
        smaller = [began for other, began in self._running.values() if self._requests[other] < size]
        return max(smaller) + GIVE_WAY_SECONDS - time.monotonic() if smaller else 0

    def _new_thread(self) -> _Inbox:
        inbox = _Inbox()
        Thread(target=self._serve, args=[inbox], name="request", daemon=True).start()
        return inbox

    def _serve(self, inbox: _Inbox) -> None:
        while True:
            self._do(inbox.get(), inbox)

    def _do(self, job: _Job, inbox: _Inbox) -> None:
        settle: Callable[[Any], None]
        try:
            settle, outcome = job.done.set_result, job.work()
        except BaseException as error:
            settle, outcome = job.done.set_exception, error
        # The loop is closed if the server has stopped waiting for this.
        with suppress(RuntimeError):
            job.done.get_loop().call_soon_threadsafe(self._finish, job, inbox, settle, outcome)

    def _finish(self, job: _Job, inbox: _Inbox, settle: Callable[[Any], None], outcome: object) -> None:
        del self._running[inbox]
        self._idle.append(inbox)
        self._forget(job.section)
        if not job.done.cancelled():
            settle(outcome)
        self._start_what_may()

    def _forget(self, section: str) -> None:
        self._requests[section] -= 1
        if not self._requests[section]:
            del self._requests[section]
        if not self._requests:
            self.all_idle.set()
