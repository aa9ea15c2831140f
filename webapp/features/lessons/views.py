"""The first lessons, for someone who has never played."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from webapp.features.lessons.bookmark import Bookmark, go_on, try_move, turn_to
from webapp.features.lessons.display import lesson_view
from webapp.features.lessons.how_to_play import named, played
from webapp.features.lessons.lessons import BY_KEY, LESSONS
from webapp.features.lessons.storage import LEARN
from webapp.features.lessons.text import SCRIPTS
from webapp.forms import fields
from webapp.player.records import Change
from webapp.player.state import Player
from webapp.rules import Move
from webapp.text.i18n import _
from webapp.web import current, posting
from webapp.web.feature import Slot, panels
from webapp.web.links import link
from webapp.web.rendering import render

blueprint = Blueprint("learn", __name__)

_THE_END = "end"


@blueprint.get("/how-to-play")
def how_to_play() -> str:
    return render("lessons/how_to_play.html", played=played, named=named)


@blueprint.get("/learn")
def show(alert: str = "") -> str:
    player, bookmark = current.player(), current.course(LEARN)
    shared = {"token": player.tokens["learn"].value, "bookmark": bookmark, "lessons": LESSONS, "scripts": SCRIPTS}
    if bookmark.lesson is None:
        return render("lessons/end.html", alert, "", panels=panels(Slot.AFTER_THE_LESSONS, player), **shared)
    view = lesson_view(bookmark.lesson, bookmark.step, bookmark.mistake, is_repeat=bool(alert))
    return render("lessons/lesson.html", alert, "", view=view, **shared)


@blueprint.post("/learn")
def post() -> ResponseReturnValue:
    def act(player: Player) -> Change:
        return Change(player, (LEARN.record(_moved(current.course(LEARN))),))

    return posting.submit("learn", act, link("learn.show"), show)


def _moved(bookmark: Bookmark) -> Bookmark:
    form = request.form
    if "lesson" in form:
        return turn_to(bookmark, BY_KEY.get(fields.choice(form["lesson"], _("Lesson"), [*BY_KEY, _THE_END])))
    if "do" in form:
        fields.choice(form["do"], _("Request"), ["next"])
        return go_on(bookmark)
    return try_move(bookmark, fields.choice(form.get("move"), _("Move"), tuple(Move)))
