import pytest
from cachetools import LRUCache

from webapp.simulation.chunks import simulation
from webapp.views.web import simulating
from webapp.workers.pool import Job


class SteppedPool:
    """It runs jobs in this process: at once, or while `is_held` only when a test says so."""

    def __init__(self):
        self.waiting, self.kinds, self.is_held = [], [], False

    def submit(self, kind, function, *arguments):
        self.kinds.append(kind)
        self.waiting.append(job := Job(lambda: function(*arguments), 30))
        if not self.is_held:
            self.step()
        return job

    def step(self):
        job = self.waiting.pop(0)
        job.set_result(job.call())


@pytest.fixture(autouse=True)
def pool(monkeypatch):
    stepped = SteppedPool()
    monkeypatch.setattr(simulating, "POOL", stepped)
    monkeypatch.setattr(simulating, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(simulation, "results", LRUCache(64))
    yield stepped
    for job in stepped.waiting:
        job.cancel()
