"""The guide to a real casino, and its quiz."""

import re
import runpy
from dataclasses import replace
from pathlib import Path

import pytest

from tests.visitor import Visitor, on_both_databases
from webapp.computed import edges_of, long_run_edge
from webapp.features.guide.quiz import PAIRS, Quiz, all_costs
from webapp.features.guide.signs import Cost
from webapp.features.guide.signs_text import on_the_placard
from webapp.rules import CASINO
from webapp.web import computing

ART = Path(__file__).parents[2] / "art"
QUIZ = "/real-casino/quiz"
TRAPS = {
    "single-deck": "Single deck",
    "soft-17": "6 decks",
    "low-minimum": "$10 to $500",
    "shuffler": "Continuous shuffler",
    "double-deck": "Surrender allowed",
    "no-hole-card": "Dealer takes no hole card",
    "small-print": "Double deck",
    "high-limit": "$50 to $5,000",
}
"""Each lesson warns against the table whose sign has this line."""


@pytest.fixture
def visitor(new_app):
    return Visitor(new_app())


def cheaper_table(visitor, pair):
    """Known by its sign, wherever it stands."""
    lines = on_the_placard(pair.signs[pair.better(all_costs())]).values()
    return next(key for key in "ab" if visitor.text(f"[data-table={key}] .placard") == " ".join(lines))


def take_quiz(visitor, wrong=()):
    for number, pair in enumerate(PAIRS, 1):
        sign = "=" if number not in wrong else "!="
        visitor.submit(f"[name=choice][value{sign}{cheaper_table(visitor, pair)}]")
        assert visitor.data("verdict") == ("wrong" if number in wrong else "right")
        visitor.follow("Next pair" if number < len(PAIRS) else "See your score")
    return visitor


def test_every_drawing_is_described_and_is_what_the_script_draws(visitor, monkeypatch):
    monkeypatch.syspath_prepend(ART)
    script = runpy.run_path(str(ART / "draw_signals.py"))
    drawings = visitor.open("/real-casino").soup.select(".drawing")
    assert len({drawing["aria-label"] for drawing in drawings}) == 11
    for drawing in drawings:
        assert f'<g id="{drawing.use["href"].partition("#")[2]}"' in script["draw"]()
    assert script["TARGET"].read_text(encoding="utf-8") == script["draw"]()


def test_the_sign_is_priced_as_the_charts_are(visitor):
    usual, short = long_run_edge(CASINO), long_run_edge(replace(CASINO, pays="6:5"))
    assert f"its edge is {usual:.2%}" in visitor.open("/real-casino").text()
    edge, more = re.search(r"edge of (.+)%, and \$(.+) more", visitor.text("[data-note=pays]")).groups()
    assert (float(edge), float(more)) == pytest.approx((100 * short, 15 * 80 * (short - usual)), abs=0.011)
    assert f"{1 - 3 * 96 / 311:.1%}" in visitor.text("[data-note=insurance]")
    assert "the same edge" in visitor.text("[data-note=limits]")
    assert len(visitor.soup.select(".note-cost")) == len(visitor.soup.select("[data-note]"))


def test_a_busy_server_gives_the_guide_without_prices_and_makes_the_quiz_wait(visitor, monkeypatch):
    def busy(task):
        raise computing.NotReady(task.computation.name)

    monkeypatch.setattr(edges_of, "results", {})
    monkeypatch.setattr(computing, "_obtain", busy)
    assert visitor.open("/real-casino").status == 200
    assert visitor.data("signal") and not visitor.text("#its-cost") and "not worked out yet" in visitor.text()
    assert visitor.open(QUIZ).status == 202


def test_the_guide_leads_on_with_the_players_rules_and_table(sit):
    visitor = sit("classic", rules={"soft17": "hit"}).open("/real-casino", at="classic")
    links = {link["href"] for link in visitor.soup.select("main a")}
    assert {"/trip?soft17=hit&at=classic", "/pocket-card?soft17=hit&at=classic", f"{QUIZ}?at=classic"} <= links
    visitor.follow("Take the quiz").submit("[value=a]").follow("Next pair")
    assert visitor.soup.select_one(".brand")["href"] == "/play/classic"


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair.key)
def test_the_figures_bear_out_each_lesson_by_a_clear_margin(pair):
    costs = all_costs()
    better, worse = pair.signs[pair.better(costs)], pair.signs[1 - pair.better(costs)]
    assert costs[worse].hourly > 1.15 * costs[better].hourly
    on_better, on_worse = (set(on_the_placard(sign).values()) for sign in (better, worse))
    assert TRAPS[pair.key] in on_worse - on_better


def test_the_right_answer_follows_the_edges():
    pair, costs = PAIRS[0], all_costs()
    first, second = pair.signs
    swapped = {first: Cost(first, costs[second].edge), second: Cost(second, costs[first].edge)}
    assert pair.better(swapped) != pair.better(costs)


def test_neither_side_is_always_right_and_a_new_attempt_moves_the_tables():
    sides = [[Quiz(attempt=n).order(pair).index(pair.better(all_costs())) for pair in PAIRS] for n in (1, 2)]
    assert sides[0] != sides[1] and all(3 <= sum(each) <= 5 for each in sides)


def test_a_question_gives_nothing_away_and_its_answer_shows_the_sums(visitor):
    visitor.open(QUIZ, pair=5)
    assert "Pair 1 of 8" in visitor.text("h1") and "%" not in visitor.text() and not visitor.data("better")
    visitor.submit("[value=b]")
    for figures in visitor.soup.select("[data-hourly]"):
        edge, bet, hands = map(float, re.findall(r"[\d.]+", figures.small.text))
        assert float(figures["data-hourly"]) == pytest.approx(edge / 100 * bet * hands, abs=0.02)
    least = min(visitor.soup.select("[data-hourly]"), key=lambda figures: float(figures["data-hourly"]))
    assert least.parent["data-table"] == visitor.data("better")


@on_both_databases
def test_the_best_score_outlasts_a_worse_attempt_and_a_restart(visitor, new_app):
    take_quiz(visitor.open(QUIZ), wrong={2})
    assert (visitor.data("score"), visitor.data("best")) == ("7", "7")
    take_quiz(visitor.submit("#again"), wrong={1, 4, 8})
    later = visitor.on(new_app()).open(QUIZ)
    assert (later.data("score"), later.data("best")) == ("5", "7")
    assert later.follow("A continuous shuffler").data("verdict") == "wrong"


def test_the_guide_and_the_quiz_are_whole_in_another_language(visitor):
    take_quiz(visitor.open(QUIZ), wrong={2})
    visitor.is_bilingual = True
    visitor.open("/real-casino").open(QUIZ, pair=1).open(QUIZ, pair=2).open(QUIZ).submit("#again")
    assert visitor.submit("[value=a]", choice="c").status == 400


def test_an_answer_cannot_be_changed(visitor):
    question = visitor.open(QUIZ).page
    verdict = visitor.post(*question.form("[value=a]")).data("verdict")
    assert visitor.post(*question.form("[value=a]")).status == 200, "a double click"
    assert visitor.post(*question.form("[value=b]")).status == 409, "another tab"
    _, fresh = visitor.open(QUIZ).form("[value=b]")
    assert "not waiting for an answer" in visitor.post(f"{QUIZ}?pair=1", fresh).alert
    assert visitor.data("verdict") == verdict
    assert "Answer the rest" in visitor.post(f"{QUIZ}/again", fresh).alert
    assert "Pair 2 of 8" in visitor.text("h1")


def test_bad_input_is_named_and_loses_nothing(visitor):
    visitor.open(QUIZ).submit("[value=a]")
    assert "from 1 to 8, not “9”" in visitor.open(QUIZ, pair=9).alert
    assert "a or b, not “c”" in visitor.submit("[value=a]", choice="c").alert
    assert "Pair: this is blank" in visitor.post(QUIZ, visitor.form("[value=a]")[1]).alert
    assert "Pair 2 of 8" in visitor.text("h1")


def test_the_quiz_leaves_a_hand_in_play_alone(sit):
    visitor = sit("casino", "T 7 6 K").play("deal")
    before = visitor.state
    assert take_quiz(visitor.open(QUIZ)).open("/play/casino").state == before
