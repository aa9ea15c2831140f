"""When each thing on the felt moves, from the last move's events. Times are in beats, whose length is the page's."""

from collections import defaultdict
from collections.abc import Sequence

from webapp.rules.events import DEALER, CardDealt, Event, HandSplit, HoleTurned, Place

_LAST_BEAT = 99


def on_beat(beat: int) -> str:
    """The stylesheet has a class for each digit, because the content security policy forbids style attributes."""
    tens, units = divmod(min(beat, _LAST_BEAT), 10)
    return f"beat-{units} tens-{tens}" if tens else f"beat-{units}"


class Motion:
    def __init__(self, events: Sequence[Event]) -> None:
        self._arrivals: defaultdict[Place, list[str]] = defaultdict(list)
        self.beats = 0
        for event in events:
            if isinstance(event, CardDealt):
                self._arrive(event.place, "deal")
            elif isinstance(event, HandSplit):
                self._split(event.place)
            elif isinstance(event, HoleTurned):
                if self._arrivals[DEALER]:
                    self._arrivals[DEALER].pop()
                self._arrive(DEALER, "turn")

    def of_hand(self, place: Place, cards: int) -> list[str]:
        """The classes of each of the hand's cards. The new ones are its last."""
        arrivals = self._arrivals[place]
        return [""] * (cards - len(arrivals)) + arrivals

    @property
    def after_cards(self) -> str:
        """The classes that hold something back until the last card is down."""
        return f"after-cards {on_beat(self.beats)}" if self.beats else ""

    def _arrive(self, place: Place, how: str) -> None:
        self._arrivals[place].append(f"{how} {on_beat(self.beats)}")
        self.beats += 1

    def _split(self, place: Place) -> None:
        """Another player's card may be dealt and split off within one move."""
        for later in sorted(
            (each for each in self._arrivals if each.seat == place.seat and each > place), reverse=True
        ):
            self._arrivals[Place(later.seat, later.hand + 1)] = self._arrivals.pop(later)
        arrivals = self._arrivals[place]
        self._arrivals[Place(place.seat, place.hand + 1)] = [arrivals.pop()] if arrivals else []
