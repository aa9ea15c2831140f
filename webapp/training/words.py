"""Moves, cells and figures in a player's words."""

from webapp.odds.cells import INSURANCE, Cell, Row
from webapp.rules import Move

DOING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
}


def value_name(points: int) -> str:
    return "ace" if points == 1 else str(points)


def row_name(row: Row) -> str:
    return f"a pair of {value_name(row.number)}s" if row.kind == "pair" else f"{row.kind} {row.number}"


def cell_name(cell: Cell) -> str:
    if cell == INSURANCE:
        return "insurance against an ace"
    return f"{row_name(cell.row)} against {'an' if cell.up in (1, 8) else 'a'} {value_name(cell.up)}"


def signed(number: float, places: int = 0) -> str:
    """With a plus or a true minus sign, and neither on zero."""
    size = f"{abs(number):,.{places}f}"
    return size if not round(number, places) else ("+" if number > 0 else "−") + size


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def listed(items: list[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)
