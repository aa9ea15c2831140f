"""The player's own data: downloads, the recovery code, and deleting everything."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from webapp.player import recovery
from webapp.player.records import Change, RecoveryCode
from webapp.player.state import NotNow, Player
from webapp.store import history, schema
from webapp.views import rates, typed, visit
from webapp.views.templating import link, render

blueprint = Blueprint("data", __name__)


@blueprint.get("/data")
def show(alert: str = "") -> str:
    player, session = visit.player(), visit.session()
    in_force = session.row.recovery_digest if session.row else None
    code = recovery.derive_code(session.key, request.args.get("made", ""))
    return render(
        "data.html",
        alert,
        token=player.tokens["data"].value,
        has_code=in_force is not None,
        code=code if recovery.digest(code) == in_force else "",
        has_played=_has_played(),
        rounds=history.count(visit.database(), schema.rounds, visit.owner()),
        typed=request.form.get("code", "")[: typed.MAX_FIELD],
    )


@blueprint.post("/data/code")
def make_code() -> ResponseReturnValue:
    token = request.form.get("token", "")[: typed.MAX_FIELD]

    def act(player: Player) -> Change:
        return Change(player, (RecoveryCode(recovery.digest(recovery.derive_code(visit.session().key, token))),))

    return visit.submit("data", act, link("data.show", made=token), show)


@blueprint.post("/data/recover")
def recover() -> ResponseReturnValue:
    def switch() -> None:
        player = visit.player()
        rates.spend("RATE_RECOVERY")
        code = recovery.normalised(typed.short(request.form.get("code", ""), "That code"))
        owner = visit.sessions().owner_of_code(recovery.digest(code))
        # A second click may already carry the new cookie, and with it a token that is not the new player's.
        if owner == visit.owner():
            return
        visit.check_token(player.tokens["data"])
        if len(code) != recovery.LENGTH:
            raise typed.BadInput(f"A recovery code has {recovery.LENGTH} letters and digits, and that has {len(code)}.")
        if owner is None:
            raise typed.BadInput(
                "That recovery code is not right. Check it for typos; a replaced code no longer works."
            )
        if _has_played() and request.form.get("leave") != "yes":
            raise NotNow("This browser has a game of its own. Tick the box to confirm that you are leaving it.")
        visit.sessions().switch(visit.session(), owner)

    return visit.attempt(switch, link("data.show", done="recovered"), show)


@blueprint.get("/data/delete")
def confirm_delete(alert: str = "") -> str:
    token = visit.player().tokens["data"].value
    return render(
        "delete.html", alert, token=token, rounds=history.count(visit.database(), schema.rounds, visit.owner())
    )


@blueprint.post("/data/delete")
def delete() -> ResponseReturnValue:
    def forget() -> None:
        visit.check_token(visit.player().tokens["data"])
        visit.sessions().forget(visit.session())

    if visit.session().had_cookie and visit.session().player() is None:
        # The second half of a double click: the first has deleted everything.
        return redirect(link("data.deleted"), 303)
    return visit.attempt(forget, link("data.deleted"), confirm_delete)


@blueprint.get("/data/deleted")
def deleted() -> ResponseReturnValue:
    return redirect(link("data.show")) if visit.session().player() else render("deleted.html")


def _has_played() -> bool:
    row = visit.session().row
    return row is not None and row.expires is None
