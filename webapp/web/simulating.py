"""How a request gets a simulation's tally: as far as it has come. The run goes on while pages keep asking for it."""

import logging
import os
import time
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from threading import Event, Lock
from typing import NamedTuple, cast

from werkzeug.exceptions import TooManyRequests

from webapp.coach.forecasts import Forecast, Inquiry, Tallies
from webapp.computed import simulation_task
from webapp.simulation.chunks import CHUNK_ROUNDS, SURVEY_CHUNKS, Run, play_chunks
from webapp.simulation.tally import Tally
from webapp.store import results
from webapp.store.database import Database, reconnecting
from webapp.store.errors import StoreError
from webapp.web import current, rates
from webapp.web.computing import NotReady, wait_briefly, workers_failed
from webapp.workers.pool import POOL
from webapp.workers.process import Interrupted

MOST_RUNS = 16
"""How many runs may be under way in one process. More wait on the progress page."""
UNWANTED_SECONDS = 15
"""A run stops this long after the last request for it."""
PATIENCE_SECONDS = 6
ROUNDS_PER_CHARGE = 200_000_000
"""A run counts against `RATE_SIMULATIONS` once for each so many rounds."""
_SEAT_CHUNKS = 8
"""A job's size, at one seat: under half a second, so that a chart never queues for long."""
_FEW_RUNS = 4
"""A request for more runs than this gets the shortest first result of each, so that it has them all in time."""

_logger = logging.getLogger(__name__)


class SoFar(NamedTuple):
    tally: Tally
    is_running: bool


class Progress(NamedTuple):
    forecast: Forecast
    done: float
    """The share of its runs' rounds that have been dealt."""

    @property
    def is_finished(self) -> bool:
        return self.done >= 1


class _Runner:
    """Keeps one job of a run in the pool, so that runs take turns, and adds up what they bring."""

    def __init__(self, run: Run, tally: Tally, database: Database) -> None:
        self._run, self.tally, self._database = run, tally, database
        self.has_news, self.has_failed = Event(), False
        self.want()

    def want(self) -> None:
        self._wanted_until = time.monotonic() + UNWANTED_SECONDS

    def submit_next(self, is_hurried: bool = False) -> None:
        run, done = self._run, self.tally.rounds // CHUNK_ROUNDS
        # No job is shorter than a survey, whose first result must be its last.
        chunks = max(0 if is_hurried else _SEAT_CHUNKS // run.setup.seats, SURVEY_CHUNKS)
        numbers = range(done, min(done + chunks, run.chunks))
        # A first result is a kind of its own, so that it need not queue behind every run that has one.
        job = POOL.submit("simulation" if done else "first rounds", play_chunks, run, numbers)
        job.add_done_callback(self._on_job_done)

    def _on_job_done(self, job: Future[Tally]) -> None:
        """Add a finished job's tally, and then submit the next job or end the run. This runs in the pool's thread."""
        error = Interrupted() if job.cancelled() else job.exception()
        if error is None:
            self.tally += job.result()
            simulation_task(self._run).remember(self.tally)
            if self.tally.rounds < self._run.rounds and time.monotonic() < self._wanted_until:
                self.has_news.set()
                self.submit_next()
                return
        try:
            # Another server may have come further.
            if self.tally.rounds > _stored(self._database, self._run).rounds:
                with suppress(StoreError):
                    reconnecting(partial(results.save, self._database, simulation_task(self._run), self.tally))
        finally:
            self.has_failed = error is not None and not isinstance(error, Interrupted)
            if self.has_failed:
                _logger.error("A simulation was given up: %r", error)
            with _shared.lock:
                del _shared.under_way[self._run]
            self.has_news.set()


class _Shared:
    """What all of a process's requests share."""

    def __init__(self) -> None:
        self.lock = Lock()
        self.under_way: dict[Run, _Runner] = {}


_shared = _Shared()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=partial(_Shared.__init__, _shared))


def forecasts(*inquiries: Inquiry, go_on: bool = True, waits: bool = True) -> tuple[list[Forecast], bool]:
    """Each inquiry's forecast from the rounds dealt so far, and whether more are coming. Otherwise as `so_far`."""

    def tallies_of(wanted: Iterable[Run]) -> Tallies:
        runs = list(dict.fromkeys(wanted))
        return {run: each.tally for run, each in zip(runs, so_far(*runs, go_on=go_on, waits=waits), strict=True)}

    surveys = tallies_of(each.survey for each in inquiries if each.survey)
    trials = [each.trial(surveys) for each in inquiries]
    tallies = tallies_of(run for trial in trials for run in trial.runs)
    is_running = go_on and any(tally.rounds < run.rounds for run, tally in tallies.items())
    return [trial.forecast(tallies) for trial in trials], is_running


def forecast_so_far(inquiry: Inquiry) -> Progress | None:
    """An inquiry's forecast, if each of its runs has a result in memory or in the database. It starts nothing."""
    surveys = {run: dealt(run) for run in [inquiry.survey] if run}
    if not all(tally.rounds for tally in surveys.values()):
        return None
    trial = inquiry.trial(surveys)
    tallies = {run: dealt(run) for run in trial.runs}
    if not all(rounds := [tally.rounds for tally in tallies.values()]):
        return None
    return Progress(trial.forecast(tallies), sum(rounds) / sum([run.rounds for run in tallies]))


def dealt(run: Run) -> Tally:
    """A run's tally as far as it is known, which may be empty. It starts nothing."""
    if not (tally := _in_memory(run)).rounds and (tally := _stored(current.database(), run)).rounds:
        simulation_task(run).remember(tally)
    return tally


def so_far(*runs: Run, go_on: bool = True, waits: bool = True) -> list[SoFar]:
    """Start or resume each run, and return its tally. Raise `NotReady` until each has a first result.

    Without `go_on`, a run that has a result is left to stop. Without `waits`, a first result is not waited for.
    """
    runners = [_keep_going(run, go_on, is_hurried=len(runs) > _FEW_RUNS) for run in runs]
    deadline = time.monotonic() + PATIENCE_SECONDS * waits
    for runner in runners:
        if runner and not runner.tally.rounds:
            wait_briefly(runner.has_news, deadline - time.monotonic())
            if runner.has_failed:
                raise workers_failed()
    tallies = [_in_memory(run) for run in runs]
    if not all(tally.rounds for tally in tallies):
        raise NotReady("simulation")
    return [SoFar(tally, go_on and tally.rounds < run.rounds) for run, tally in zip(runs, tallies, strict=True)]


def _keep_going(run: Run, go_on: bool, is_hurried: bool) -> _Runner | None:
    tally = _in_memory(run)
    if tally.rounds < run.rounds and run not in _shared.under_way:
        tally = max(tally, _stored(current.database(), run), key=lambda each: each.rounds)
        simulation_task(run).remember(tally)
    if tally.rounds == run.rounds or (tally.rounds and not go_on):
        return None
    with _shared.lock:
        if runner := _shared.under_way.get(run):
            runner.want()
            return runner
        if len(_shared.under_way) >= MOST_RUNS:
            return None
        try:
            rates.spend("RATE_SIMULATIONS", -(-(run.rounds - tally.rounds) // ROUNDS_PER_CHARGE))
        except TooManyRequests:
            if tally.rounds:
                return None
            raise
        runner = _shared.under_way[run] = _Runner(run, tally, current.database())
    runner.submit_next(is_hurried)
    return runner


def _in_memory(run: Run) -> Tally:
    return cast(Tally | None, simulation_task(run).recall()) or Tally()


def _stored(database: Database, run: Run) -> Tally:
    with suppress(StoreError):
        return cast(Tally | None, reconnecting(partial(results.load, database, simulation_task(run)))) or Tally()
    return Tally()
