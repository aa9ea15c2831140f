"""What the log says about money, hours and luck."""

from collections.abc import Sequence
from datetime import date

from webapp.features.visits.model import Visit
from webapp.features.visits.totals import Totals
from webapp.simulation.risk import normal_below
from webapp.text.i18n import _, lazy, ngettext, pgettext, plazy
from webapp.text.numbers import day, decimal, percent, sentences, signed, trimmed

LABELS = {
    "date": plazy("of a visit", "Date"),
    "game": plazy("of a visit", "Game"),
    "hours": plazy("of a visit", "Hours"),
    "result": plazy("of a visit", "Result"),
    "note": plazy("of a visit", "Note"),
    "minutes": plazy("of a visit", "Minutes"),
    "start": plazy("of a visit", "Start time"),
    "end": plazy("of a visit", "End time"),
    "buy_in": plazy("of a visit", "Buy-in"),
    "cash_out": plazy("of a visit", "Cash-out"),
    "won": plazy("of a visit", "Amount won"),
    "lost": plazy("of a visit", "Amount lost"),
    "outcome": plazy("of a visit", "Won or lost"),
    "hourly_mean": plazy("of a visit", "Expected an hour"),
    "hourly_sd": plazy("of a visit", "Deviation an hour"),
}
"""The name of each thing that a form's field or a spreadsheet's column can hold."""

_FEW_HOURS = 5

# Each is a pair of sentences: one for bad luck, and one for good.
_USUAL = (
    lazy("That is ordinary luck: about {share} of players would have done worse."),
    lazy("That is ordinary luck: about {share} of players would have done better."),
)
_NOTABLE = (
    lazy("That is ordinary luck, on the bad side: about 1 player in {one_in} would have done worse."),
    lazy("That is ordinary luck, on the good side: about 1 player in {one_in} would have done better."),
)
_UNUSUAL = (
    lazy("That is worse than ordinary luck: only about 1 player in {one_in} would have done worse."),
    lazy("That is better than ordinary luck: only about 1 player in {one_in} would have done better."),
)
_EXTRAORDINARY = (
    lazy("That is far worse than ordinary luck: fewer than 1 player in 1,000 would have done worse."),
    lazy("That is far better than ordinary luck: fewer than 1 player in 1,000 would have done better."),
)


def money(amount: float) -> str:
    """Format a result with its sign, and with cents only if it has any."""
    return signed(amount, 2 if round(100 * amount) % 100 else 0)


def estimate(amount: float, sign: bool = True) -> str:
    """Format an average or an expectation, whose cents matter only if it is small."""
    return (signed if sign else decimal)(amount, 2 if 0 < abs(amount) < 10 else 0)


def length(hours: float) -> str:
    return trimmed(round(hours, 2))


def hours_played(hours: float) -> str:
    return ngettext("{count} hour", "{count} hours", round(hours, 2))


def day_name(when: date) -> str:
    return day(when, pgettext("date pattern", "d MMM y"))


def luck(judged: Totals) -> str:
    """Say whether the result of visits that all have an expectation is ordinary: within two deviations of it."""
    size, is_good = abs(judged.luck), judged.luck > 0
    if (share := normal_below(-size)) < 0.001:
        return str(_EXTRAORDINARY[is_good])
    pair = _USUAL if size < 1 else _NOTABLE if size < 2 else _UNUSUAL
    return pair[is_good].format(share=percent(share), one_in=decimal(1 / share))


def caveats(judged: Totals) -> str:
    """Say what that verdict rests on, and what it cannot show."""
    return sentences(
        abs(judged.luck) >= 2
        and _("Luck can do that, but first check the log, and that the real game and your play match the plan."),
        _("This rests on each game’s simulated figures, which assume that you bet and play as planned, at its pace."),
        judged.hours < _FEW_HOURS and _("Over so few hours, the chances are rough."),
        max(abs(judged.expected / judged.sd), abs(judged.luck)) < 2
        and _("Luck still outweighs the edge, so these hours cannot show whether you win in the long run."),
    )


def left_out(unjudged: Sequence[Visit]) -> str:
    """Say how many visits the verdict leaves out, and why."""
    no_hours = sum([not visit.hours for visit in unjudged])
    no_game = len(unjudged) - no_hours
    return sentences(
        no_game
        and ngettext(
            "{count} visit has no expectation, because its game is not one that you have saved.",
            "{count} visits have no expectation, because their games are not ones that you have saved.",
            no_game,
        ),
        no_hours
        and ngettext(
            "{count} visit has no expectation, because it has no hours.",
            "{count} visits have no expectation, because they have no hours.",
            no_hours,
        ),
    )
