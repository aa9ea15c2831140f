"""The steps from each format of a record to the next. A step edits plain JSON in place. A released one never changes.

Release 1.0.0 wrote format 1, and 1.1.0 format 2. The helpers for shared types are also used by features' own steps.
"""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import json

Fields = dict[str, Any]
Upgrades = Sequence[Callable[[Fields], None]]


def player_to_2(player: Fields) -> None:
    """A game keeps its last move's events, and the player their feats, speed and bet ramp."""
    for table in player["seats"].values():
        del table["last_move"]
        table.update(final_unseen=None, bet_verdict=None, recap=None)
        table["game"]["events"], table["best_bankroll_tenths"] = [], table["game"]["bankroll_tenths"]
        _one_box_to_2(table["game"], table["decisions"])
    player.update(speed="normal", streak=[0, 0], plan=None)


def round_to_2(played: Fields) -> None:
    _one_box_to_2(played, played["decisions"])
    played.update(side_expected=0.0, bet_verdict=None)


def _one_box_to_2(game: Fields, decisions: list[Fields]) -> None:
    """Upgrade a game or a round, and its decisions. Format 1 had one box, alone, at 5 to 500 chips."""
    bet = game["bet_tenths"]
    for hand in game["hands"]:
        hand["seat"] = 0
    game["seating"] = {"others": 0, "min_bet_tenths": 50, "max_bet_tenths": 5000}
    game["wager"] = {"bets_tenths": [bet] if bet else [], "pairs_tenths": 0, "poker_tenths": 0}
    game.update(side_results=[], others=[], others_moves=[], most_hands=None)
    for decision in decisions:
        # Only an index play was accepted that was neither the chart's move nor the best.
        was_index_play = decision["correct"] and decision["cost"] > 0 and decision["move"] != decision["basic"]
        counted = decision["move"] if was_index_play else None
        decision.update(bet_tenths=bet, seat=0, hand_number=0, counted=counted, true_count=None, obo=False)


def totals_to_2(totals: Fields) -> None:
    totals.update(side_staked_tenths=0, side_net_tenths=0, side_expected=0.0)
    totals.update(bets_graded=0, bets_too_small=0, bets_too_large=0, bet_cost=0.0)


def review_to_2(review: Fields) -> None:
    """Format 1 was the memory alone."""
    memory = {name: review.pop(name) for name in list(review)}
    review.update(memory=memory, hand=None)


# Until here, each record had a shape written by hand. From the next format on, it follows its type.


def player_to_3(player: Fields) -> None:
    """Migration 0006 has copied the fields that are dropped here to a course."""
    for name in "sitting", "pace", "group", "round_pace", "ruler":
        player.pop(name, None)
    drop_tenths(player)
    player.update(tables=player.pop("seats"), plan=plan_from_1_1(player["plan"]))
    for table in player["tables"].values():
        table.update(game=game_from_1_1(table["game"]), bet_verdict=_bet_verdict(table["bet_verdict"]))


def round_to_3(played: Fields) -> None:
    drop_tenths(played)
    played.update(_bets(played), bet_verdict=_bet_verdict(played["bet_verdict"]))


def totals_to_3(totals: Fields) -> None:
    drop_tenths(totals)
    totals["bets"] = take(totals, "bets_graded bets_too_small bets_too_large bet_cost")


def review_to_3(review: Fields) -> None:
    """A topic keeps every missed hand, and not only the latest."""
    hand = missed_hand_from_1_1(review.pop("hand"))
    review["hands"] = [hand] if hand else []


def drop_tenths(fields: Fields) -> None:
    """Rename every key such as "bet_tenths", at any depth, to "bet". Within a string, a quote is always escaped."""
    renamed = json.decode(json.encode(fields).replace(b'_tenths":', b'":'))
    fields.clear()
    fields.update(renamed)


def take(fields: Fields, names: str) -> list[Any]:
    """Remove the named fields, and return their values."""
    return [fields.pop(name) for name in names.split()]


def game_from_1_1(game: Fields) -> Fields:
    order, dealt = take(game, "deck dealt")
    deck = None if order is None else {"order": order, "dealt": dealt}
    return game | _bets(game) | {"deck": deck, "events": [_event(*event) for event in game["events"]]}


def plan_from_1_1(plan: Fields | None) -> list[Any] | None:
    """In release 1.1.0, the simulated counter judged decks exactly."""
    if plan is None:
        return None
    game = [*take(plan, "rules system indices boxes others"), "exact"]
    return [{"steps": plan["steps"]}, game, plan["bankroll"], plan["by_count"]]


def missed_hand_from_1_1(hand: Fields | None) -> Fields | None:
    """Release 1.1.0 kept neither the wrong move nor its cost."""
    return hand and hand | {"wrong": None, "cost": 0.0}


def _bets(game: Fields) -> Fields:
    side_results = [take(each, "bet seat stake combination") for each in game["side_results"]]
    wager = take(game["wager"], "bets pairs poker")
    bets = [bet for bet in wager[0] if bet]
    seats = sorted({hand["seat"] for hand in game["hands"]})
    for place, hand in enumerate(game["hands"]):
        # A hand's stake was all that showed that it had doubled.
        is_first = place == 0 or game["hands"][place - 1]["seat"] != hand["seat"]
        hand["bets"] = [hand["stake"] // bets[seats.index(hand["seat"])] if hand["stake"] else 1, 0, is_first]
    return {"wager": wager, "side_results": side_results}


def _bet_verdict(verdict: Fields | None) -> list[Any] | None:
    if verdict is None:
        return None
    is_running_count = verdict["system"] == "ko"
    return [*take(verdict, "system count planned sits_out placed correct cost"), is_running_count]


def _event(kind: str, seat: int, hand: int, word: str, tenths: int) -> list[Any]:
    place = [seat, hand]
    events: dict[str, list[Any]] = {
        "card": ["CardDealt", place, word or None],
        "move": ["Moved", place, word],
        "stake": ["StakePlaced", place, tenths],
        "split": ["HandSplit", place],
        "hole": ["HoleTurned", word],
        "paid": ["HandPaid", place, word, tenths],
        "insured": ["InsurancePlaced", tenths],
        "insurance-paid": ["InsurancePaid", tenths],
        "side-paid": ["SideBetPaid", place, word, tenths],
        "peek": ["Peeked"],
    }
    return events[kind]
