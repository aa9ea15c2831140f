"""`/train` shows everything as one path, and always knows the next step."""

import json
from dataclasses import replace

import pytest

from tests.daily.helpers import answers
from tests.exam.pages import store, stored
from tests.simulation import NOW
from webapp.counting.systems import SYSTEMS
from webapp.features.drills.path.progress import Why, progress
from webapp.features.drills.path.steps import lay_out
from webapp.features.drills.text import title
from webapp.features.exam.model.terms import Version
from webapp.features.guide.quiz import Quiz
from webapp.features.guide.storage import QUIZ
from webapp.features.lessons.lessons import LESSONS
from webapp.player.school.scores import Score
from webapp.player.state import TABLES, newcomer
from webapp.rules import Rules, chips
from webapp.web.feature import features
from webapp.web.path import Chapter, Milestone


def next_step(visitor, table="casino"):
    return visitor.open("/train", table=table).text(".next h2")


@pytest.fixture
def milestones(sit):
    """Every feature's steps, as a newcomer finds them."""
    with sit("casino").target.test_request_context():
        return [step for each in features() if each.steps for step in each.steps(newcomer(chips(100)), "casino")]


def walk(milestones, system, casino=TABLES["casino"]):
    """The titles of the steps, if each is finished as soon as it is next."""
    so_far = progress("casino", TABLES | {"casino": casino}, SYSTEMS[system], {}, [], NOW)
    milestones, titles = list(milestones), []
    while (coming := lay_out(so_far, so_far, milestones, has_drilled=False).next).why is not Why.NOTHING_DUE:
        step, is_milestone = coming.step, isinstance(coming.step, Milestone)
        titles.append(step.title if is_milestone else title(step.drill, step.focus))
        steps = milestones if is_milestone else so_far.stages
        steps[steps.index(step)] = replace(step, done=step.goal)
        assert len(titles) < 20
    return ", ".join(titles)


@pytest.mark.parametrize("drill", ["running", "countdown", "rounds", "true", "bets"])
def test_a_good_sitting_is_enough_for_its_own_stage_alone(drill):
    scores = [Score(drill=drill, subject="hi-lo", at=NOW, asked=10, correct=10, seconds=59)]
    stages = progress("casino", TABLES, SYSTEMS["hi-lo"], {}, scores, NOW).stages
    assert [stage.key for stage in stages if stage.is_enough] == ["everything", drill]


def test_the_path_works_without_other_features_and_takes_a_new_step(sit, milestones, monkeypatch):
    visitor = sit("casino")
    extensions = visitor.target.extensions
    bare = [replace(each, steps=None, panels={}) for each in extensions["features"]]
    monkeypatch.setitem(extensions, "features", bare)
    assert next_step(visitor) == "Next: hard totals" and not visitor.soup.select("#lessons, #daily, #ramp")
    new = replace(milestones[0], key="new", chapter=Chapter.STRATEGY, before="hard", heading="Next: something new")
    bare[0] = replace(bare[0], steps=lambda _player, _table: [new])
    assert next_step(visitor) == "Next: something new" and visitor.soup.select("#new + #hard")


def test_the_path_leads_from_a_first_hand_to_a_counters_test(milestones):
    strategy = "Your first hands, Hard totals, Soft totals, Pairs, Surrender, Strategy test-out, In a real casino"
    counts = f"{strategy}, Running count, Deck countdown, A full table"
    assert walk(milestones, "hi-lo") == f"{counts}, True count, Your bet ramp, Bets, Index plays, Counter’s test-out"
    assert walk(milestones, "ko") == f"{counts}, Your bet ramp, Bets, Index plays, Counter’s test-out"
    assert walk(milestones, "hi-lo", Rules(penetration=0, surrender=False)) == strategy.replace(" Surrender,", "")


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
