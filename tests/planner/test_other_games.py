"""The trip planner, the simulator and the command in the other games."""

import re

import pytest

from tests.games import DOUBLE_EXPOSURE, FREE_BET, SPANISH
from tests.planner.test_command import simulate
from tests.simulation import add_history
from webapp.cli import main
from webapp.computed import long_run_edge, ordinary_chart_cost
from webapp.forms.ramps import as_text, read_ramp


def labels(visitor):
    return [row.th.text for row in visitor.soup.select("[data-count]")]


@pytest.mark.parametrize("rules", [SPANISH, FREE_BET, DOUBLE_EXPOSURE], ids=lambda rules: rules.game)
def test_a_trip_costs_the_games_edge_and_prices_the_ordinary_chart(visitor, rules):
    visitor.is_bilingual = True
    visitor.open("/trip", game=rules.game, bet=10, rounds=1000)
    assert float(visitor.data("loss")) == pytest.approx(10_000 * long_run_edge(rules), abs=0.01)
    assert visitor.text("#own-chart b") == f"${10_000 * ordinary_chart_cost(rules):,.0f}"
    assert bool(visitor.text("#payouts")) == (rules.pays == "3:2")


def test_mistakes_count_only_toward_a_trip_at_their_own_game(sit):
    visitor = sit("casino")
    add_history(visitor.target, "casino", FREE_BET, 25)
    assert "last 25 rounds of this game" in visitor.open("/trip", game="free-bet").text("#mistakes")
    assert "for 20 rounds" in visitor.open("/trip").text("#mistakes") and not visitor.text("#own-chart")


def test_running_counts_are_named_and_banded_and_the_best_ramp_rises_among_them(visitor):
    visitor.is_bilingual = True
    visitor.open("/simulator", game="spanish", rounds="8m")
    assert "each shoe starts at −24" in visitor.text("#ramp") and "true count is rounded" not in visitor.text()
    assert labels(visitor)[3:6] == ["−21 to −17", "−16 to −12", "−11"] and len(labels(visitor)) < 25
    bets = {name: int(bet) for name, bet in visitor.form("#try")[1].items() if name.startswith("count.")}
    assert bets["count.-26"] == bets["count.-10"] < bets["count.-3"] <= bets["count.3"]
    mean, rows = visitor.data("mean"), labels(visitor)
    assert visitor.submit("#try").data("mean") == mean and labels(visitor) == rows


def test_a_typed_step_divides_its_band(visitor):
    visitor.open("/simulator", game="spanish", rounds="1m", indices="none", bets="-24:5 -14:10")
    assert labels(visitor)[4:6] == ["−16 to −15", "−14 to −12"] and visitor.form("#try")[1]["count.-14"] == "10"
    example = re.search("“(.*)”", visitor.text("#paste label"))[1]
    assert as_text(read_ramp(example)) == "-6:10 -5:20 0:40"


def test_a_ramp_goes_to_a_rival_only_if_its_counts_mean_the_same(visitor):
    visitor.open("/simulator", rounds=1000, indices="none", bets="0:10 2:40")
    rivals = {link.text: link["href"] for link in visitor.soup.select("#rivals a")}
    assert "bets%3D" in rivals["Free Bet"] and "bets%3D" not in rivals["Spanish 21"]
    assert "A: Blackjack," in visitor.follow("Spanish 21").text() and "B: Spanish 21," in visitor.text()
    assert visitor.text(".axis-name") == "True count Running count True count Running count"


def test_the_command_takes_a_games_usual_rules_and_its_shorthand(capsys):
    plain = "--indices", "none"
    assert simulate(capsys, "--game", "spanish", *plain) == simulate(capsys, "--rules", "SP21", *plain)
    assert main(["simulate", "--game", "spanish", "--rounds", "1000", *plain]) == 0
    printed = " ".join(capsys.readouterr().out.split())
    assert "dealer hits soft 17" in printed and "each shoe starts at -24" in printed
    assert main(["simulate", "--game", "spanish", "--charlie", "6"]) == 1
    assert re.search(r"\(--game\).*\(--charlie\)", capsys.readouterr().err)
