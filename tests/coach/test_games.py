"""The coach explains each game in its own terms, and with its own figures."""

from dataclasses import replace

import pytest

from tests.games import DOUBLE_EXPOSURE, FREE_BET, SPANISH, stacked
from webapp.coach import display
from webapp.coach.posed_hands import posed_sight
from webapp.coach.rules_of_thumb import PairRule, rule_of_thumb
from webapp.coach.verdicts import grade, regraded
from webapp.computed import chart
from webapp.counting.systems import SYSTEMS
from webapp.odds.cells import STAKES, showings
from webapp.odds.shapes import hand_of
from webapp.rules import Move, Rules, chips
from webapp.rules.moves import hand_moves
from webapp.rules.sight import see

REDOUBLE, CHARLIE = replace(SPANISH, redouble=True), Rules(charlie=5)


def sight_after(rules, cards, moves):
    game = stacked(rules, cards).deal(chips(10))
    for move in moves:
        game = game.play(Move(move))
    return see(game)


def said_of(rules, cards, moves):
    """The comment on the last of `moves`, and its reason."""
    *earlier, last = moves.split()
    verdict = display.verdict(grade(sight_after(rules, cards, earlier), Move(last)), rules)
    return f"{verdict.text} {verdict.reason}"


@pytest.mark.parametrize("rules", [REDOUBLE, FREE_BET, DOUBLE_EXPOSURE, CHARLIE], ids=lambda rules: rules.game)
def test_every_move_in_every_cell_gets_a_comment_a_reason_and_the_charts_rule(rules):
    for cell, advice in chart(rules).cells.items():
        shown, stake = showings(rules, cell.up)[0], STAKES[cell.row.stake]
        allowed = hand_moves(rules, advice.typical, sum(shown), stake=stake)
        moves = tuple(move for move in allowed if move in advice.values)
        decision = grade(posed_sight(rules, [advice.typical], hand_of(shown), moves, stake=stake), moves[0])
        for move in moves:
            verdict = display.verdict(regraded(decision, move), rules)
            assert len(verdict.text) <= 220 and verdict.reason, verdict.text
        thumb = rule_of_thumb(rules, decision)
        if isinstance(thumb, PairRule):
            assert (cell.up in thumb.split_against) == (decision.basic is Move.SPLIT)
        else:
            assert cell.up in thumb.ups and (thumb.instead or thumb.move) is decision.basic


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "said"),
    [
        (SPANISH, "K 5 3 9", "stand", "the chart says “stand”. Only 12 of this deck’s 48 cards count ten"),
        # 24 sevens among 285 cards.
        (SPANISH, "6H 4 8H 9", "stand", "8% of the cards left make 6-7-8, which pays 3 to 2, or 2 to 1 in your suit."),
        (SPANISH, "6S 4 8S 9", "hit", "which pays 3 to 2, or 3 to 1 in your suit."),
        (SPANISH, "2 9 3 K 2 4", "hit hit double", "make a 5-card 21, which pays 3 to 2. A doubled hand earns no"),
        (SPANISH, "2 2 3 K 4 6", "hit hit stand", "with 4 or more cards."),
        (SPANISH, "4 8 2 K 5", "hit hit", "you may double on any number of cards"),
        (SPANISH, "6 9 5 K 3", "double stand", "Rule: Rescue 16 or less against 8 to ace after doubling."),
        (SPANISH, "6 9 5 K 3", "double rescue", "of its doubled bet on average. A rescue loses only 50.0%."),
        (SPANISH, "6 9 5 K 3", "double stand", "chips on a bet of 20."),
        (REDOUBLE, "3 6 5 K 2", "double stand", "the move was to redouble. Rule: Redouble"),
        # 71 faces among 285 cards, and a blackjack that cannot push.
        (SPANISH, "A A K 5", "insure", "The move was to decline. Never take insurance"),
        (SPANISH, "A A K 5", "decline", "and here 24.9% do."),
        (FREE_BET, "5 K 4 8", "hit", "the chart says “hit”. This double is free"),
        (FREE_BET, "4 7 4 K", "hit", "This split is free"),
        (FREE_BET, "K 2 3 9", "stand", "That leaves out 22, which comes another 15% of the time and only pushes."),
        (FREE_BET, "7 9 7 Q K J", "split stand", "A free hand can differ."),
        (FREE_BET, "7 9 7 Q K J", "split stand stand", "a push gains nothing: only wins count."),
        (DOUBLE_EXPOSURE, "K Q 9 J", "stand", "the dealer stands on 20, so standing on 19 is a sure loss."),
        (DOUBLE_EXPOSURE, "K Q 8 8", "stand", "Ties lose, so standing is a sure loss."),
        (DOUBLE_EXPOSURE, "K Q 8 7", "hit", "standing on 18 is a sure win."),
        (DOUBLE_EXPOSURE, "K Q J 6", "stand", "Rule: Split 10s only against hard 13 to 16."),
        (CHARLIE, "A 9 2 K 3 4", "hit hit stand", "5-card Charlie, which is a sure win. One more card cannot bust"),
        (replace(CHARLIE, peek=False), "2 K 3 9 4 5", "hit hit hit", "which beats anything but a blackjack."),
    ],
)
def test_a_surprising_play_is_explained_in_the_games_terms(rules, cards, moves, said):
    assert said in said_of(rules, cards, moves)


def test_the_dealers_busts_leave_out_a_pushing_22():
    """On a stiff hand, standing is worth the busts that pay, less everything that is not a bust or a push."""
    decision = grade(sight_after(FREE_BET, "K 6 5 9", []), Move.STAND)
    wins = (1 + decision.values[Move.STAND] - decision.pushes) / 2
    assert f"from a 6 busts {wins:.0%} of the time. That leaves out 22" in said_of(FREE_BET, "K 6 5 9", "stand")


def test_a_lost_tie_counts_as_a_loss():
    """With no pushes, standing is worth 1 less twice its losses."""
    loses = (1 - grade(sight_after(DOUBLE_EXPOSURE, "A 5 7 4", []), Move.STAND).values[Move.STAND]) / 2
    assert f"Standing on 18 loses {loses:.0%} of the time" in said_of(DOUBLE_EXPOSURE, "A 5 7 4", "stand")


def test_an_unbalanced_counts_index_play_is_named_by_the_running_count():
    decision = grade(sight_after(SPANISH, "K 5 3 9", []), Move.STAND, system=SYSTEMS["hi-lo"])
    verdict = display.verdict(replace(decision, counted=Move.STAND, correct=True), SPANISH)
    assert "index play for your running count" in verdict.text and "at your running count" in verdict.reason


def test_a_doubled_hands_figures_say_what_rides_on_it(sit):
    visitor = sit("casino", "6 9 5 K 3", rules={"game": "spanish"}).play("deal double rescue")
    assert visitor.text("#why-verdict .lit") == "Rescue −100.0"
    assert "a first bet of 100 that has grown to 200" in visitor.text("#why-verdict .unit")
