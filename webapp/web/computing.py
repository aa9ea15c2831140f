"""How a request gets a result that takes seconds: from memory, the database or a worker, and never by computing it."""

import os
import time
from collections.abc import Iterable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from functools import partial
from threading import BoundedSemaphore, Event, Lock
from typing import NamedTuple
from urllib.parse import quote, urlencode
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import ServiceUnavailable

from webapp.computed import Task, source
from webapp.store import results
from webapp.store.database import Database, reconnecting
from webapp.store.errors import StoreError
from webapp.web import current, rates
from webapp.web.rendering import render
from webapp.web.text import progress
from webapp.workers.pool import POOL, Job
from webapp.workers.process import Interrupted, WorkerLost

MOST_WAITING = 2
"""Requests in one process. Half of the four threads that the manual gives gunicorn stay free for moves."""
PATIENCE_SECONDS = 10
"""For a request that waits while other results are under way. A lone one waits until it has its own."""
REFRESH_SECONDS = 3


class NotReady(Exception):
    """The work goes on, and this request cannot wait for it. `kind` is a key of `progress.TITLES`."""

    def __init__(self, kind: str) -> None:
        self.kind = kind


class _Work(NamedTuple):
    job: Job[object]
    settled: Event
    """Set once the job has ended, and any result is in memory and in the database."""


class _Shared:
    """What all of a process's requests share."""

    def __init__(self) -> None:
        self.lock = Lock()
        self.under_way: dict[Task, _Work] = {}
        self.waiting_slots = BoundedSemaphore(MOST_WAITING)


shared = _Shared()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=partial(_Shared.__init__, shared))


def install(app: Flask) -> None:
    answer = app.wsgi_app

    def answer_without_computing(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        before = source.set(_obtain)
        try:
            return answer(environ, start_response)
        finally:
            source.reset(before)

    app.wsgi_app = answer_without_computing  # type: ignore[method-assign]
    app.register_error_handler(NotReady, _progress_page)


def _obtain(task: Task) -> object:
    database: Database | None = current.database()
    if task not in shared.under_way:
        try:
            if (stored := reconnecting(partial(results.load, current.database(), task))) is not None:
                return stored
        except StoreError:
            database = None

    with shared.lock:
        if (meanwhile := task.recall()) is not None:
            return meanwhile
        work = joined = shared.under_way.get(task)
        if work is None:
            rates.spend("RATE_CHARTS", task.computation.charts)
            work = shared.under_way[task] = _Work(POOL.submit(task.computation.name, task.compute), Event())
    if joined is None:
        work.job.add_done_callback(lambda job: _settle(task, job, database))

    work.job.want()
    if not _waited_for(work):
        raise NotReady(task.computation.name)
    try:
        return work.job.result()
    except (CancelledError, Interrupted):
        raise NotReady(task.computation.name) from None
    except WorkerLost:
        raise ServiceUnavailable(progress.WORKERS_LOST) from None


def _waited_for(work: _Work) -> bool:
    if not shared.waiting_slots.acquire(blocking=False):
        return False
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not work.settled.wait(1):
            work.job.want()
            if time.monotonic() > deadline and len(shared.under_way) > 1:
                return False
        return True
    finally:
        shared.waiting_slots.release()


def wait_briefly(event: Event, seconds: float) -> None:
    """Unless as many requests are waiting as the server can spare."""
    if shared.waiting_slots.acquire(blocking=False):
        try:
            event.wait(seconds)
        finally:
            shared.waiting_slots.release()


def _settle(task: Task, job: Future[object], database: Database | None) -> None:
    """In the pool's thread, so the result is kept even if nobody is waiting."""
    try:
        if not job.cancelled() and job.exception() is None:
            task.remember(job.result())
            if database:
                with suppress(StoreError):
                    reconnecting(partial(results.save, database, task, job.result()))
    finally:
        with shared.lock:
            shared.under_way.pop(task).settled.set()


def _progress_page(error: NotReady) -> ResponseReturnValue:
    """A page cannot repeat a post by itself, so that one keeps the form, whose token is still unused, for a button."""
    query = urlencode(list(request.args.items(multi=True)))
    # Named, because a browser may take a refresh of an address that has a fragment for a mere scroll.
    address = quote(request.script_root + request.path) + (f"?{query}" if query else "")
    page = partial(render, "site/progress.html", title=progress.TITLES[error.kind], address=address)
    if request.method == "POST":
        fields = list(request.form.items(multi=True))
        return page(progress.NOT_YET, is_post=True, fields=fields), 503, {"Retry-After": str(REFRESH_SECONDS)}
    return page(is_post=False, seconds=REFRESH_SECONDS), 202, {"Refresh": f"{REFRESH_SECONDS}; url={address}"}
