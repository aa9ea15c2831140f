import pytest
from cachetools import LRUCache

from webapp.computed import chart, effects_of_removal, index_plays
from webapp.web import computing
from webapp.workers.pool import Job


class HeldPool:
    """Its jobs end only when a test says so."""

    def __init__(self):
        self.jobs = []

    def submit(self, _kind, function):
        self.jobs.append(Job(function, 30))
        return self.jobs[-1]


@pytest.fixture
def forget(monkeypatch):
    """Empties the memory of results, as a restart does. Other tests get theirs back."""

    def empty():
        for computation in chart, index_plays, effects_of_removal:
            monkeypatch.setattr(computation, "results", LRUCache(computation.results.maxsize))

    return empty


@pytest.fixture
def held(monkeypatch):
    pool = HeldPool()
    monkeypatch.setattr(computing, "POOL", pool)
    yield pool
    for job in pool.jobs:
        job.cancel()
