"""The player's settings, as their form offers them."""

from typing import NamedTuple

from webapp.counting.systems import SYSTEMS
from webapp.player.state import Coach, CountMode, Speed


class Option(NamedTuple):
    label: str
    help: str = ""


class Setting(NamedTuple):
    legend: str
    options: dict[str, Option]


SETTINGS = {
    "coach": Setting(
        "The coach",
        {
            Coach.AFTER: Option("Grades each move", "After you make it, with the rule to remember."),
            Coach.BEFORE: Option(
                "Advises beforehand, with each move’s value", "These decisions do not count toward your accuracy."
            ),
            Coach.OFF: Option("Is off", "Moves are still graded in your history, and Hint still works."),
        },
    ),
    "speed": Setting(
        "The dealer’s speed",
        {
            Speed.RELAXED: Option("Relaxed", "At any speed, a tap on the felt skips to the end of the move."),
            Speed.NORMAL: Option("Normal"),
            Speed.QUICK: Option("Quick"),
            Speed.INSTANT: Option("Instant", "Nothing moves. It is the same if your device asks for reduced motion."),
        },
    ),
    "count": Setting(
        "The count at the Casino table",
        {
            CountMode.OFF: Option("I do not count"),
            CountMode.HIDDEN: Option(
                "Hidden",
                "You count in your head, and judge the tray by eye. "
                "With this or the next two, the coach also accepts index plays.",
            ),
            CountMode.SHOWN: Option("Shown", "The running count, and the true count if your system has one."),
            CountMode.ASKED: Option("Asked for now and then", "Hidden, and asked between rounds: about every fifth."),
        },
    ),
    "system": Setting(
        "Counting system",
        {
            key: Option(system.name, "" if system.is_balanced else "Unbalanced: no true count and no index plays.")
            for key, system in SYSTEMS.items()
        },
    ),
    "shortcuts": Setting(
        "Shortcut keys",
        {"on": Option("On"), "off": Option("Off", "For speech input, or if you press them by accident.")},
    ),
}
