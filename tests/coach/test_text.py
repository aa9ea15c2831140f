"""What the coach says is true of the chart and of the decision's own figures."""

from dataclasses import replace
from random import Random

import pytest

from tests.games import EUROPE
from tests.simulation import round_of, simulate
from webapp.coach.chart_summary import lesson
from webapp.coach.rules_of_thumb import PairRule, rule_of_thumb
from webapp.coach.syllabus import index_topics
from webapp.coach.text import verdicts
from webapp.coach.text.reasons import reason
from webapp.coach.verdicts import regraded
from webapp.computed import basic_move
from webapp.counting.systems import SYSTEMS
from webapp.odds.cells import INSURANCE, Cell
from webapp.rules import CASINO, CLASSIC, Move, Rules
from webapp.rules.moves import HAND_MOVES

EARLY = replace(EUROPE, surrender=True, surrender_when="early")


@pytest.mark.parametrize("rules", [CASINO, CLASSIC, Rules(decks=1, soft17="hit", double="10-11", peek=False), EARLY])
def test_every_move_gets_a_comment_that_fits_and_a_rule_that_gives_the_charts_play(rules):
    made = [each for played in simulate("casino", rules, 250, Random(2), slips=0.3) for each in played.decisions]
    for decision in [regraded(each, move) for each in made for move in each.values]:
        comment = verdicts.comment(decision, rules)
        assert len(comment) <= 200 and reason(decision, rules), comment
        if not decision.correct:
            assert "On average" in comment and decision.values[decision.taught] > decision.values[decision.move]
        if decision.cell == INSURANCE:
            continue
        thumb = rule_of_thumb(rules, decision)
        if isinstance(thumb, PairRule):
            assert (decision.cell.up in thumb.split_against) == (decision.basic is Move.SPLIT)
            continue
        assert decision.cell.up in thumb.ups and (thumb.instead or thumb.move) is decision.basic
        assert not thumb.instead or thumb.move is Move.DOUBLE
        plays = {basic_move(rules, Cell(row, up), HAND_MOVES) for row in thumb.rows for up in thumb.ups}
        assert plays <= {thumb.move, Move.SURRENDER}


@pytest.mark.parametrize(
    ("cards", "moves", "said"),
    [
        ("T 9 8 9", "stand", "Rule: Always stand on hard 17 or more."),
        ("8 6 8 9 K K", "split stand stand", "Rule: Always split 8s."),
        ("9 7 9 9", "split stand stand", "the move was to stand. Rule: Split 9s only against 2 to 6, 8 or 9."),
        ("5 6 5 9", "stand", "the move was to double. Rule: Double 10 or 11 against 2 to 9."),
        ("A A K 5", "insure", "The move was to play on. Even money is insurance by another name"),
    ],
)
def test_known_lessons(cards, moves, said):
    played = round_of(f"{cards} K K", moves)[-1]
    assert said in verdicts.comment(played.decisions[0], CASINO)


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "said"),
    [
        (EUROPE, "6 K 5", "double", "it would take your second bet too. But for that, doubling would be better."),
        (EUROPE, "8 K 8", "split stand stand", "But for that, splitting would be better."),
        (replace(EUROPE, obo=True), "6 K 5", "double", "would take only your first bet"),
        (replace(EUROPE, obo=True), "6 A 5", "decline double", "the freedom to hit again"),
        (replace(EUROPE, surrender=True), "T K 6", "surrender", "a late surrender loses the whole bet"),
        (EARLY, "T K 4", "surrender", "keeps half even if the dealer makes blackjack"),
        (replace(EARLY, obo=True), "8 6 8", "split stand stand", "Split 8s against any card, apart from surrenders."),
    ],
)
def test_the_coach_knows_what_a_late_blackjack_takes(rules, cards, moves, said):
    decisions = round_of(f"{cards} K K K K", moves, rules=rules)[-1].decisions
    decision = next(each for each in decisions if each.cell != INSURANCE)
    assert said in f"{verdicts.comment(decision, rules)} {reason(decision, rules)}"


@pytest.mark.parametrize("focus", ["hard", "soft", "pairs", "surrender"])
def test_a_lessons_title_spans_only_rows_that_follow_its_rule(focus):
    taught = lesson(EARLY, focus)
    assert taught
    for rows, _ in taught:
        assert rows[0].kind == "pair" or rows[-1].number - rows[0].number == len(rows) - 1


def test_a_continuous_shufflers_index_drill_is_that_of_the_usual_cut():
    assert index_topics(Rules(penetration=0), SYSTEMS["hi-lo"]) == index_topics(CASINO, SYSTEMS["hi-lo"])


def test_a_reason_never_argues_against_its_move():
    surrendered = round_of("2 9 3 9", "surrender")[-1].decisions[0]
    assert reason(surrendered, CASINO).startswith(
        "Surrendering gives up 50.0% of the bet. Played well, this hand loses only 2"
    )


def test_the_reason_for_the_coachs_own_move_comes_before_any_exception():
    (hit, *_) = round_of("8 T 4 9 4 K", "hit hit")[-1].decisions[1:]
    assert (hit.correct, hit.best) == (True, Move.STAND)
    assert reason(hit, CASINO) == (
        "The chart is for hands like this in a typical shoe. There, hitting does best against what the dealer shows. "
        "These very cards are an exception, where standing does better."
    )
    doubled = replace(hit, values={**hit.values, Move.DOUBLE: -1.1}, move=Move.DOUBLE, correct=False, cost=0.56)
    assert reason(doubled, CASINO).startswith("With just one more card you lose") and doubled.taught is Move.HIT
    declined = round_of("K A 9 9", "decline stand")[-1].decisions[0]
    rich = replace(declined, unseen=(1,) * 9 + (9,), values={Move.INSURE: 0.25, Move.DECLINE: 0.0}, cost=0.25)
    assert reason(rich, CASINO).endswith("so it loses over time. This shoe is an exception: 50.0% do.")


def test_a_tie_with_the_chart_favours_nobody():
    insured = round_of("K A 9 K", "insure")[-1].decisions[0]
    tied = replace(insured, values={Move.INSURE: 0.0, Move.DECLINE: 0.0}, cost=0.0, correct=True)
    assert "the two are as good" in verdicts.comment(tied, CASINO)
