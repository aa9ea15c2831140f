"""How a player's log is stored. It is one course, so no move and no other page reads it."""

from webapp.features.visits.model import MOST_VISITS, Log
from webapp.forms.fields import BadInput
from webapp.player.records import CourseRecord
from webapp.store.courses import Course
from webapp.text.i18n import _
from webapp.text.numbers import decimal
from webapp.web import current
from webapp.web.own_games import own_games

VISITS = Course("visits", Log(), is_irreplaceable=True)

MOST_MEGABYTES = 4
"""Less than an import may be, so that the CSV of a full log can always be imported."""


def own_log() -> Log:
    """The current player's log. Visits that have just found their game keep its figures from the next change on."""
    games = own_games()
    return current.course(VISITS).with_figures(games)


def record_of(log: Log) -> CourseRecord:
    """The record that stores a log, unless it is past a limit."""
    if len(log.visits) > MOST_VISITS:
        raise BadInput(_("A log holds at most {limit} visits, so nothing was added.", limit=decimal(MOST_VISITS)))
    record = VISITS.record(log.with_figures(own_games()))
    if len(record.data) > MOST_MEGABYTES * 10**6:
        raise BadInput(
            _("A log holds at most {limit} MB, so nothing was changed. Shorter notes make room.", limit=MOST_MEGABYTES)
        )
    return record
