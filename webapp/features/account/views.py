"""The player's own data: downloads, the recovery code, signing out, and deleting everything."""

from flask import Blueprint, current_app, redirect, request
from flask.typing import ResponseReturnValue

from webapp.forms import fields
from webapp.player import recovery
from webapp.player.records import Change, RecoveryCode
from webapp.player.refusals import ActionRefused, Reason
from webapp.player.state import Player
from webapp.store import history, schema
from webapp.text.i18n import _, lazy
from webapp.web import current, posting, rates
from webapp.web.links import link
from webapp.web.rendering import render

blueprint = Blueprint("data", __name__)

_CHANGES_WORTH_KEEPING = 8
"""A game is offered a recovery code after this many saved changes, which is about three rounds."""
_WRONG_LENGTH = lazy("A recovery code has {length} letters and digits, and that has {given}.")
_WRONG_CODE = lazy("That recovery code is not right. Check it for typos; a replaced code no longer works.")


def code_offer() -> str | None:
    """Name the banner that offers a recovery code, while there is something to lose and a cookie is its only key."""
    session = current.session()
    row = session.row
    if row is None or row.recovery_digest or session.is_from_owner or request.blueprint == blueprint.name:
        return None
    return "account/offer.html" if row.revision >= _CHANGES_WORTH_KEEPING else None


@blueprint.get("/data")
def show(alert: str = "") -> str:
    player, session = current.player(), current.session()
    in_force = session.row.recovery_digest if session.row else None
    code = recovery.derive_code(session.key, request.args.get("made", ""))
    return render(
        "account/index.html",
        alert,
        token=player.tokens["data"].value,
        browser_token=current.recovery_token().value,
        at=current.came_from(),
        other_browsers=current.sessions().other_browsers(session),
        has_code=in_force is not None,
        code=code if recovery.digest(code) == in_force else "",
        has_played=session.has_played,
        is_own_game=current.sessions().is_own_game(session),
        is_owner=session.is_from_owner,
        idle_days=current_app.config["DELETE_IDLE_GAMES_AFTER_DAYS"],
        rounds=history.count(current.database(), schema.rounds, current.owner()),
        entered=fields.entered(request.form, "code"),
    )


@blueprint.post("/data/code")
def make_code() -> ResponseReturnValue:
    token, signs_out = fields.entered(request.form, "token"), request.form.get("sign_out") == "yes"

    def act(player: Player) -> Change:
        current.session().signs_out_others = signs_out
        return Change(player, (RecoveryCode(recovery.digest(recovery.derive_code(current.session().key, token))),))

    done = "code-replaced-alone" if signs_out else "code-replaced" if "replace" in request.form else None
    return posting.submit("data", act, link("data.show", made=token, done=done), show)


@blueprint.post("/data/recover")
def recover() -> ResponseReturnValue:
    def switch() -> None:
        sessions, session = current.sessions(), current.session()
        is_own_form = bool(session.key) and current.recovery_token().accepts(request.form.get("browser", ""))
        player = current.known_player() if is_own_form else current.player()
        rates.spend("RATE_RECOVERY")
        code = recovery.normalised(fields.short(request.form.get("code", ""), _("Recovery code")))
        owner = sessions.owner_of_code(recovery.digest(code))
        # A second click may already carry the new cookie, and with it a token that is not the new player's.
        if owner == current.owner():
            return
        if player:
            posting.check_token(player.tokens["data"])
        if len(code) != recovery.LENGTH:
            raise fields.BadInput(_WRONG_LENGTH.format(length=recovery.LENGTH, given=len(code)))
        if owner is None:
            raise fields.BadInput(str(_WRONG_CODE))
        if session.has_played and request.form.get("leave") != "yes":
            raise ActionRefused(Reason.HAS_OWN_GAME)
        if not sessions.switch(session, recovery.digest(code), recovery.derive_key(session.key, code)):
            raise fields.BadInput(str(_WRONG_CODE))

    return posting.attempt(switch, link("data.show", done="recovered"), show)


@blueprint.post("/data/sign-out-others")
def sign_out_others() -> ResponseReturnValue:
    def act(player: Player) -> Change:
        current.session().signs_out_others = True
        return Change(player)

    return posting.submit("data", act, link("data.show", done="others-signed-out"), show)


@blueprint.post("/data/sign-out")
def sign_out() -> ResponseReturnValue:
    session = current.session()

    def leave() -> None:
        # The second half of a double click finds it done.
        if current.sessions().is_signed_out(session):
            return
        posting.check_token(current.player().tokens["data"])
        if not (session.row and session.row.recovery_digest):
            raise fields.BadInput(_("Make a recovery code before you sign out, or nothing could bring this game back."))
        current.sessions().sign_out(session)

    return posting.attempt(leave, link("data.signed_out"), show)


@blueprint.get("/data/signed-out")
def signed_out() -> ResponseReturnValue:
    if current.session().player():
        return redirect(link("data.show", at=current.came_from()))
    return render("account/signed_out.html")


@blueprint.get("/data/delete")
def confirm_delete(alert: str = "") -> str:
    token = current.player().tokens["data"].value
    rounds = history.count(current.database(), schema.rounds, current.owner())
    return render("account/delete.html", alert, token=token, rounds=rounds, at=current.came_from())


@blueprint.post("/data/delete")
def delete() -> ResponseReturnValue:
    def forget() -> None:
        # The second half of a double click: the first has deleted everything.
        if current.session().had_cookie and _is_deleted():
            return
        posting.check_token(current.player().tokens["data"])
        current.sessions().forget(current.session())

    return posting.attempt(forget, link("data.deleted"), confirm_delete)


@blueprint.get("/data/deleted")
def deleted() -> ResponseReturnValue:
    return render("account/deleted.html") if _is_deleted() else redirect(link("data.show", at=current.came_from()))


def _is_deleted() -> bool:
    """Tell a deleted game from one that this browser was signed out of. Neither leaves it a player."""
    return current.session().player() is None and not current.sessions().is_signed_out(current.session())
