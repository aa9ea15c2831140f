"""A trip, as its page's query."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.forms import fields
from webapp.forms.fields import BadInput
from webapp.forms.inquiries import read_hours, read_pace
from webapp.forms.rules import limits_in, read_casino, read_field
from webapp.player.casino import MOST_CHIPS
from webapp.rules import Chips, Rules, chips
from webapp.rules.seating import HIGHEST_LIMIT
from webapp.text.i18n import _
from webapp.text.inquiry_fields import TRIP_LABELS, named
from webapp.text.numbers import amount, decimal

DEFAULTS = {"bet": "15", "hours": "8", "pace": "80", "bankroll": "", "rounds": ""}
MOST_ROUNDS = 100_000


class Trip(NamedTuple):
    rules: Rules
    bet: Chips
    bankroll: Chips | None
    rounds: int
    pace: int
    currency: str
    """The sign that was typed with an amount."""

    @property
    def hours(self) -> float:
        return self.rounds / self.pace


def read_trip(query: Mapping[str, str]) -> Trip:
    """Read a trip from its query. `rounds`, if given, takes the place of `hours`."""
    given = fields.with_defaults(query, DEFAULTS)
    limits = {name: read_field(name, text) for name, text in limits_in(query).items()}
    lowest, highest = limits.get("min_bet", chips(1)), limits.get("max_bet", chips(HIGHEST_LIMIT))
    bet, pace = fields.chips_between(given["bet"], named("bet"), 1, HIGHEST_LIMIT), read_pace(given["pace"])
    nearest = min(max(bet, lowest), highest)
    # The form sends the usual bet whether or not it was typed, so that one gives way to a table's limits.
    if given["bet"] == DEFAULTS["bet"]:
        bet = nearest
    if not lowest <= bet <= highest:
        raise BadInput(
            _(
                "A bet of {bet} is outside the limits in your shorthand. The nearest that they allow is {limit}.",
                bet=amount(bet),
                limit=amount(nearest),
            )
        )
    bankroll = None
    if given["bankroll"]:
        bankroll = fields.chips_between(given["bankroll"], named("bankroll", TRIP_LABELS), 1, MOST_CHIPS.tenths // 10)
        if bankroll < bet:
            raise BadInput(
                _(
                    "Cash of {cash} does not cover one bet of {bet}. Bring more, or bet less.",
                    cash=amount(bankroll),
                    bet=amount(bet),
                )
            )
    if given["rounds"]:
        rounds = fields.large_number(given["rounds"], named("rounds", TRIP_LABELS), 1, MOST_ROUNDS)
    elif (rounds := max(1, round(read_hours(given["hours"]) * pace))) > MOST_ROUNDS:
        raise BadInput(
            _(
                "That is {rounds} rounds, and a trip can have {most} at most. Give it fewer hours.",
                rounds=decimal(rounds),
                most=decimal(MOST_ROUNDS),
            )
        )
    currency = fields.currency_in(" ".join([given["bet"], given["bankroll"], query.get("rules", "")])) or "$"
    return Trip(read_casino(query), bet, bankroll, rounds, pace, currency)
