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
from webapp.text.i18n import _, lazy
from webapp.web import current, rates
from webapp.web.rendering import render
from webapp.workers.pool import POOL, Job
from webapp.workers.process import Interrupted, WorkerLost

MOST_WAITING = 2
"""How many requests may wait in one process. Of the four threads that the manual advises, two stay free for moves."""
PATIENCE_SECONDS = 10
"""How long a request waits while other results are under way. Otherwise it waits until it has its own."""
REFRESH_SECONDS = 3

_TITLES = {
    "chart": lazy("Working out the chart"),
    "index_plays": lazy("Working out the index plays"),
    "effects_of_removal": lazy("Comparing the counting systems"),
    "ordinary_chart_cost": lazy("Working out what the ordinary chart costs in this game"),
    "edges_of": lazy("Working out what each rule does to the edge"),
    "simulation": lazy("Dealing the first few million rounds"),
}


class NotReady(Exception):
    """The work goes on, and this request cannot wait for it. `kind` is the computation's name."""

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


def workers_failed() -> ServiceUnavailable:
    return ServiceUnavailable(
        _("The server could not finish working this out, and its log says why. Nothing was changed.")
    )


def _obtain(task: Task) -> object:
    """Load a result, or else start or join its job and wait for it. Raise `NotReady` if this request cannot wait."""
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
        raise workers_failed() from None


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
    """Wait for an event, unless as many requests are waiting as the server can spare."""
    if shared.waiting_slots.acquire(blocking=False):
        try:
            event.wait(seconds)
        finally:
            shared.waiting_slots.release()


def _settle(task: Task, job: Future[object], database: Database | None) -> None:
    """Keep a finished job's result. This runs in the pool's thread, so it happens even if nobody is waiting."""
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
    """The page that reloads until a result is ready. After a post it offers the form again, with its unused token."""
    query = urlencode(list(request.args.items(multi=True)))
    # The refresh names its address, because a browser may only scroll when the current one has a fragment.
    address = quote(request.script_root + request.path) + (f"?{query}" if query else "")
    page = partial(render, "site/progress.html", title=_TITLES[error.kind], address=address)
    if request.method == "POST":
        fields = list(request.form.items(multi=True))
        alert = _(
            "The answers for these rules are still being worked out. Nothing is lost: try again in a few seconds."
        )
        return page(alert, is_post=True, fields=fields), 503, {"Retry-After": str(REFRESH_SECONDS)}
    return page(is_post=False, seconds=REFRESH_SECONDS), 202, {"Refresh": f"{REFRESH_SECONDS}; url={address}"}
