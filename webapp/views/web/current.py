"""The current request's session, player and database."""

import hmac
from datetime import UTC, datetime
from typing import cast

import flask
from flask import current_app, request

from webapp.player.state import TABLES, Player, completed, newcomer
from webapp.player.tokens import Token
from webapp.store.database import Database
from webapp.store.errors import Conflict, StoreError
from webapp.store.sessions import PlayerSession, Sessions
from webapp.views.web import rates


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


def known_player() -> Player | None:
    """None if the browser points at no record."""
    stored = session().player()
    if stored is None:
        return None
    whole = completed(stored, current_app.config["STARTING_CHIPS"])
    if whole is not stored:
        try:
            sessions().complete(session(), whole)
        except Conflict:
            sessions().reload(session())
            return known_player()
    return whole


def player() -> Player:
    """The player. A GET that finds none creates one; a post never does, or another site could replace the cookie."""
    if known := known_player():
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
        return known_player()
    except StoreError:
        return None


def table() -> str:
    """The table that the player came from, for a page that is about none: the link's `at`, or the last played."""
    if (came_from := request.args.get("at", "")) in TABLES:
        return came_from
    known = player_if_any()
    return known.last_table if known else "classic"


def owner() -> int:
    """The id under which the player's history is kept; no history has the id of a browser without a record."""
    session().player()
    row = session().row
    return row.id if row else 0


def repair_token() -> Token:
    """For the one form that must work while the record, and the usual tokens in it, cannot be read."""
    return Token(hmac.digest(session().key.encode(), b"set-aside", "sha256").hex()[:32])
