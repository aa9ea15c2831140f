"""A Flask-Session backend that can keep a game safe.

The stock backends let the last write win, rewrite the session on a GET, save after an error, and fall back to
pickle. This one saves only when a view commits, by compare-and-swap, with the history in the same transaction.
"""

import re
import secrets
import threading
from datetime import timedelta
from typing import Any

from cachetools import LRUCache
from flask import Flask, Request, Response, request
from flask_session.base import ServerSideSession, ServerSideSessionInterface

from webapp.player.records import Change, Record
from webapp.player.state import Player
from webapp.store import formats, journal, own_game, players, schema, sweeping
from webapp.store.database import Database, reconnecting
from webapp.store.erasure import Eraser
from webapp.store.errors import Conflict
from webapp.store.players import PLAYER_LIFETIME

VISITOR_LIFETIME = timedelta(days=1)

OPEN_SESSION = "blackjack.session"
"""The WSGI key of the request's session. A page drawn within a post inherits it, and so does not read it again."""

FROM_OWNER = "blackjack.from_owner"
"""The WSGI key that is true for a request from the owner of this computer, who needs no cookie."""

_WITHOUT_A_PLAYER = "/static/", "/healthz", "/manifest.webmanifest", "/service-worker.js"
_KEY = re.compile(r"[A-Za-z0-9_-]{43}")
_FORWARDED_HTTPS = re.compile(r'[^,]*\bproto="?https', re.IGNORECASE)


def _new_key() -> str:
    return secrets.token_urlsafe(32)


def _is_over_https(request: Request) -> bool:
    """Whether the browser used HTTPS. Any proxy is believed, since a lie only makes the liar's own cookie Secure."""
    environ = request.environ
    return bool(
        request.is_secure
        or environ.get("HTTP_X_FORWARDED_PROTO", "").lower().startswith("https")
        or environ.get("HTTP_ORIGIN", "").startswith("https:")
        or _FORWARDED_HTTPS.match(environ.get("HTTP_FORWARDED", ""))
    )


class DecodedPlayers:
    """A cache of each recent player's decoded record. A request mostly reads the very bytes that the last one wrote."""

    def __init__(self) -> None:
        self._latest: LRUCache[int, tuple[bytes, Player]] = LRUCache(256)
        self._lock = threading.Lock()

    def of(self, row: players.PlayerRow) -> Player:
        with self._lock:
            latest = self._latest.get(row.id)
        if latest and latest[0] == row.data:
            return latest[1]
        player = formats.PLAYER.decode(row.data)
        self.keep(row, player)
        return player

    def keep(self, row: players.PlayerRow, player: Player) -> None:
        with self._lock:
            self._latest[row.id] = row.data, player


class PlayerSession(ServerSideSession):
    """`session["player"]` is the serialised player: each table's deck order, hands and phase."""

    row: players.PlayerRow | None = None
    decoded: DecodedPlayers
    fault: Exception | None = None
    """An error from opening the session. Flask's error handlers do not apply so early, so the first use raises it."""
    records: tuple[Record, ...] = ()
    phrases: tuple[str, ...] = ()
    """The phrases that the commit must remember."""
    signs_out_others = False
    """Whether the commit also signs out the player's other browsers. A view sets this."""
    cookie_lifetime: timedelta | None = None
    """The lifetime of the cookie that the response must set, if any. Zero removes the cookie."""
    had_cookie = False
    is_from_owner = False
    was_lost = False
    """Whether a new record has just replaced one that the cookie named in vain."""
    _player: Player | None = None

    @property
    def key(self) -> str:
        """The cookie's value; empty if there is none."""
        return self.sid or ""

    @property
    def has_played(self) -> bool:
        return self.row is not None and self.row.expires is None

    def player(self) -> Player | None:
        """The player, or None if the browser points at no record."""
        if self.fault:
            raise self.fault
        if self._player is None and self.row is not None:
            self._player = self.decoded.of(self.row)
        return self._player

    def hold(self, row: players.PlayerRow | None, player: Player | None = None) -> None:
        self.row, self._player = row, player
        self["player"] = row and row.data
        if row and player:
            self.decoded.keep(row, player)

    def close(self) -> None:
        self.hold(None)
        self.sid, self.cookie_lifetime = None, timedelta(0)


class Sessions(ServerSideSessionInterface):
    session_class = PlayerSession

    def __init__(self, app: Flask, database: Database) -> None:
        super().__init__(app, key_prefix="", permanent=False)
        self.database, self._idle_days = database, app.config["DELETE_IDLE_GAMES_AFTER_DAYS"]
        self._decoded, self._eraser = DecodedPlayers(), Eraser(database)

    def open_session(self, app: Flask, request: Request) -> PlayerSession:
        if isinstance(already_open := request.environ.get(OPEN_SESSION), PlayerSession):
            return already_open
        key = request.cookies.get(self.get_cookie_name(app), "")
        session = request.environ[OPEN_SESSION] = PlayerSession(sid=key if _KEY.fullmatch(key) else None)
        session.had_cookie, session.decoded = bool(key), self._decoded
        if request.path.startswith(_WITHOUT_A_PLAYER):
            return session
        if session.sid:
            self.reload(session)
        session.is_from_owner = request.environ.get(FROM_OWNER, False)
        if session.is_from_owner and not (session.has_played or session.fault):
            try:
                reconnecting(lambda: self._continue_own_game(session))
            except Exception as fault:
                session.fault = fault
        return session

    def _continue_own_game(self, session: PlayerSession) -> None:
        """Point a browser that has played no game at the computer's own, if there is one."""
        key = _new_key()
        with self.database.read() as connection:
            player = own_game.find(connection)
        if player is None or (session.row and session.row.id == player):
            return
        with self.database.write() as connection:
            players.lock(connection, player)
            if own_game.find(connection) != player:
                return
            players.admit(connection, key, player)
        session.sid = key
        self.reload(session)
        session.cookie_lifetime = PLAYER_LIFETIME if session.has_played else VISITOR_LIFETIME

    def is_own_game(self, session: PlayerSession) -> bool:
        """Whether this browser would continue its game even without its cookie."""
        if not (session.is_from_owner and session.row):
            return False
        with self.database.read() as connection:
            return own_game.find(connection) == session.row.id

    def save_session(self, app: Flask, session: PlayerSession, response: Response) -> None:  # type: ignore[override]
        """Set the cookie, and save nothing. A conflict raised this late would bypass Flask's error handlers."""
        if session.cookie_lifetime is None:
            return
        response.set_cookie(
            self.get_cookie_name(app),
            session.key,
            max_age=session.cookie_lifetime,
            path=request.script_root or "/",
            secure=self.get_cookie_secure(app) or _is_over_https(request),
            httponly=True,
            samesite="Lax",
        )

    def reload(self, session: PlayerSession) -> None:
        try:
            found = reconnecting(lambda: self._retrieve_session_data(session.key))
        except Exception as fault:
            session.fault = fault
        else:
            session.hold(players.PlayerRow(**found) if found else None)

    def welcome(self, session: PlayerSession, player: Player) -> None:
        """Create a visitor's record under a new key: a key that the browser proposed is never adopted."""

        def create() -> tuple[str, players.PlayerRow]:
            key = _new_key()
            with self.database.write() as connection:
                # Each arrival sweeps, so no timer is needed.
                abandoned = sweeping.sweep(connection, self._idle_days)
                row = players.create(connection, key, formats.PLAYER.encode(player), VISITOR_LIFETIME)
                if session.is_from_owner:
                    own_game.choose(connection, row.id)
            if abandoned:
                self._eraser.purge(abandoned)
            return key, row

        key, row = reconnecting(create)
        session.hold(row, player)
        session.sid, session.cookie_lifetime = key, VISITOR_LIFETIME
        session.was_lost = session.had_cookie

    def commit(self, session: PlayerSession, change: Change) -> None:
        """Store the change whole, or raise `Conflict` if another request changed the player first.

        A commit whose answer was lost is tried again. If it had happened, that too is a `Conflict`.
        """
        before, phrase = session.player(), change.player.phrase
        if session.row is None or before is None:
            raise Conflict
        session["player"] = formats.encode_changed(change.player, before, session.row.data)
        session.records = change.records
        session.phrases = (before.phrase, phrase) if before.phrase != phrase else ()
        reconnecting(lambda: self._upsert_session(PLAYER_LIFETIME, session, session.key))
        session.hold(session.row, change.player)

    def complete(self, session: PlayerSession, player: Player) -> None:
        """Store the tables and tokens that a record lacked. They are random, so no page may show them unstored."""
        assert session.row is not None
        with self.database.write() as connection:
            session.hold(players.amend(connection, session.row, formats.PLAYER.encode(player)), player)

    def set_aside(self, session: PlayerSession, fresh: Player) -> None:
        """Replace an unreadable record, and keep its bytes and the player's history."""
        assert session.row is not None
        damaged = session.row.data
        with self.database.write() as connection:
            row = players.swap(connection, session.row, formats.PLAYER.encode(fresh))
            journal.append(
                connection, schema.set_aside, row.id, damaged if isinstance(damaged, bytes) else b"%a" % damaged
            )
        session.hold(row, fresh)
        session.cookie_lifetime = PLAYER_LIFETIME

    def owner_of_code(self, recovery_digest: str) -> int | None:
        with self.database.read() as connection:
            return players.find_by_code(connection, recovery_digest)

    def knows_phrase(self, session: PlayerSession, phrase: str) -> bool:
        with self.database.read() as connection:
            return session.row is not None and players.knows_phrase(connection, session.row.id, phrase)

    def other_browsers(self, session: PlayerSession) -> int:
        with self.database.read() as connection:
            return max(players.count_browsers(connection, session.row.id) - 1, 0) if session.row else 0

    def is_signed_out(self, session: PlayerSession) -> bool:
        with self.database.read() as connection:
            return players.is_signed_out(connection, session.key)

    def switch(self, session: PlayerSession, recovery_digest: str, key: str) -> bool:
        """Point this browser at a code's record, under a new key; False if the code has just stopped working.

        Nothing is copied, or one browser could peek at the other's shoe.
        """
        left = session.row
        with self.database.write() as connection:
            player = players.find_by_code(connection, recovery_digest)
            if player is None:
                return False
            players.readmit(connection, key, player)
            if session.is_from_owner:
                own_game.choose(connection, player)
            is_deleted = left is not None and players.leave(connection, session.key, left)
        if left and is_deleted:
            self._eraser.purge(left.id)
        session.sid, session.cookie_lifetime = key, PLAYER_LIFETIME
        self.reload(session)
        return True

    def sign_out(self, session: PlayerSession) -> None:
        assert session.row is not None
        with self.database.write() as connection:
            players.sign_out(connection, session.row.id, session.key)
        self._close(session)

    def forget(self, session: PlayerSession) -> None:
        self._delete_session(session.key)
        if not self.is_signed_out(session):
            self._close(session)

    def _close(self, session: PlayerSession) -> None:
        """Remove the cookie. The owner's next game is a new one, even if the computer has another."""
        if session.is_from_owner:
            with self.database.write() as connection:
                own_game.forget(connection)
        session.close()

    def _retrieve_session_data(self, store_id: str) -> dict[str, Any] | None:
        with self.database.read() as connection:
            row = players.find(connection, store_id)
        return row._asdict() if row else None

    def _upsert_session(self, session_lifetime: timedelta, session: PlayerSession, store_id: str) -> None:
        assert session.row is not None
        with self.database.write() as connection:
            row = players.swap(connection, session.row, session["player"])
            for record in session.records:
                journal.write(connection, row.id, record)
            for phrase in session.phrases:
                players.remember_phrase(connection, row.id, phrase)
            if session.is_from_owner:
                own_game.choose_if_none(connection, row.id)
            if session.signs_out_others:
                players.sign_out_others(connection, row.id, session.key)
        session.row, session.cookie_lifetime = row, session_lifetime

    def _delete_session(self, store_id: str) -> None:
        with self.database.write() as connection:
            player = players.mark_deleted(connection, store_id)
        if player:
            self._eraser.purge(player)
