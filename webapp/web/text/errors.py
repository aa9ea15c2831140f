"""The pages for what can go wrong, each a title and a cause."""

from typing import NamedTuple

from webapp.text.i18n import lazy
from webapp.text.numbers import plural, sentences


class Trouble(NamedTuple):
    title: str
    cause: str


BY_STATUS = {
    404: Trouble("Page not found", "There is nothing at this address. Check it, or go back to the table."),
    405: Trouble("That does not work here", "This address does not take that kind of request. Nothing was changed."),
    413: Trouble("That was too much", "That form was larger than the limit of 16 KB. Nothing was changed."),
    429: Trouble("One moment, please", ""),
    500: Trouble("Something went wrong", "That was our fault. Your game is as it was after your last move."),
    503: Trouble("One moment, please", ""),
}
DATABASE_AWAY = Trouble(
    "Back in a moment", "The database cannot be reached or written just now. Your hand is safe. Try again in a moment."
)
DATABASE_UNWRITABLE = Trouble(
    "Moves cannot be saved",
    "The database is full, or refuses this server’s changes. Your hand is safe, but waiting will not help: "
    "tell whoever runs this server. Its log gives the cause.",
)
DATABASE_DAMAGED = Trouble(
    "The database needs repair",
    "The database is damaged or missing, so nothing was changed. Waiting will not help: "
    "tell whoever runs this server. Its log gives the cause.",
)
DOWNLOADS_BUSY = "This server is busy with other long downloads. Try yours again in a minute."
DELETED_MEANWHILE = Trouble("Nothing to download", "This game was deleted while its download was being prepared.")
GAME_NOT_FOUND = Trouble(
    "Game not found",
    "No saved game matches this browser’s cookie, so nothing was changed. Open the table again to start a new one.",
)
SIGNED_OUT = Trouble(
    "This browser was signed out",
    "This browser was signed out of its game, so nothing was changed. "
    "Use the current recovery code to continue it, or open the table again to start a new one.",
)
NO_COOKIE = Trouble(
    "Your cookie is missing",
    "Your browser sent no cookie, so nothing was changed. It may have expired: open the table again for a new one. "
    "If this keeps happening, allow cookies for this site.",
)
COOKIE_RENEWED = (
    "Your cookie had expired or is blocked, so nothing was changed. Try again. If this repeats, allow cookies."
)
CODE_NOT_RIGHT = "That recovery code is not right. Check it for typos; a replaced code no longer works."
CODE_NEEDED = "Make a recovery code before you sign out, or nothing could bring this game back."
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
    "RATE_SIMULATIONS": "Too many simulations have been started from your address.",
}


def too_many(setting: str, minutes: int) -> str:
    return sentences(_TOO_MANY[setting], plural(minutes, "Try again in 1 minute.", "Try again in {count} minutes."))


SET_ASIDE = lazy("The damaged record is set aside. Your history and chips are kept, and the tables are fresh.")
GAME_LOST = lazy("No saved game matches this browser, so this is a new one. A recovery code brings an old one back.")
