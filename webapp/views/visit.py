"""The current request's player, and the one way in which a post changes them."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import cast

import flask
from flask import current_app, redirect, request
from flask.typing import ResponseReturnValue

from webapp.player.records import Change
from webapp.player.state import NotNow, Player, newcomer
from webapp.player.tokens import Token, fingerprint
from webapp.rules import IllegalMove, InvalidAmount
from webapp.store.database import Database
from webapp.store.errors import Conflict, StoreError, Unavailable
from webapp.store.sessions import PlayerSession, Sessions
from webapp.views import rates
from webapp.views.typed import BadInput

# Every conflict means that another request succeeded, so only a flood from one player uses these up.
_ATTEMPTS = 100


class NoPlayer(Exception):
    """A post came from a browser that points at no record."""


def sessions() -> Sessions:
    return cast(Sessions, current_app.session_interface)


def session() -> PlayerSession:
    return cast(PlayerSession, flask.session._get_current_object())  # type: ignore[attr-defined]


def database() -> Database:
    return sessions().database


def now() -> datetime:
    return datetime.now(UTC)


def player() -> Player:
    """The player. A GET that finds none creates one; a post never does, or another site could replace the cookie."""
    known = session().player()
    if known is not None:
        return known
    if request.method == "POST":
        raise NoPlayer
    rates.spend("RATE_NEW_PLAYERS")
    fresh = newcomer(current_app.config["STARTING_CHIPS"])
    sessions().welcome(session(), fresh)
    return fresh


def player_if_any() -> Player | None:
    """For pages that are the same for everyone, and so work without a record or a database."""
    try:
        return session().player()
    except StoreError:
        return None


def owner() -> int:
    """The id under which the player's history is kept; no history has the id of a browser without a record."""
    session().player()
    row = session().row
    return row.id if row else 0


def check_token(token: Token) -> None:
    if not request.form.get("token"):
        raise BadInput("That form was incomplete, so nothing was changed. Please try again.")
    if not token.accepts(request.form["token"]):
        raise NotNow(
            "That page was out of date, perhaps from another tab, so nothing was changed. This one is current."
        )


def submit(form: str, act: Callable[[Player], Change], then: str, page: Callable[[str], str]) -> ResponseReturnValue:
    """Apply a post once, and redirect to `then`. A refusal changes nothing, and shows `page` with its cause."""
    posted = fingerprint([("", request.path), *request.form.items(multi=True)])

    def apply() -> None:
        for _ in range(_ATTEMPTS):
            before = player()
            if before.tokens[form].answered == posted:
                return None
            check_token(before.tokens[form])
            after, records = act(before)
            try:
                return sessions().commit(session(), Change(after.with_token(form, Token(answered=posted)), records))
            except Conflict:
                sessions().reload(session())
        raise Unavailable("too many simultaneous changes to one player")

    return attempt(apply, then, page)


def attempt(action: Callable[[], None], then: str, page: Callable[[str], str]) -> ResponseReturnValue:
    try:
        action()
    except (BadInput, InvalidAmount) as refusal:
        return page(str(refusal)), 400
    except (IllegalMove, NotNow) as refusal:
        return page(str(refusal)), 409
    return redirect(then, 303)
