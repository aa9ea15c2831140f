"""The few words that fit on a pocket card."""

from collections.abc import Sequence

from webapp.odds.cells import Row
from webapp.rules import Rules
from webapp.text import names

BLOCKS = {"hard": "Hard", "soft": "Soft", "pair": "Pairs"}
PLAYS = {
    "H": "hit",
    "S": "stand",
    "P": "split",
    "Dh": "double, else hit",
    "Ds": "double, else stand",
    "Rh": "surrender, else hit",
    "Rs": "surrender, else stand",
    "Rp": "surrender, else split",
}


def title(rules: Rules) -> str:
    """Enough to tell two cards apart at a glance. The back has the rest."""
    dealer = "hits soft 17" if rules.soft17 == "hit" else "stands on soft 17"
    return " · ".join([names.decks(rules.decks), f"dealer {dealer}", *([] if rules.hole_card else ["no hole card"])])


def heading(rows: Sequence[Row], is_last: bool) -> str:
    """For a run of rows with the same plays. The last run of totals also stands for 21."""
    first, last = rows[0], rows[-1]
    if first.kind == "pair":
        return names.row_heading(first) if len(rows) == 1 else f"{names.row_heading(first)}–{names.row_heading(last)}"
    if is_last:
        return f"{first.number}+"
    return str(first.number) if len(rows) == 1 else f"{first.number}–{last.number}"
