"""The steps that features add to the learning path, which `/train` lays out among its drills."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto


class Chapter(Enum):
    """The parts of the path, in order."""

    BEGINNING = auto()
    PLAIN_TABLE = auto()
    """The strategy of Classic or First to 21, shown only to a player who came from there."""
    STRATEGY = auto()
    CASINO = auto()
    COUNTING = auto()


@dataclass(frozen=True, kw_only=True)
class Milestone:
    """A step that is not a drill, with the current player's progress in it. Its text is already translated."""

    key: str
    """The step's id in the page."""
    chapter: Chapter
    before: str = ""
    """The key of the step that it precedes. By default it ends its chapter."""
    title: str
    heading: str
    """Announces it as the next step: "Next: your first hands"."""
    about: str
    """A sentence under that heading, for a player who has not begun it."""
    button: str
    href: str
    progress: str
    """A few words on how far the player is. Once the step is complete, they follow "Done:"."""
    done: int
    goal: int = 1
    is_under_way: bool = False
    """Whether it was left in the middle and should come before everything else, as an open test does."""
    knows_the_game: bool = False
    """Whether the player has shown here that they can do without the first chapter."""
    skips: Collection[Chapter] = ()
    """The chapters that the player may pass over once this is complete."""
    footnote: str = ""
    """The name of a template to show under its chapter."""

    @property
    def is_complete(self) -> bool:
        return self.done >= self.goal
