import json
import re
from decimal import Decimal

import pytest

from tests.pseudo import PSEUDO
from tests.visitor import Visitor
from webapp.text.i18n import LANGUAGES


def test_a_round_replays_step_by_step_as_it_was_played(sit):
    visitor, seen = sit("casino", "8 A 8 9 3 K 9"), []
    for move in ["deal", "insure", "split", "double", "stand"]:
        seen.append(visitor.play(move).state[:3])
    visitor.open("/history").follow("Round 1")
    assert "Mistake. The move was to decline." in visitor.text("#coach")
    assert [visitor.state[:3], *(visitor.follow("Next").state[:3] for _ in range(4))] == seen
    assert "still in play" in visitor.follow("proof").text()


def test_a_decision_opens_in_the_calculator_with_the_same_values(sit):
    visitor = sit("casino", "K K Q 9  8 6 8 9 3 K 9").play_rounds(1).play("deal split double stand")
    stored = json.loads(visitor.fetch("/export.jsonl").body.splitlines()[5])["decisions"][1]["values"]
    visitor.open("/history/2/2").follow("calculator")
    shown = {row["data-move"]: float(row["data-ev"]) for row in visitor.soup.select("[data-ev]")}
    assert shown == pytest.approx(stored)


def test_try_again_poses_the_position_before_it_shows_the_answer(sit):
    visitor = sit("casino", "T 7 6 K").play("deal stand").open("/history")
    assert visitor.text(".mistake") == "Mistake You chose “Stand” (hard 16 against a 7). Try again round 1"
    visitor.follow("Try again")
    assert (visitor.data("phase"), visitor.data("verdict")) == ("player", None)
    for move, verdict in ("hit", "correct"), ("stand", "mistake"):
        assert visitor.fetch(f"{visitor.url}?answer={move}").data("verdict") == verdict


def test_try_again_marks_the_chosen_button_and_the_right_one(sit):
    visitor = sit("casino", "T 7 6 K").play("deal stand").open("/history/1/1/again", answer="double")
    marks = {each["value"]: each["data-mark"] for each in visitor.soup.select("[data-mark]")}
    assert marks == {"hit": "right", "double": "wrong"}


def test_a_round_is_listed_with_its_bet_and_a_labelled_time(sit):
    when = sit("casino", "K K Q 9").play_rounds(1, bet=25).open("/history").text(".when")
    assert re.search(r"Casino · bet 25 \d\d \w+ 20\d\d, \d\d:\d\d UTC", when)


def test_history_is_paged_and_filtered(sit):
    def numbers():
        return [int(link.text.split()[1]) for link in visitor.soup.select(".when a")]

    visitor = sit("classic", "K K Q 9 5")
    visitor.validate = False
    visitor.play_rounds(21).play("deal hit").open("/play/casino").play_rounds(1).open("/history")
    assert numbers() == list(range(23, 3, -1)) and "Stacked" in visitor.text(".when")
    assert visitor.follow("Older") and numbers() == [3, 2, 1]
    assert visitor.open("/history", table="casino") and numbers() == [23]
    assert visitor.open("/history", mistakes="yes") and numbers() == [22]
    assert "Play a hand" in visitor.open("/history", table="casino", mistakes="yes").text()
    for path, status in ("/history/24", 404), ("/history/1/3", 404), ("/history?before=x", 400):
        assert visitor.fetch(path).status == status


def test_the_headline_adds_up_and_agrees_with_the_spreadsheet(sit):
    visitor = sit("casino")
    visitor.validate = False
    bankroll, rows = visitor.play_rounds(40, bet=7).bankroll, visitor.rows()
    visitor.validate = True
    result, dealt, cost, luck = map(Decimal, visitor.open("/stats").text(".account dd").replace("−", "-").split())
    assert result == dealt - cost + luck == bankroll - 1000 == sum(Decimal(row["net"]) for row in rows)
    assert float(cost) == pytest.approx(sum(float(row["decision_cost"]) for row in rows), abs=0.051)
    mistakes = sum(int(row["mistakes"]) for row in rows)
    assert sum(int(count.contents[0]) for count in visitor.soup.select(".chart sup")) == mistakes > 0
    costs = [float(habit.b.text) for habit in visitor.soup.select("ol li")]
    assert costs == sorted(costs, reverse=True)
    assert len(visitor.soup.select("svg.plot[aria-label]")) == len(visitor.soup.select("details table")) == 2


def test_stacked_rounds_stay_out_of_the_statistics(sit):
    visitor = sit("classic", "K K Q 9").play_rounds(1)
    assert "Nothing to show yet" in visitor.open("/stats").text()
    assert visitor.rows()[0]["stacked"] == "yes"


@pytest.mark.parametrize(
    ("phrase", "cell"), [("=1+1", "'=1+1"), ("@x", "'@x"), ("-2", "'-2"), ("007", "'007"), ('é, "運"', 'é, "運"')]
)
def test_a_phrase_stays_text_in_a_spreadsheet(sit, phrase, cell):
    visitor = sit("classic").open("/fairness").submit("[name=phrase]", phrase=phrase)
    assert visitor.open("/play/classic").play_rounds(1).rows()[0]["phrase"] == cell


def test_the_export_holds_everything(sit):
    visitor = sit("classic", "T 7 6 K").play("deal stand").open("/play/casino").submit("#start-over")
    visitor.open("/train").submit(".next button").play("hit").submit("#finish")
    kinds = [json.loads(line)["type"] for line in visitor.fetch("/export.jsonl").body.splitlines()]
    assert kinds == ["player", *["table"] * 3, "round", "shoe", "top-up", "score", "review"]


def test_a_stranger_has_no_history(sit):
    stranger = Visitor(sit("classic").play_rounds(1).target)
    assert (stranger.rows(), stranger.fetch("/export.jsonl").body) == ([], b"")
    assert stranger.fetch("/history/1").status == 404
    assert not re.search("Round 1", stranger.open("/history").text())


def test_the_exports_are_the_same_in_every_language(sit, monkeypatch):
    visitor = sit("casino", "T 7 6 K").play("deal stand").open("/train").submit(".next button").play("hit")
    monkeypatch.setitem(LANGUAGES, PSEUDO.tag, PSEUDO)
    for path in "/history.csv", "/history.csv?separator=semicolon", "/export.jsonl":
        with visitor.client.get(path, headers={"Accept-Language": PSEUDO.tag}) as foreign:
            assert foreign.data == visitor.fetch(path).body
