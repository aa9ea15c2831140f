"""Charts and indices are computed once for all of pytest's processes, and kept until the mathematics changes."""

import hashlib
import os
import pickle
from contextvars import Context
from pathlib import Path

import pytest

from tests.processes import ROOT
from webapp.computed import chart, edges_of, effects_of_removal, index_plays, ordinary_chart_cost, use_one_blas_thread
from webapp.web import computing
from webapp.workers.pool import Job


def _kept_in(folder, function):
    def call(*arguments):
        file = folder / hashlib.sha256(repr((function.__name__, arguments)).encode()).hexdigest()
        if not file.exists():
            draft = file.with_suffix(f".{os.urandom(4).hex()}")
            draft.write_bytes(pickle.dumps(function(*arguments)))
            draft.replace(file)
        return pickle.loads(file.read_bytes())

    return call


@pytest.fixture(scope="session", autouse=True)
def shared_results(pytestconfig):
    use_one_blas_thread()
    sources = [
        file for part in ("rules", "odds", "counting") for file in sorted((ROOT / "webapp" / part).rglob("*.py"))
    ]
    folder = pytestconfig.cache.mkdir(hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:16])
    with pytest.MonkeyPatch.context() as patch:
        for computation in chart, edges_of, index_plays, effects_of_removal, ordinary_chart_cost:
            patch.setattr(computation, "function", _kept_in(folder, computation.function))
        patch.setattr("webapp.simulation.plays.index_plays", index_plays.function)
        yield


class _InThisProcess:
    def submit(self, _kind, function):
        job = Job(function, 30)
        job.set_result(Context().run(function))
        return job


@pytest.fixture(autouse=True)
def results_need_no_worker(request, monkeypatch):
    """Only the tests of workers start them for a chart."""
    if request.path.parent.name != "workers":
        monkeypatch.setattr(computing, "POOL", _InThisProcess())
