"""A test's errors: each in a line for the list, and explained for its replay."""

import math
from collections.abc import Sequence
from typing import assert_never

from webapp.counting.systems import System
from webapp.features.exam.model.errors import BetError, Error, IndexRule, PlayError, RunningCountError, TrueCountError
from webapp.features.exam.model.terms import Part
from webapp.features.exam.text import chips_lost
from webapp.text import names
from webapp.text.i18n import _, ngettext
from webapp.text.numbers import amount, decimal, sentences, signed


def in_a_line(error: Error, running: int) -> str:
    """Describe an error for the list. `running` is the running count as it really was."""
    match error:
        case PlayError(decision=decision):
            return _(
                "You chose “{chosen}”, not “{right}”: {hand}",
                chosen=names.MOVE_WORDS[decision.move],
                right=names.MOVE_WORDS[decision.taught],
                hand=names.cell_name(decision.cell),
            )
        case BetError():
            return _("At a count of {at_count} you bet {placed}, not {planned}", **_bet_values(error))
        case RunningCountError(given=given):
            return _("You gave a running count of {given}, not {right}", given=signed(given), right=signed(running))
        case TrueCountError():
            return _(
                "You turned a running count of {running} into a true count of {given}",
                running=signed(error.running),
                given=_as_given(error.given),
            )
        case _:
            assert_never(error)


def count_then(system: System, running: int, unseen: int) -> str:
    if not system.is_balanced:
        return _("The {system} running count was {running}.", system=names.SYSTEMS[system.key], running=signed(running))
    return _(
        "{system} was {running} with {decks} decks unseen: true {true}.",
        system=names.SYSTEMS[system.key],
        running=signed(running),
        decks=decimal(unseen / 52, 1),
        # Rounded down, so that the figure reaches an index exactly when the count does.
        true=signed(math.floor(running * 520 / unseen) / 10, 1),
    )


def index_rule(rule: IndexRule) -> str:
    return _(
        "Index: “{above}” at {index} or higher; below that, “{below}”.",
        above=names.MOVE_WORDS[rule.above],
        index=signed(rule.at_count),
        below=names.MOVE_WORDS[rule.below],
    )


def bet(error: BetError) -> str:
    if error.moment.game.deck is None:
        lead = _("On a new shoe, at {at_count}, the ramp bets {planned}. You bet {placed}.", **_bet_values(error))
    else:
        lead = _("After these cards, at {at_count}, the ramp bets {planned}. You bet {placed}.", **_bet_values(error))
    if error.cost:
        return sentences(lead, _("On average, that costs {cost} chips.", cost=chips_lost(error.cost)))
    if error.placed > error.planned:
        return sentences(lead, _("The edge was yours, so that costs nothing on average, but it adds risk."))
    return sentences(lead, _("The edge was the house’s, so that cost nothing, but it is not the plan."))


def running_count(error: RunningCountError, running: int) -> str:
    said = _("You said {given}, and the count was {right}.", given=signed(error.given), right=signed(running))
    other = _("Carrying on from your last answer, {other} would have done too.", other=signed(running + error.drift))
    return sentences(said, other if error.drift else "")


def true_count(error: TrueCountError, decks_left: float) -> str:
    return ngettext(
        "You said {given}. By the tray there was about {count} deck to come, "
        "and your {running} divided by {count} is {true}.",
        "You said {given}. By the tray there were about {count} decks to come, "
        "and your {running} divided by {count} is {true}.",
        decks_left,
        given=_as_given(error.given),
        running=signed(error.running),
        true=signed(error.running / decks_left, 1),
    )


def consequences(caused: Sequence[Error]) -> str:
    if not caused:
        return _("No bet or move is put down to it, so it is priced at nothing.")
    return ngettext(
        "It led to {count} wrong bet or move, which cost {cost} chips.",
        "It led to {count} wrong bets or moves, which cost {cost} chips.",
        len(caused),
        cost=chips_lost(sum([error.cost for error in caused])),
    )


def put_down_to(cause: Error, number: int) -> str:
    """Say which wrong count explains a bet or a move. `number` is that count's place in the list of errors."""
    if cause.part is Part.RUNNING:
        return _("It was right by your own running count, so it is put down to that slip, error {n}.", n=number)
    return _("It was right by the true count that you had just given, so it is put down to that, error {n}.", n=number)


def cards_since(start: int, is_first: bool, added: int, taken: int) -> str:
    """Add up the cards since the count was last asked, or since the shuffle if this question `is_first` in the shoe."""
    if is_first:
        lead = _("The shoe began at {start}.", start=signed(start))
    else:
        lead = _("At the question before, it was {start}.", start=signed(start))
    total = _(
        "The low cards add {added} and the high cards take away {taken}, which makes {total}.",
        added=added,
        taken=taken,
        total=signed(start + added - taken),
    )
    return sentences(lead, total)


def _bet_values(error: BetError) -> dict[str, str]:
    return {"at_count": signed(error.at_count), "placed": amount(error.placed), "planned": amount(error.planned)}


def _as_given(count: float) -> str:
    return signed(count, 0 if count.is_integer() else 1)
