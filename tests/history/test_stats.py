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
    assert visitor.text("#uncharted li") == "Once: insurance against an ace"
    assert len(visitor.soup.select(".heat-3")) == 1


def marked_squares(page):
    """The caption, row and column of each square of the map that has a mistake."""
    for square in page.soup.select(".chart td:has(sup)"):
        table, row = square.find_parent("table"), square.find_parent("tr")
        column = table.select("thead tr")[-1].select("th")[len(square.find_previous_siblings("td")) + 1]
        yield tuple(" ".join(each.text.split()) for each in (table.caption, row.th, column))


def test_each_game_has_statistics_of_its_own(sit):
    visitor = sit("casino", "K 7 6 K").play("deal stand", bet=10)
    visitor.open("/rules").submit("[name=decks]", game="double-exposure")
    visitor.open("/play/casino").play("deal stand", bet=25).open("/stats")
    visitor.is_bilingual = True
    assert (visitor.text("h1"), visitor.text(".account dd.bad")) == ("Statistics: Double Exposure", "−25.0")
    assert "(hard 16 against hard 17)" in visitor.text("ol") and "Practise your mistakes" in visitor.text()
    assert list(marked_squares(visitor)) == [("Hard totals Dealer has hard 12 to 20", "16", "17")]
    assert len(visitor.soup.select(".chart")) == 3
    assert visitor.follow("Blackjack").text(".account dd.bad") == "−10.0"
    assert list(marked_squares(visitor)) == [("Hard totals", "16", "7")]
    assert "usual rules" in visitor.text() and "Practise your mistakes" not in visitor.text()
    assert visitor.follow("See the rounds").text(".when a") == "Round 1"
    assert "Nothing to show yet" in visitor.open("/stats", game="spanish").text()
    visitor.is_bilingual = False
    assert "Game: choose blackjack," in visitor.open("/stats", table="classic", game="spanish").alert


def test_a_later_hand_is_marked_under_its_total_unless_it_is_played_differently(sit):
    three_cards, five_cards, doubled = "2 8 4 K 9", "2 6 3 K 2 5 2 K", "6 K 5 9 5"
    visitor = sit("casino", f"{three_cards} {five_cards} {doubled}", {"game": "spanish"})
    visitor.play("deal hit stand  deal hit hit hit stand  deal double stand").open("/stats")
    assert list(marked_squares(visitor)) == [("Hard totals", "15", "8"), ("Hard totals", "16", "10")]
    assert visitor.text("main > h3") == "After doubling"
    assert "Once: hard 14 against a 6 (5 cards)" in visitor.text("#uncharted")


def test_a_games_own_rules_are_counted(sit):
    visitor = sit("casino", "9 6 9 K K 2 9 6", {"game": "free-bet"}).play("deal split stand double").open("/stats")
    assert visitor.text(".specials") == "Pushed by a dealer’s bust 2 Free bets taken 2"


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
