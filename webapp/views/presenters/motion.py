"""Which cards are new and in what order they arrive, from the last move's events."""

from collections import defaultdict
from collections.abc import Sequence

from webapp.rules.events import DEALER, CardDealt, Event, HoleTurned, Place

_LAST_BEAT = 9
"""The stylesheet has a class for each beat up to this one."""


class Motion:
    def __init__(self, events: Sequence[Event]) -> None:
        self._arrivals: defaultdict[Place, list[str]] = defaultdict(list)
        self.beats = 0
        for event in events:
            if isinstance(event, CardDealt):
                self._arrive(event.place, "deal")
            elif isinstance(event, HoleTurned):
                if self._arrivals[DEALER]:
                    # Dealt and turned in one move, it takes one beat.
                    self._arrivals[DEALER].pop()
                    self.beats -= 1
                self._arrive(DEALER, "turn")

    def of_hand(self, place: Place, cards: int) -> list[str]:
        """The classes of each of the hand's cards. The new ones are its last."""
        arrivals = self._arrivals[place]
        return [""] * (cards - len(arrivals)) + arrivals

    @property
    def after_cards(self) -> str:
        """The classes that hold something back until the last card is down."""
        return f"after-cards beat-{min(self.beats, _LAST_BEAT)}" if self.beats else ""

    def _arrive(self, place: Place, how: str) -> None:
        self._arrivals[place].append(f"{how} beat-{min(self.beats, _LAST_BEAT)}")
        self.beats += 1
