"""The pages for what can go wrong, each a title and a cause."""

from typing import NamedTuple

from webapp.wording.numbers import plural, sentences


class Trouble(NamedTuple):
    title: str
    cause: str


BY_STATUS = {
    404: Trouble("Page not found", "There is nothing at this address. Check it, or go back to the table."),
    405: Trouble("That does not work here", "This address does not take that kind of request. Nothing was changed."),
    413: Trouble("That was too much", "That form was larger than the limit of 16 KB. Nothing was changed."),
    429: Trouble("One moment, please", ""),
    500: Trouble("Something went wrong", "That was our fault. Your game is as it was after your last move."),
}
DATABASE_AWAY = Trouble(
    "Back in a moment", "The database cannot be reached or written just now. Your hand is safe. Try again in a moment."
)
GAME_NOT_FOUND = Trouble(
    "Game not found",
    "No saved game matches this browser’s cookie, so nothing was changed. Start a new one at the table.",
)
NO_COOKIE = Trouble(
    "Cookies are needed",
    "Your browser sent no cookie, so nothing was changed. One cookie is how the table knows your hand: "
    "allow cookies for this site, then go back to the table.",
)
DAMAGED = Trouble(
    "Your game cannot be read", "Your saved game is damaged and cannot be read. Nothing has been deleted."
)
NEWER_RELEASE = Trouble(
    "This server is out of date",
    "A newer release saved your game. It is safe and untouched: upgrade this server to carry on with it.",
)
_TOO_MANY = {
    "RATE_NEW_PLAYERS": "Too many new players have arrived from your address.",
    "RATE_RECOVERY": "Too many recovery codes have been tried from your address.",
    "RATE_CHARTS": "Too many new charts have been asked for from your address.",
}


def too_many(setting: str, minutes: int) -> str:
    return sentences(_TOO_MANY[setting], plural(minutes, "Try again in 1 minute.", "Try again in {count} minutes."))
