"""`/train` shows everything as one path, and always knows the next step."""

import json
from dataclasses import replace

import pytest

from tests.daily.helpers import answers
from tests.exam.pages import store, stored
from tests.simulation import NOW
from webapp.counting.systems import SYSTEMS
from webapp.features.drills.path import progress as path
from webapp.features.drills.path.journey import Errand, Milestone, journey
from webapp.features.drills.path.text import title
from webapp.features.exam.model.terms import Version
from webapp.features.guide.quiz import Quiz
from webapp.features.guide.storage import QUIZ
from webapp.features.lessons.lessons import LESSONS
from webapp.player.school.scores import Score
from webapp.player.state import TABLES
from webapp.rules import Rules


def next_step(visitor, table="casino"):
    return visitor.open("/train", table=table).text(".next h2")


def walk(system, casino=TABLES["casino"]):
    """The titles of the steps, if each is finished as soon as it is next."""
    progress = path.progress("casino", TABLES | {"casino": casino}, SYSTEMS[system], {}, [], NOW)
    milestones, scores, titles = {errand: Milestone(errand, 0) for errand in Errand}, [], []
    while (
        coming := journey(progress, progress, milestones, scores, system, system).next
    ).why is not path.Why.NOTHING_DUE:
        step = coming.step
        titles.append(title(step))
        if isinstance(step, Milestone):
            milestones[step.errand] = replace(step, done=1)
        elif step in progress.stages:
            progress.stages[progress.stages.index(step)] = replace(step, done=step.goal)
        else:
            scores.append(Score(drill=step.drill, subject=system, at=NOW, asked=10, correct=10, seconds=59))
        assert len(titles) < 20
    return ", ".join(titles)


def test_the_path_leads_from_a_first_hand_to_a_counters_test():
    strategy = "Your first hands, Hard totals, Soft totals, Pairs, Surrender, Strategy test-out, In a real casino"
    counts = f"{strategy}, Running count, Deck countdown, A full table"
    assert walk("hi-lo") == f"{counts}, True count, Your bet ramp, Bets, Index plays, Counter’s test-out"
    assert walk("ko") == f"{counts}, Your bet ramp, Bets, Counter’s test-out"
    assert walk("hi-lo", Rules(penetration=0, surrender=False)) == strategy.replace(" Surrender,", "")


@pytest.mark.parametrize("table", TABLES)
def test_a_newcomer_is_led_through_the_lessons_to_real_blackjack(sit, table):
    visitor = sit(table)
    assert next_step(visitor, table) == "Next: your first hands" and len(visitor.soup.select(".stages > li")) >= 16
    visitor.open(visitor.soup.select_one(".next a.primary")["href"]).validate = False
    for lesson in LESSONS:
        visitor.play(" ".join(lesson.moves)).submit("#next")
    assert next_step(visitor, table) == "Next: hard totals" and visitor.form(".next button")[1]["table"] == "casino"
    assert "Done: 10 of 10 lessons" in visitor.text("#lessons")


def test_whoever_knows_the_rules_is_not_sent_back_to_the_lessons(sit):
    visitor = sit("classic").open("/train", table="classic").submit(".next button")
    visitor.play("stand").submit("#finish")
    assert next_step(visitor, "classic") in ("Next: hard totals", "Next: my mistakes")
    assert visitor.form(".next button")[1]["table"] == "classic" and "New to the game?" not in visitor.text()


def test_a_test_under_way_comes_first_and_a_pass_is_marked(sit):
    visitor = sit("casino").open("/test-out").submit("#beginner")
    assert next_step(visitor) == "Next: strategy test-out" and visitor.follow("Carry on").moves == ["deal"]
    store(visitor.target, replace(stored(visitor.target), under_way=None, passed=frozenset([Version.BEGINNER])))
    assert "Done: passed" in visitor.open("/train").text("#strategy-test")


@pytest.mark.parametrize("table", ["classic", "casino"])
@pytest.mark.parametrize(("version", "after"), [(Version.BEGINNER, "running count"), (Version.COUNTER, "everything")])
def test_a_passed_test_takes_the_player_past_all_that_leads_up_to_it(sit, table, version, after):
    visitor = sit("casino").open("/test-out").submit("#beginner")
    store(visitor.target, replace(stored(visitor.target), under_way=None, passed=frozenset([version])))
    assert next_step(visitor, table) == "Next: in a real casino" and "New to the game?" not in visitor.text()
    record = QUIZ.record(Quiz(best=8))
    visitor.sql("INSERT INTO courses (player, kind, data) VALUES (1, :kind, :data)", kind=record.kind, data=record.data)
    assert next_step(visitor, table) == f"Next: {after}"


def test_the_export_has_each_course_and_nothing_that_is_still_to_come(sit, monkeypatch):
    def courses():
        lines = map(json.loads, visitor.fetch("/export.jsonl").body.splitlines())
        return {line.pop("type"): line for line in lines if line["type"] not in ("player", "table")}

    monkeypatch.setattr("webapp.web.current.now", lambda: NOW)
    visitor, moves = sit("casino").open("/test-out").submit("#counter").play("deal"), answers(NOW.date())
    assert courses() == {}
    visitor.submit("[value=give-up]").open("/learn").play("deal stand").open("/real-casino/quiz").submit(
        "main form button"
    )
    visitor.open("/daily").submit("#start").play(" ".join(moves[:2]))
    assert "answered 2 of" in visitor.fetch("/train").text("#daily")
    exported = courses()
    assert exported["lessons"] == {"lesson": "values", "finished": ["values"]} and len(exported["quiz"]["choices"]) == 1
    (tried,) = exported["daily"]["tries"]
    assert [each["move"] for each in tried["answers"]] == list(moves[:2]) and tried["lost_tenths"] is None
    assert [each["outcome"] for each in exported["test-out"]["results"]] == ["given-up"]
    visitor.play(" ".join(moves[2:]))
    assert courses()["daily"]["tries"][0]["lost_tenths"] == 0 and "streak is 1 day" in visitor.fetch("/train").text(
        "#daily"
    )
