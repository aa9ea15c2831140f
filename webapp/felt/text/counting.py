"""The count and the shoe, at the table."""

import math

from webapp.counting.systems import System
from webapp.rules import Rules
from webapp.rules.tables import deck_size
from webapp.text.i18n import _, lazy, ngettext
from webapp.text.names import SYSTEMS, value_name
from webapp.text.numbers import all_of, signed

SHUFFLE_NEXT = lazy("Shuffle next")
JUST_SHUFFLED = lazy("Just shuffled")


def count_shown(system: System, running: int, true: float | None) -> str:
    if true is None:
        return f"{SYSTEMS[system.key]} {signed(running)}"
    # Rounded down, so that the figure shown reaches an index exactly when the count does.
    rounded = signed(math.floor(true * 10) / 10, 1)
    return _("{system} {running}, true {true}", system=SYSTEMS[system.key], running=signed(running), true=rounded)


def count_at_the_shuffle(system: System, running: int) -> str:
    return _("{system} {running}, then a new shoe", system=SYSTEMS[system.key], running=signed(running))


def question(system: System, rules: Rules) -> str:
    if system.is_balanced(rules):
        return _("{system} running count?", system=SYSTEMS[system.key])
    start = signed(system.starting_count(rules))
    return _("{system} running count, from {start}?", system=SYSTEMS[system.key], start=start)


def tray_by_eye(cards: int, rules: Rules) -> str:
    """What a screen reader says in place of the pile: as much as a good eye would see."""
    if halves := round(2 * cards / deck_size(rules)):
        return ngettext("About {count} deck in the tray", "About {count} decks in the tray", halves / 2)
    return _("Hardly a card in the tray")


def tags(system: System, rules: Rules) -> list[tuple[str, str]]:
    """Each of a system's tags with the ranks that carry it, such as ("−1", "10, J, Q, K and ace")."""
    return [
        (signed(tag), all_of([rank for value in values for rank in _ranks(rules, value)]))
        for tag, values in system.tag_groups
    ]


def _ranks(rules: Rules, value: int) -> list[str]:
    tens = [rank.replace("T", "10") for rank in "TJQK" if rank in rules.variant.ranks]
    return tens if value == 10 else [value_name(value)]
