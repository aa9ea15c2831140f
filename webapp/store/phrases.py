"""Every phrase that a player has entered, as digests. One that the server knows proves nothing a second time."""

import hashlib

from sqlalchemy import Connection, select

from webapp.store.schema import phrases


def is_known(connection: Connection, player: int, phrase: str) -> bool:
    return connection.scalar(select(phrases.c.digest).filter_by(player=player, digest=_digest(phrase))) is not None


def remember(connection: Connection, player: int, phrase: str) -> None:
    """The caller's transaction holds the player's row, so the check cannot race."""
    if phrase and not is_known(connection, player, phrase):
        connection.execute(phrases.insert(), {"player": player, "digest": _digest(phrase)})


def _digest(phrase: str) -> str:
    return hashlib.sha256(phrase.encode()).hexdigest()
