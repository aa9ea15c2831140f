"""What visitors see while a result is under way."""

from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore

import pytest

from tests.processes import wait_until
from tests.visitor import Visitor
from webapp.computed import chart, index_plays
from webapp.counting.systems import SYSTEMS
from webapp.rules import CASINO, Rules
from webapp.web import computing
from webapp.workers.process import WorkerLost

HI_LO = SYSTEMS["hi-lo"]


@pytest.fixture
def crowded(monkeypatch, held):
    monkeypatch.setattr(computing.shared, "waiting_slots", BoundedSemaphore(0))
    return held


def test_a_class_shares_one_computation_one_charge_and_two_threads(new_app, held, forget):
    whole, app = chart(CASINO), new_app(RATELIMIT_ENABLED=True, RATE_CHARTS="1 per hour")
    forget()
    with ThreadPoolExecutor(4) as threads:
        try:
            visits = [threads.submit(Visitor(app, validate=False).open, "/strategy") for _ in range(30)]
            wait_until(lambda: sum(visit.done() for visit in visits) == 28, "all but two are answered", 120)
        finally:
            for job in held.jobs:
                job.set_result(whole)
    assert sorted(visit.result().status for visit in visits) == [200] * 2 + [202] * 28
    assert len(held.jobs) == 1


def test_the_progress_page_refreshes_to_the_result(new_app, crowded, forget):
    whole = chart(CASINO)
    forget()
    Visitor(new_app(), is_bilingual=True).open("/strategy")
    visitor = Visitor(new_app()).open("/strategy", decks=6, note="é\r\n;")
    assert (visitor.status, visitor.data("progress"), visitor.text("h1")) == (202, "", "Working out the chart")
    assert visitor.headers["Refresh"] == "3; url=/strategy?decks=6&note=%C3%A9%0D%0A%3B"
    (job,) = crowded.jobs
    job.wanted_until = 0
    assert visitor.follow("Check now").status == 202 and job.wanted_until > 0
    job.set_result(whole)
    assert visitor.follow("Check now").data("edge") == "0.330262"


def test_no_page_computes_a_result_itself(sit, crowded, forget):
    visitor = sit("casino").play_rounds(1)
    visitor.sql("INSERT INTO habits SELECT id, 'casino', 'hard 20 v 6', 'hit', 'stand', 1, 1.5 FROM players")
    forget()
    for path in "/strategy", "/strategy?system=zen", "/train", "/train/counting", "/stats":
        assert visitor.open(path).status == 202, path
    assert visitor.open("/rules").submit("[name=decks]", decks=2).status == 200 and not visitor.data("edge")
    assert not chart.results and not index_plays.results


def test_a_post_that_cannot_wait_loses_nothing(sit, crowded, forget):
    ready = {chart: chart(CASINO), index_plays: index_plays(CASINO, HI_LO)}

    def after_waiting(visitor):
        assert visitor.status == 503 and "Nothing is lost" in visitor.alert
        while visitor.data("progress") is not None:
            job = crowded.jobs[-1]
            job.set_result(ready[job.call.__self__.computation])
            visitor.submit("[data-progress] button")
        return visitor

    visitor = sit("casino").open("/train")
    forget()
    assert after_waiting(visitor.submit("#indices button")).url == "/train/drill"
    visitor.play(visitor.moves[0]).sql("DELETE FROM results")
    forget()
    after_waiting(visitor.submit("[value=next]"))
    assert visitor.status == 200 and "2 of 12" in visitor.text()


def test_next_keeps_the_old_rules_until_the_new_ones_have_their_chart(sit, crowded, forget):
    new = Rules(decks=2)
    old_chart, new_chart = chart(CASINO), chart(new)
    forget()
    chart.task(CASINO).remember(old_chart)
    visitor = sit("casino").open("/train").submit("#hard button").play("stand")
    visitor.open("/rules").submit("[name=decks]", decks=2)
    assert visitor.open("/train/drill").submit("#next").status == 200
    assert "still marked by the old ones" in visitor.text("#coach") and "6 decks" in visitor.text("#hand-rules")
    crowded.jobs[-1].set_result(new_chart)
    assert "2 decks" in visitor.play("stand").submit("#next").text(".small-print")


def test_a_waiter_is_told_when_workers_keep_dying_and_can_try_again(new_app, held, forget):
    forget()
    visitor = Visitor(new_app())
    with ThreadPoolExecutor(1) as threads:
        for attempt in 1, 2:
            visit = threads.submit(visitor.open, "/strategy")
            wait_until(lambda attempt=attempt: len(held.jobs) == attempt, "the job is submitted")
            held.jobs[-1].set_exception(WorkerLost())
            assert visit.result().status == 503 and "could not finish" in visitor.alert
