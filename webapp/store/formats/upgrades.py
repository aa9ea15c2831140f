"""The steps from each format of a shape to the next. A step edits plain JSON in place. A released one never changes."""

import re
from collections.abc import Callable
from typing import Any

from webapp.store.formats import shapes

Fields = dict[str, Any]


def _player_to_2(player: Fields) -> None:
    """A game keeps its last move's events, and an answer keeps its figures in place of an English phrase."""
    for table in player["seats"].values():
        del table["last_move"]
        table["game"]["events"] = []
    for answer in player["sitting"]["answers"] if player["sitting"] else ():
        phrase = answer.pop("subject").replace("−", "-")
        count = re.search(r"^(\S+) with (\S+) deck| at (\S+)$", phrase)
        answer["cell"] = answer["topic"].rpartition(": ")[2].partition(",")[0] or None
        answer["count"] = count and int(count[1] or count[3])
        answer["decks_left"] = float(count[2]) if count and count[2] else None
        answer["right"] = answer["right"].replace("−", "-").lstrip("+")


UPGRADES: dict[type[shapes.Versioned], tuple[Callable[[Fields], None], ...]] = {
    shapes.Player: (_player_to_2,),
}
"""For each shape that has changed, its steps from format 1 on."""
