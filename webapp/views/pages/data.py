"""The player's own data: downloads, the recovery code, and deleting everything."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from webapp.player import recovery
from webapp.player.records import Change, RecoveryCode
from webapp.player.refusals import ActionRefused, Reason
from webapp.player.state import Player
from webapp.store import history, schema
from webapp.views.forms import fields
from webapp.views.presenters.links import link
from webapp.views.web import current, posting, rates
from webapp.views.web.rendering import render

blueprint = Blueprint("data", __name__)


@blueprint.get("/data")
def show(alert: str = "") -> str:
    player, session = current.player(), current.session()
    in_force = session.row.recovery_digest if session.row else None
    code = recovery.derive_code(session.key, request.args.get("made", ""))
    return render(
        "data/index.html",
        alert,
        token=player.tokens["data"].value,
        has_code=in_force is not None,
        code=code if recovery.digest(code) == in_force else "",
        has_played=_has_played(),
        rounds=history.count(current.database(), schema.rounds, current.owner()),
        entered=fields.entered(request.form, "code"),
    )


@blueprint.post("/data/code")
def make_code() -> ResponseReturnValue:
    token = fields.entered(request.form, "token")

    def act(player: Player) -> Change:
        return Change(player, (RecoveryCode(recovery.digest(recovery.derive_code(current.session().key, token))),))

    return posting.submit("data", act, link("data.show", made=token), show)


@blueprint.post("/data/recover")
def recover() -> ResponseReturnValue:
    def switch() -> None:
        player = current.player()
        rates.spend("RATE_RECOVERY")
        code = recovery.normalised(fields.short(request.form.get("code", ""), "That code"))
        owner = current.sessions().owner_of_code(recovery.digest(code))
        # A second click may already carry the new cookie, and with it a token that is not the new player's.
        if owner == current.owner():
            return
        posting.check_token(player.tokens["data"])
        if len(code) != recovery.LENGTH:
            raise fields.BadInput(
                f"A recovery code has {recovery.LENGTH} letters and digits, and that has {len(code)}."
            )
        if owner is None:
            raise fields.BadInput(
                "That recovery code is not right. Check it for typos; a replaced code no longer works."
            )
        if _has_played() and request.form.get("leave") != "yes":
            raise ActionRefused(Reason.HAS_OWN_GAME)
        current.sessions().switch(current.session(), owner)

    return posting.attempt(switch, link("data.show", done="recovered"), show)


@blueprint.get("/data/delete")
def confirm_delete(alert: str = "") -> str:
    token = current.player().tokens["data"].value
    return render(
        "data/delete.html", alert, token=token, rounds=history.count(current.database(), schema.rounds, current.owner())
    )


@blueprint.post("/data/delete")
def delete() -> ResponseReturnValue:
    def forget() -> None:
        posting.check_token(current.player().tokens["data"])
        current.sessions().forget(current.session())

    if current.session().had_cookie and current.session().player() is None:
        # The second half of a double click: the first has deleted everything.
        return redirect(link("data.deleted"), 303)
    return posting.attempt(forget, link("data.deleted"), confirm_delete)


@blueprint.get("/data/deleted")
def deleted() -> ResponseReturnValue:
    return redirect(link("data.show")) if current.session().player() else render("data/deleted.html")


def _has_played() -> bool:
    row = current.session().row
    return row is not None and row.expires is None
