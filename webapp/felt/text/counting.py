"""The count and the shoe, at the table."""

import math

from webapp.counting.systems import System
from webapp.odds.cells import UP_CARDS
from webapp.rules import Rules
from webapp.rules.tables import deck_size
from webapp.text.i18n import _, lazy, ngettext
from webapp.text.names import system_name, value_name
from webapp.text.numbers import all_of, signed, signed_halves

SHUFFLE_NEXT = lazy("Shuffle next")
JUST_SHUFFLED = lazy("Just shuffled")


def count_shown(system: System, rules: Rules, running: float, cards_left: int) -> str:
    name, true = system_name(system.key), system.true_count(rules, running, cards_left)
    if true is None:
        return f"{name} {signed_halves(running)}"
    # Rounded down, so that the figure shown reaches an index exactly when the count does.
    rounded = signed(math.floor(true * 10) / 10, 1)
    return _("{system} {running}, true {true}", system=name, running=signed_halves(running), true=rounded)


def count_at_the_shuffle(system: System, running: float) -> str:
    return _("{system} {running}, then a new shoe", system=system_name(system.key), running=signed_halves(running))


def question(system: System, rules: Rules) -> str:
    if system.is_balanced(rules):
        return _("{system} running count?", system=system_name(system.key))
    start = signed_halves(system.starting_count(rules))
    return _("{system} running count, from {start}?", system=system_name(system.key), start=start)


def tray_by_eye(cards: int, rules: Rules) -> str:
    """What a screen reader says in place of the pile: as much as a good eye would see."""
    if halves := round(2 * cards / deck_size(rules)):
        return ngettext("About {count} deck in the tray", "About {count} decks in the tray", halves / 2)
    return _("Hardly a card in the tray")


def tags(system: System, rules: Rules) -> list[tuple[str, str]]:
    """Each of a system's tags with the ranks that carry it, such as ("−1", "10, J, Q, K and ace")."""
    ranks = {rank: system.tags[value - 1] for value in UP_CARDS for rank in _ranks(rules, value)}
    if system.counts_red_sevens:
        del ranks["7"]
        ranks |= {_("red 7"): 1, _("black 7"): 0}
    return [
        (signed_halves(tag), all_of([rank for rank, its in ranks.items() if its == tag]))
        for tag in sorted(set(ranks.values()), reverse=True)
    ]


def _ranks(rules: Rules, value: int) -> list[str]:
    tens = [rank.replace("T", "10") for rank in "TJQK" if rank in rules.variant.ranks]
    return tens if value == 10 else [value_name(value)]
