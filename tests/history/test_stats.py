from dataclasses import replace

import pytest

from webapp.store import statistics

CHART_BEATEN_BY_THE_CARDS = "T 4 2 T 9"
SIXTEEN_V_7 = "T 7 6 K"
INSURANCE = "K A Q 9"


@pytest.fixture(autouse=True)
def stacked_rounds_count(monkeypatch):
    add = statistics.add
    monkeypatch.setattr(
        statistics, "add", lambda connection, player, played: add(connection, player, replace(played, stacked=False))
    )


def test_the_cost_of_perfect_chart_play_is_explained(sit):
    visitor = sit("casino", CHART_BEATEN_BY_THE_CARDS).play("deal stand", bet=500).open("/stats")
    assert "Accuracy: 100.0%" in visitor.text()
    assert visitor.text(".costs").startswith("None of that cost comes from mistakes. A correct play costs a little")


def test_the_cost_is_split_between_mistakes_and_correct_plays(sit):
    visitor = sit("casino", f"{CHART_BEATEN_BY_THE_CARDS} {SIXTEEN_V_7}").play("deal stand deal stand", bet=500)
    correct, mistake = (float(row["decision_cost"]) for row in visitor.rows())
    words = visitor.open("/stats").text(".costs").split()
    assert [float(words[place][:-1]) for place in (2, 6)] == pytest.approx([mistake, correct], abs=0.1)


def test_no_trend_is_promised_while_every_move_is_hinted(sit):
    visitor = sit("casino", SIXTEEN_V_7).choose(coach="before").play("deal stand").open("/stats")
    assert "trend" not in visitor.text() and "change that in Settings" in visitor.text()
    assert "with a hint, and so left out: 1." in visitor.text()
    assert "the trend will show" in visitor.choose(coach="after").text()


def test_a_mistake_without_a_cell_draws_no_map_and_is_named_beside_one(sit):
    visitor = sit("casino", f"{INSURANCE} {SIXTEEN_V_7}").play("deal insure stand").open("/stats")
    assert "“Insure” instead of “No insurance” (insurance against an ace)." in visitor.text()
    assert not visitor.soup.select(".chart")
    visitor.open("/play/casino").play("deal stand").open("/stats")
    assert "no cell (insurance against an ace): 1." in visitor.text() and len(visitor.soup.select(".heat-3")) == 1


def test_practice_stays_at_the_table_shown(sit):
    visitor = sit("classic", "T 7 2 K").play("deal stand").open("/stats")
    assert visitor.soup.find("a", string="Practise your mistakes")["href"] == "/train?table=classic"


def test_the_history_and_the_statistics_are_whole_in_another_language(sit):
    visitor = sit("casino", f"{INSURANCE} {SIXTEEN_V_7}").play("deal insure stand deal stand", pairs=5)
    visitor.submit("#start-over").open("/play/classic").play_rounds(1)
    visitor.is_bilingual = True
    for path in "", "?table=first-to-21", "/1/1", "/1/3", "/2/1/again", "/2/1/again?answer=hit":
        assert visitor.open(f"/history{path}").status == 200
    for table in "casino", "classic", "first-to-21":
        visitor.open("/stats", table=table)
    assert visitor.open("/history", before="x").status == 400
