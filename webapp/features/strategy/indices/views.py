"""The page on which a player keeps their own indices, for the game at their Casino table."""

from enum import Enum

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from webapp.coach.index_sets import Scope, indices_for
from webapp.coach.syllabus import INDEX_PLAYS
from webapp.coach.text.indices import scope_name
from webapp.counting.index_lists import ILLUSTRIOUS_18, Indices, entries_of, is_own, written
from webapp.counting.own_plays import suits_the_book
from webapp.counting.systems import System
from webapp.features.strategy.indices.display import editor
from webapp.features.strategy.indices.forms import read_list
from webapp.forms import fields
from webapp.forms.counts import LONGEST_LIST, read_system
from webapp.forms.rules import as_query
from webapp.player import preferences
from webapp.player.records import Change
from webapp.player.refusals import ActionRefused
from webapp.player.state import CASINO_TABLE, CountMode, Player
from webapp.rules import Rules
from webapp.rules.penetration import with_a_cut_card
from webapp.text import names
from webapp.text.i18n import _, lazy
from webapp.web import current, posting
from webapp.web.links import link
from webapp.web.rendering import render

blueprint = Blueprint("own_indices", __name__)

FORM = "indices"


class Refusal(Enum):
    OTHER_GAME = lazy(
        "Your table’s game has changed since that page was drawn, so its indices were not saved. These are current."
    )


@blueprint.get("/my-indices")
def show(alert: str = "") -> str:
    player = current.player()
    rules, system = _counted_game(player)
    scope, saved = Scope.of(rules, system), indices_for(player.index_sets, rules, system)
    start = request.args.get("start") if request.args.get("start") in _starts(rules, system) else None
    shown = _starts(rules, system)[start] if start else saved
    # What was typed for another list must not land in this one's fields.
    is_current = request.form.get("scope") == str(scope) and player.tokens[FORM].accepts(request.form.get("token", ""))
    return render(
        "strategy/own_indices.html",
        alert,
        token=player.tokens[FORM].value,
        rules=rules,
        system=system,
        scope=str(scope),
        scope_name=scope_name(scope),
        editor=editor(rules, system, shown),
        start=start,
        is_saved=is_own(saved) and shown == saved,
        is_the_books=shown == ILLUSTRIOUS_18,
        suits_the_book=suits_the_book(rules, system),
        is_in_use=player.system == system.key and player.count_mode is not CountMode.OFF,
        posted=request.form if is_current else MultiDict(),
        index_list=request.form.get("index_list", "")[: 2 * LONGEST_LIST],
        sets=[
            (str(each.scope), scope_name(each.scope), written(entries_of(each.indices))) for each in player.index_sets
        ],
        query={**as_query(CASINO_TABLE, rules), "system": system.key},
        indices=saved,
        move_names=names.MOVE_WORDS,
    )


@blueprint.post("/my-indices")
def change() -> ResponseReturnValue:
    is_forgetting = "forget" in request.form
    done = "indices-forgotten" if is_forgetting else "indices"
    then = link("own_indices.show", system=request.args.get("system"), at=current.came_from(), done=done)
    return posting.submit(FORM, _forget if is_forgetting else _save, then, show)


def _save(player: Player) -> Change:
    rules, system = _counted_game(player)
    if request.form.get("scope") != str(scope := Scope.of(rules, system)):
        raise ActionRefused(Refusal.OTHER_GAME)
    return preferences.set_indices(player, scope, read_list(request.form, rules, system))


def _forget(player: Player) -> Change:
    scopes = {str(each.scope): each.scope for each in player.index_sets}
    if request.form["forget"] not in scopes:
        raise fields.BadInput(_("You have no such set of indices."))
    return preferences.set_indices(player, scopes[request.form["forget"]], None)


def _starts(rules: Rules, system: System) -> dict[str, Indices]:
    """The lists that a link may put in the form in place of the player's own. Nothing is lost until one is saved."""
    return (
        {"ours": INDEX_PLAYS, ILLUSTRIOUS_18: ILLUSTRIOUS_18}
        if suits_the_book(rules, system)
        else {"ours": INDEX_PLAYS}
    )


def _counted_game(player: Player) -> tuple[Rules, System]:
    system = read_system(request.args.get("system") or player.system, _("Counting system"))
    return with_a_cut_card(player.rules_in_force[CASINO_TABLE]), system
