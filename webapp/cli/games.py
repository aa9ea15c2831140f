"""`blackjack games` and `blackjack recover`: how the database's owner gets any game back."""

import secrets
from contextlib import closing
from datetime import datetime

from webapp.cli.storage import settings_for
from webapp.failure import Failure
from webapp.player import recovery
from webapp.store import games
from webapp.text.numbers import amount

_HEADINGS = "Game", "First round", "Last played", "Rounds", "Drills", "Casino chips", "Has a code"


def list_games(url: str | None) -> None:
    with settings_for(url) as settings, closing(games.open_existing(settings["DATABASE_URL"])) as database:
        rows = [_cells(game) for game in games.summaries(database)]
    if not rows:
        print("No game has been played in this database.")
        return
    widths = [max(map(len, column)) for column in zip(_HEADINGS, *rows, strict=True)]
    for row in _HEADINGS, *rows:
        print("  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)))
    print(f"To get one back, give its number to: blackjack recover GAME{' --database ...' if url else ''}")


def recover(url: str | None, game: int) -> None:
    code = recovery.derive_code(secrets.token_urlsafe(), "")
    with settings_for(url) as settings, closing(games.open_existing(settings["DATABASE_URL"])) as database:
        if not games.set_code(database, game, recovery.digest(code)):
            raise Failure(f"There is no game {game}. To list the games, run: blackjack games")
    print(f"The recovery code of game {game} is now {code}")
    print("In the browser, open Record, then Your data, and enter it. Any earlier code of this game no longer works.")


def _cells(game: games.Summary) -> tuple[str, ...]:
    return (
        str(game.number),
        _local(game.first_round),
        _local(game.last_played),
        f"{game.rounds:,}",
        f"{game.drills:,}",
        "-" if game.bankroll is None else amount(game.bankroll),
        "yes" if game.has_code else "no",
    )


def _local(time: datetime | None) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M}" if time else "-"
