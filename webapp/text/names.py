"""What tables, moves, cards, hands and chart cells are called."""

from webapp.odds.cells import INSURANCE, UP_CARDS, Cell, Row
from webapp.rules import Hand, Move
from webapp.text.i18n import plazy
from webapp.text.numbers import plural

TABLES = {
    "classic": plazy("table", "Classic"),
    "first-to-21": plazy("table", "First to 21"),
    "casino": plazy("table", "Casino"),
}
MOVES = {
    Move.DEAL: "Deal",
    Move.HIT: "Hit",
    Move.STAND: "Stand",
    Move.DOUBLE: "Double",
    Move.SPLIT: "Split",
    Move.SURRENDER: "Surrender",
    Move.INSURE: "Insure",
    Move.DECLINE: "Decline",
}
BUTTONS = MOVES | {Move.DECLINE: "No insurance"}
EVEN_MONEY_BUTTONS = MOVES | {Move.INSURE: "Even money", Move.DECLINE: "Play on"}
DOING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
}
ALL_TABLES = "All"
DEALER = "Dealer"
BLOCKS = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}
UNSPLIT_PAIRS = {
    Row("hard", 4): "* A pair of 2s that you cannot split.",
    Row("soft", 12): "* A pair of aces that you cannot split.",
}
DEALER_RESULTS = ("17", "18", "19", "20", "21", "Blackjack", "Bust")


def value_name(points: int) -> str:
    return "ace" if points == 1 else str(points)


def a_value(points: int) -> str:
    return {1: "an ace", 8: "an 8"}.get(points, f"a {points}")


def value_heading(points: int) -> str:
    return "A" if points == 1 else str(points)


UP_CARD_HEADINGS = tuple(map(value_heading, UP_CARDS))


def decks(count: float) -> str:
    return plural(count, "1 deck", "{count} decks")


def totals(hand: Hand, is_open: bool) -> str:
    """A soft hand shows both totals while it may still draw."""
    return f"{hand.totals[0]} or {hand.total}" if is_open and hand.is_soft else str(hand.total)


def hand_names(number: int, hands: int, in_play: bool) -> tuple[str, str]:
    """One of the player's hands: as the felt labels it, and as a screen reader hears it."""
    if hands == 1:
        return "You", "Your hand"
    return f"Hand {number}", f"Hand {number}, in play" if in_play else f"Hand {number}"


def row_heading(row: Row) -> str:
    single = value_heading(row.number)
    return f"{single},{single}" if row.kind == "pair" else str(row.number)


def row_name(row: Row) -> str:
    return f"a pair of {value_name(row.number)}s" if row.kind == "pair" else f"{row.kind} {row.number}"


def cell_name(cell: Cell) -> str:
    return "insurance against an ace" if cell == INSURANCE else f"{row_name(cell.row)} against {a_value(cell.up)}"


def short_cell_name(cell: Cell) -> str:
    """As lists of indices print it: "hard 16 v 10"."""
    if cell == INSURANCE:
        return "insurance"
    number = value_heading(cell.row.number) if cell.row.kind == "pair" else cell.row.number
    return f"{cell.row.kind} {number} v {value_heading(cell.up)}"
