"""The game that continues, with no cookie, for the owner of the computer on which the server runs."""

from sqlalchemy import Connection, exists, func, select

from webapp.store.drivers import direct
from webapp.store.schema import deletions, own_game, players, signed_out

_DROP_UNPLAYED = "DELETE FROM own_game WHERE (SELECT expires FROM players WHERE id = player) IS NOT NULL"
_ADD_IF_NONE = "INSERT INTO own_game SELECT :player WHERE NOT EXISTS (SELECT * FROM own_game)"


def find(connection: Connection) -> int | None:
    """The game that was chosen, or else the only one there has ever been.

    A game from which a browser was signed out needs its code.
    """
    player: int | None = connection.scalar(select(func.max(own_game.c.player)))
    if player is None:
        played = connection.scalars(select(players.c.id).where(players.c.expires.is_(None)).limit(2)).all()
        if len(played) != 1 or connection.scalar(select(exists(deletions.select()))):
            return None
        player = played[0]
    return None if connection.scalar(select(exists().where(signed_out.c.player == player))) else player


def choose(connection: Connection, player: int) -> None:
    """Choose a game that the owner has just begun, or opened with its code."""
    forget(connection)
    connection.execute(own_game.insert().values(player=player))
    connection.execute(signed_out.delete().filter_by(player=player))


def choose_if_none(connection: Connection, player: int) -> None:
    """Choose a game that the owner is playing, unless they already have another."""
    for statement in _DROP_UNPLAYED, _ADD_IF_NONE:
        direct(connection).defer(statement, {"player": player})


def forget(connection: Connection) -> None:
    connection.execute(own_game.delete())
