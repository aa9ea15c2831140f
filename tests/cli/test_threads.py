import asyncio
import threading
from functools import partial

import pytest

from webapp.cli.threads import THREADS, Threads


class Requests:
    """Named requests, each of which runs until it is let go."""

    def __init__(self):
        self.threads, self.answers, self._began, self._may_end = Threads(), {}, {}, {}

    def send(self, section, count=1):
        for name in [f"{section} {number}" for number in range(count)]:
            self._began[name], self._may_end[name] = threading.Event(), threading.Event()
            self.answers[name] = self.threads.run(section, partial(self._view, name))

    def _view(self, name):
        self._began[name].set()
        self._may_end[name].wait(60)
        return name

    async def begins(self, name, seconds=60):
        return await asyncio.to_thread(self._began[name].wait, seconds)

    async def end(self, *names):
        for name in names:
            self._may_end[name].set()
            assert await asyncio.wait_for(self.answers[name], 60) == name


@pytest.fixture
def endless_patience(monkeypatch):
    monkeypatch.setattr("webapp.cli.threads.GIVE_WAY_SECONDS", 600)


def test_a_move_passes_a_crowd_which_starts_nothing_until_it_ends(endless_patience):
    async def scene(requests):
        requests.send("train", 30)
        requests.send("play")
        await requests.end("train 0", "train 1")
        assert await requests.begins("play 0")
        assert not await requests.begins(f"train {THREADS}", 0.1)
        await requests.end("play 0", *[f"train {number}" for number in range(2, 30)])
        assert requests.threads.all_idle.is_set()

    asyncio.run(scene(Requests()))


def test_a_request_that_is_stuck_holds_up_no_crowd_for_long():
    async def scene(requests):
        requests.send("strategy")
        requests.send("play", 30)
        await requests.end(*[f"play {number}" for number in range(30)])
        assert not requests.threads.all_idle.is_set()
        await requests.end("strategy 0")

    asyncio.run(scene(Requests()))


def test_a_few_moves_never_give_way(endless_patience):
    async def scene(requests):
        requests.send("strategy")
        requests.send("play", THREADS - 1)
        assert await requests.begins(f"play {THREADS - 2}")
        await requests.end(*requests.answers)

    asyncio.run(scene(Requests()))


def test_a_request_cancelled_while_it_waits_is_never_run():
    async def scene(requests):
        requests.send("play", THREADS + 2)
        requests.answers.pop(f"play {THREADS}").cancel()
        await requests.end(*requests.answers)
        assert not await requests.begins(f"play {THREADS}", 0) and requests.threads.all_idle.is_set()

    asyncio.run(scene(Requests()))


def test_an_error_reaches_its_request_and_costs_no_thread():
    async def scene(threads):
        for _ in range(THREADS + 1):
            with pytest.raises(ZeroDivisionError):
                await asyncio.wait_for(threads.run("play", lambda: 1 / 0), 60)

    asyncio.run(scene(Threads()))
