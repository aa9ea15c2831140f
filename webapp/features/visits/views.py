"""The log's page, the correction of a visit, and the log's download."""

from collections.abc import Callable
from functools import partial

from flask import Blueprint, Response, current_app, request
from flask.typing import ResponseReturnValue

from webapp.components.plots import tone_of
from webapp.features.visits import dates, display, forms, spreadsheet, text, values
from webapp.features.visits.model import Log, figures_of
from webapp.features.visits.storage import VISITS, own_log, record_of
from webapp.forms import fields, paging
from webapp.forms.fields import BadInput
from webapp.player.records import Change, CourseSetAside
from webapp.player.state import Player
from webapp.store.errors import UnreadableCourse
from webapp.text.i18n import _, lazy
from webapp.text.numbers import sentences
from webapp.web import current, posting
from webapp.web.downloads import download
from webapp.web.games.model import name_key
from webapp.web.links import link
from webapp.web.own_games import by_name_key, own_games, simulate_games
from webapp.web.rendering import render
from webapp.web.spreadsheets import read_dialect

blueprint = Blueprint("visits", __name__)

_GONE = lazy("That visit is not in your log. It may have been deleted, perhaps in another tab.")


@blueprint.get("/visits")
def show(alert: str = "", typed: dict[str, str] | None = None) -> str:
    current.player()
    log, before = own_log(), paging.before(request.args)
    if not alert and simulate_games({visit.game for visit in log.visits if not visit.hourly_sd}):
        log = own_log()
    names = display.game_names(log)
    game = fields.entered(request.args, "game") or (log.visits[-1].game if log.visits else next(iter(names), ""))
    listed, older = display.page_of(log, before)
    return page(
        "visits/index.html",
        alert,
        typed=typed or forms.blank_fields(game),
        names=names,
        saved_names=[game.name for game in own_games()],
        summary=display.summary(log) if log.visits else None,
        just_logged=log.find(log.next_number - 1) if request.args.get("done") == "visit-added" else None,
        listed=listed,
        before=before,
        older=older,
        now=current.now(),
        today=dates.today(),
    )


@blueprint.post("/visits")
def add() -> ResponseReturnValue:
    refused = partial(show, typed=forms.refused_fields(request.form))
    return submit(lambda log: log.adding([forms.read_visit(request.form)]), "visit-added", refused)


@blueprint.get("/visits/<int:number>")
def edit(number: int) -> ResponseReturnValue:
    current.player()
    return _edit_page(number) if own_log().find(number) else (show(str(_GONE)), 404)


@blueprint.post("/visits/<int:number>")
def change(number: int) -> ResponseReturnValue:
    deletes = fields.choice(request.form.get("do"), _("Request"), ("save", "delete")) == "delete"

    def changed(log: Log) -> Log:
        if (visit := log.find(number)) is None:
            raise BadInput(str(_GONE))
        if deletes:
            return log.without([visit])
        return log.correcting(visit, forms.read_visit(request.form), request.form.get("figures") != "current")

    refused = partial(_edit_page, number, typed=None if deletes else forms.refused_fields(request.form))
    return submit(changed, "visit-deleted" if deletes else "visit-corrected", refused)


@blueprint.get("/visits.csv")
def as_csv() -> Response:
    return download(spreadsheet.lines(own_log().visits, read_dialect(request.args)), "text/csv", "blackjack-visits.csv")


@blueprint.post("/visits/set-aside")
def set_aside() -> ResponseReturnValue:
    def act(player: Player) -> Change:
        try:
            current.course(VISITS)
        except UnreadableCourse as damage:
            return Change(player, (CourseSetAside(VISITS.kind, damage.data),))
        raise BadInput(_("Your log can be read, so nothing was set aside."))

    return posting.submit("visits", act, link("visits.show", done="log-set-aside"), show)


def damaged(error: UnreadableCourse) -> ResponseReturnValue:
    """Answer any request to the log's pages while it cannot be read."""
    current_app.logger.error("The log of visits of player %s is unreadable: %s", current.owner(), error)
    alert = _("Your log of visits is damaged and cannot be read. It is kept as it is, and nothing has been deleted.")
    refusal = request.method == "POST" and _("What you just sent was not saved.")
    return page("visits/damaged.html", sentences(alert, refusal)), 409


blueprint.register_error_handler(UnreadableCourse, damaged)


def submit(changed: Callable[[Log], Log], done: str, refused: posting.Page) -> ResponseReturnValue:
    """Change the log once, and go back to the page of it that the player came from."""
    then = link("visits.show", before=paging.before(request.args), done=done)
    return posting.submit("visits", lambda player: Change(player, (record_of(changed(own_log())),)), then, refused)


def page(template: str, alert: str, **context: object) -> str:
    """Draw one of the log's pages."""
    token, at = current.player().tokens["visits"].value, current.came_from()
    return render(
        template, alert, current.table(), token=token, at=at, text=text, limits=values, tone_of=tone_of, **context
    )


def _edit_page(number: int, alert: str = "", typed: dict[str, str] | None = None) -> str:
    log = own_log()
    if (visit := log.find(number)) is None:
        # What was typed can still be logged as a new visit.
        return show(str(_GONE), typed)
    game = by_name_key(own_games()).get(name_key(visit.game))
    figures = figures_of(game) if game and game.hourly_sd else None
    return page(
        "visits/edit.html",
        alert,
        visit=visit,
        typed=typed or forms.fields_of(visit),
        names=display.game_names(log),
        newer_figures=figures if figures != (visit.hourly_mean, visit.hourly_sd) else None,
        takes_newer=request.form.get("figures") == "current",
        before=paging.before(request.args),
    )
