"""The current player's reviews and scores, read from the store."""

from webapp.features.drills.model.sittings import Drill
from webapp.player.school.schedule import Reviews
from webapp.player.school.scores import Score
from webapp.store import progress
from webapp.web import current

COUNTING_DRILLS = [drill for drill in Drill if drill is not Drill.STRATEGY]
_RECENT = 50


def reviews() -> Reviews:
    return progress.reviews(current.database(), current.owner())


def recent_scores(kind: str) -> list[Score]:
    return progress.recent_scores(current.database(), current.owner(), kind, _RECENT)


def all_scores(*kinds: str) -> list[Score]:
    return progress.all_scores(current.database(), current.owner(), *kinds)
