"""The steps from each format of a shape to the next. A step edits plain JSON in place. A released one never changes."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any

from webapp.features.daily import shapes as daily
from webapp.features.exam import shapes as exams
from webapp.store.formats import shapes

Fields = dict[str, Any]


def _player_to_2(player: Fields) -> None:
    """A game keeps its last move's events, and the player their feats, speed, choices of drill and bet ramp."""
    for table in player["seats"].values():
        del table["last_move"]
        table["game"]["events"], table["final_unseen"], table["bet_verdict"] = [], None, None
        table["recap"], table["best_bankroll_tenths"] = None, table["game"]["bankroll_tenths"]
        _one_seat_to_2(table["game"])
        _decisions_to_2(table["decisions"], table["game"]["bet_tenths"])
    player.update(speed="normal", streak=[0, 0], plan=None)


def _drills_to_2(player: Fields) -> None:
    player.update(pace=1500, group=1, round_pace=1000, ruler=False)
    if sitting := player["sitting"]:
        _sitting_to_2(sitting)
        if sitting["drill"] == "running":
            player["pace"], player["group"] = sitting["pace"], sitting["group"]


def _sitting_to_2(sitting: Fields) -> None:
    """A question names its counting system, and an answer keeps its figures in place of an English phrase."""
    sitting["started"], sitting["ruler"] = sitting["asked"], True
    if (question := sitting["question"]) and question["type"] == "tray":
        question["ruler"] = True
    elif question and question["type"] == "hand":
        question.update(system="" if question["true_count"] is None else sitting["system"], missed=None)
        _rules_to_2(question["rules"])
    for answer in sitting["answers"]:
        answer["table"] = sitting["table"]
        phrase = answer.pop("subject").replace("−", "-")
        count = re.search(r"^(\S+) with (\S+) deck| at (\S+)$", phrase)
        answer["cell"] = answer["topic"].rpartition(": ")[2].partition(",")[0] or None
        answer["count"] = count and int(count[1] or count[3])
        answer["decks_left"] = float(count[2]) if count and count[2] else None
        answer["kind"] = "hand" if answer["cell"] else "tray" if answer["decks_left"] else "run"
        answer["right"] = answer["right"].replace("−", "-").lstrip("+")


def _round_to_2(played: Fields) -> None:
    _one_seat_to_2(played)
    _decisions_to_2(played["decisions"], played["bet_tenths"])
    played.update(side_expected=0.0, bet_verdict=None)


def _one_seat_to_2(game: Fields) -> None:
    """For a game or a round. Format 1 had one box, alone, at 5 to 500 chips."""
    _rules_to_2(game["rules"])
    for hand in game["hands"]:
        hand["seat"] = 0
    game["seating"] = {"others": 0, "min_bet_tenths": 50, "max_bet_tenths": 5000}
    game["wager"] = {
        "bets_tenths": [game["bet_tenths"]] if game["bet_tenths"] else [],
        "pairs_tenths": 0,
        "poker_tenths": 0,
    }
    game.update(side_results=[], others=[], others_moves=[], most_hands=None)


def _rules_to_2(rules: Fields) -> None:
    rules.update(hole_card=True, peek_ten=True, obo=False, surrender_when="late", hit_split_aces=False)


def _totals_to_2(totals: Fields) -> None:
    totals.update(side_staked_tenths=0, side_net_tenths=0, side_expected=0.0)
    totals.update(bets_graded=0, bets_too_small=0, bets_too_large=0, bet_cost=0.0)


def _decisions_to_2(decisions: list[Fields], bet_tenths: int) -> None:
    """A decision keeps its bet, its hand's number and a counter's index play."""
    for decision in decisions:
        # Only an index play was accepted that was neither the chart's move nor the best.
        was_index_play = decision["correct"] and decision["cost"] > 0 and decision["move"] != decision["basic"]
        counted = decision["move"] if was_index_play else None
        decision.update(bet_tenths=bet_tenths, seat=0, hand_number=0, counted=counted, true_count=None, obo=False)


def _review_to_2(review: Fields) -> None:
    """Format 1 was the memory alone."""
    memory = {name: review.pop(name) for name in list(review) if name != "format"}
    review.update(memory=memory, hand=None)


def _player_to_3(player: Fields) -> None:
    _plan_to_3(player["plan"])


def _drills_to_3(player: Fields) -> None:
    if (sitting := player["sitting"]) and (question := sitting["question"]):
        _plan_to_3(question.get("plan"))
        _missed_to_3(question.get("missed"))


def _review_to_3(review: Fields) -> None:
    """A topic keeps every missed hand, and not only the latest."""
    _missed_to_3(hand := review.pop("hand"))
    review["hands"] = [hand] if hand else []


def _missed_to_3(hand: Fields | None) -> None:
    """A missed hand keeps its wrong move, and what that cost."""
    if hand:
        hand.update(wrong=None, cost=0.0)


def _exams_to_2(stored: Fields) -> None:
    for exam in filter(None, [stored["under_way"], stored["last"]]):
        _plan_to_3(exam["terms"]["saved_plan"])


def _plan_to_3(plan: Fields | None) -> None:
    """A ramp keeps all that the simulator made it with. Until then, the simulated counter judged decks exactly."""
    if plan:
        plan.update(estimate="exact", min_bet_tenths=None, max_bet_tenths=None, spread=None, risk=None)
        plan.update(sit_out=None, pace=None, hours=None)


def _diary_to_2(diary: Fields) -> None:
    """A try keeps when it began, at the latest as its UTC date ended, and while unfinished the streak before it."""
    streaks = {date.fromisoformat(tried["day"]): tried["streak"] for tried in diary["tries"]}
    for tried in diary["tries"]:
        eve = date.fromisoformat(tried["day"]) - timedelta(days=1)
        tried.update(began=f"{tried['day']}T23:59:59Z", utc_offset=None, streak=tried["streak"] or streaks.get(eve, 0))


UPGRADES: dict[type[shapes.Versioned], tuple[Callable[[Fields], None], ...]] = {
    shapes.Player: (_player_to_2, _player_to_3),
    shapes.Drills: (_drills_to_2, _drills_to_3),
    shapes.Round: (_round_to_2,),
    shapes.Totals: (_totals_to_2,),
    shapes.Review: (_review_to_2, _review_to_3),
    daily.DailyDiary: (_diary_to_2,),
    exams.Exams: (_exams_to_2,),
}
"""For each shape that has changed, its steps from format 1 on."""
