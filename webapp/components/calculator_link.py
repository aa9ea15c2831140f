"""A link that opens a position in the calculator."""

from typing import Any

from flask import url_for

from webapp.forms.rules import as_query
from webapp.rules import Hand, Rules
from webapp.rules.cards import RANK_CODES
from webapp.rules.deck import Counts


def calculator_link(
    table: str,
    rules: Rules,
    hand: Hand,
    up: int,
    unseen: Counts | None = None,
    hand_count: int = 1,
    *,
    insurance: bool = False,
    unsplit: bool = False,
) -> str:
    """Link to a position. `insurance` puts that decision first, and `unsplit` marks a pair that cannot be split."""
    query: dict[str, Any] = {
        **as_query(table, rules),
        "unseen": unseen and list(unseen),
        "hands": hand_count if hand_count > 1 else None,
        "insurance": "yes" if insurance else None,
        "split": "no" if unsplit else None,
    }
    player = " ".join(card.code[0] for card in hand.cards)
    return url_for("calculator.show", player=player, dealer=RANK_CODES[up - 1], **query)
