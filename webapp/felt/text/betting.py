"""The betting circles and their chips."""

from webapp.rules.seating import Seating
from webapp.rules.side_bets import MOST_SIDE_BET
from webapp.text.numbers import amount

CAPTIONS = {"bet": "Bet", "bet2": "Box 2", "bet3": "Box 3", "pairs": "Pairs", "poker": "21+3"}
_LABELS = {
    "bet": "Bet, {lowest} to {highest} chips",
    "bet2": "Box 2, blank or {lowest} to {highest} chips",
    "bet3": "Box 3, blank or {lowest} to {highest} chips",
    "pairs": "Perfect Pairs, blank or 1 to {side} chips on each box",
    "poker": "21+3, blank or 1 to {side} chips on each box",
}


def field_label(spot: str, seating: Seating) -> str:
    return _LABELS[spot].format(lowest=amount(seating.min_bet), highest=amount(seating.max_bet), side=MOST_SIDE_BET)


def limits(seating: Seating) -> str:
    return f"Bets {amount(seating.min_bet)} to {amount(seating.max_bet)}"


def chip_face(value: int) -> str:
    return f"{value // 1000}K" if value >= 1000 else str(value)
