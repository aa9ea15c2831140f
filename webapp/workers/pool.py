"""A queue of jobs, and the worker processes that exist only while it has any."""

import atexit
import logging
import os
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain
from threading import Condition, Thread, current_thread
from typing import Any, TypeVar

from webapp.workers.process import Worker, WorkerLost, usable_cores

Result = TypeVar("Result")

IDLE_SECONDS = 20
UNWANTED_SECONDS = 30
"""A job that has not begun is dropped after this long without `want`."""
ATTEMPTS = 3
_MOST_WORKERS = 4

_log = logging.getLogger(__name__)


class Job(Future[Result]):
    """A call's future. It is cancelled if dropped, and fails with `WorkerLost`, `Interrupted` or the call's error."""

    def __init__(self, call: Callable[[], Result], unwanted_seconds: float) -> None:
        super().__init__()
        self.call, self._unwanted_seconds = call, unwanted_seconds
        self.want()

    def want(self) -> None:
        """Note that somebody still waits for the result."""
        self.wanted_until = time.monotonic() + self._unwanted_seconds


class Pool:
    """A process pool in which kinds of job take turns, and each kind keeps its order. Each worker has a thread."""

    def __init__(
        self, size: int | None = None, idle_seconds: float = IDLE_SECONDS, unwanted_seconds: float = UNWANTED_SECONDS
    ) -> None:
        self._size, self._idle_seconds, self._unwanted_seconds = size, idle_seconds, unwanted_seconds
        self._is_closed = False
        self._reset()
        atexit.register(self.join)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self._changed = Condition()
        self._queues: dict[str, deque[Job[Any]]] = {}
        self._workers: dict[Thread, Worker] = {}
        self._serving = self._idle = 0

    @cached_property
    def size(self) -> int:
        """The most workers. One core is left to the server, since a container's quota ignores priority."""
        return self._size or max(1, min(usable_cores() - 1, _MOST_WORKERS))

    def submit(self, kind: str, function: Callable[..., Result], *arguments: object) -> Job[Result]:
        """Queue a call, which may be run more than once. The function, its arguments and its result must pickle."""
        job, size = Job(partial(function, *arguments), self._unwanted_seconds), self.size
        with self._changed:
            if self._is_closed:
                job.cancel()
                return job
            self._queues.setdefault(kind, deque()).append(job)
            self._workers = {thread: worker for thread, worker in self._workers.items() if thread.is_alive()}
            if self._serving < size and self._idle < sum(map(len, self._queues.values())):
                worker = Worker()
                thread = Thread(target=self._serve, args=[worker], name="worker", daemon=True)
                thread.start()
                self._workers[thread] = worker
                self._serving += 1
            self._changed.notify()
        return job

    def close(self) -> None:
        """End every job, now and from now on. It does not wait, so a signal's handler may call it."""
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
            queues, self._queues = self._queues, {}
        for worker in self._workers.values():
            worker.interrupt()
        for job in chain(*queues.values()):
            job.cancel()

    def join(self) -> None:
        """Close, and wait until the workers have gone."""
        self.close()
        for thread in self._workers.keys() - {current_thread()}:
            thread.join()

    def _serve(self, worker: Worker) -> None:
        try:
            while job := self._next():
                if time.monotonic() > job.wanted_until:
                    job.cancel()
                if job.set_running_or_notify_cancel():
                    self._run(job, worker)
                # While idle, this thread must not keep alive whatever the job's callbacks hold.
                del job
        finally:
            worker.stop()

    def _next(self) -> Job[Any] | None:
        """Wait for the next job. Return None once the worker has idled long enough, or the pool is closed."""
        with self._changed:
            self._idle += 1
            self._changed.wait_for(lambda: self._queues or self._is_closed, self._idle_seconds)
            self._idle -= 1
            if self._is_closed or not self._queues:
                self._serving -= 1
                return None
            kind = next(iter(self._queues))
            queue = self._queues.pop(kind)
            job = queue.popleft()
            if queue:
                self._queues[kind] = queue
            return job

    def _run(self, job: Job[Any], worker: Worker) -> None:
        try:
            error, result = self._answer(job, worker)
        except Exception as failure:
            error, result = failure, None
        if isinstance(error, WorkerLost):
            _log.error("A job was given up after %d workers were lost: %s", ATTEMPTS, error)
        if error:
            job.set_exception(error)
        else:
            job.set_result(result)

    def _answer(self, job: Job[Any], worker: Worker) -> tuple[Exception | None, object]:
        for _ in range(ATTEMPTS - 1):
            with suppress(WorkerLost):
                return worker.run(job.call)
        return worker.run(job.call)


POOL = Pool()
"""The pool that every app in this process shares."""
