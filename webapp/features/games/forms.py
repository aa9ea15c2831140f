"""The forms that edit a game, and that say how the player bets at all of them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from webapp.forms import fields, ramps
from webapp.forms.counts import read_system
from webapp.forms.fields import BadInput
from webapp.forms.inquiries import DEFAULTS, entry_in, read_inquiry
from webapp.forms.rules import limits_in
from webapp.player import preferences
from webapp.player.state import Player
from webapp.rules.seating import HIGHEST_LIMIT
from webapp.text.i18n import _, pgettext
from webapp.text.inquiry_fields import named
from webapp.text.rule_fields import FIELDS, LIMITS
from webapp.web.games.model import GameList, SavedGame
from webapp.web.games.queries import Fields, inquiry_of, limits_of, with_count, with_limits

_TACTICS = "spread", "boxes", "sit_out", "most_hands", "step", "mid_shoe", "leave_at", "may_leave", "walk"
_EDITED = "others", "pace", "bets", *_TACTICS
_BLANKS = DEFAULTS | {"bets": ""}


def read_name(text: str) -> str:
    if not (name := fields.words(text, pgettext("of a game", "Name"), fields.MAX_FIELD)):
        raise BadInput(_("Give the game a name."))
    return name


def checked(own: Fields, games: GameList, player: Player) -> dict[str, str]:
    """A game's fields as they are stored, if the simulator can read them. Its ramp is spelt out in chips."""
    inquiry = inquiry_of(own, games, player)
    read = {
        "bets": ramps.as_text(inquiry.ramp) if inquiry.ramp else "",
        "leave_at": "" if inquiry.leave_at is None else str(inquiry.leave_at),
    }
    return with_count({name: text for name, text in {**own, **read}.items() if text}, player)


def edited(game: SavedGame, form: Mapping[str, str], games: GameList, player: Player) -> SavedGame:
    """Apply the fields that were posted. A flat bettor's form has none for a counter, and so leaves those alone."""
    name, shown = read_name(form.get("name", "")), shown_fields(game, player)
    if (other := games.named(name)) and other.number != game.number:
        raise BadInput(_("Another of your games has that name. Your log tells them apart by name, so choose another."))
    if not (rules := fields.one_line(form.get("rules", ""))):
        raise BadInput(_("Give the game’s rules, such as 6D H17 DAS."))
    own = dict(game.fields)
    if rules != shown["rules"]:
        replaced = {*FIELDS, "indices", *limits_in({"rules": rules})}
        own = {name: text for name, text in own.items() if name not in replaced} | {"rules": rules}
    if (system := form.get("system", shown["system"])) != shown["system"]:
        own = own | {"system": read_system(system, named("system")).key, "indices": ""}
    posted = {name: fields.one_line(form[name]) for name in (*_EDITED, *LIMITS) if name in form}
    limits = {name: text for name in LIMITS if (text := posted.get(name)) and text != shown[name]}
    own |= {name: "" if text == DEFAULTS[name] else text for name, text in posted.items() if name in _EDITED}
    own = with_limits({name: text for name, text in own.items() if text}, limits)
    return game.renamed(name)._replace(fields=checked(own, games, player))


def shown_fields(game: SavedGame, player: Player) -> dict[str, str]:
    shown = {**_BLANKS, "system": player.system, **game.fields, "name": game.name}
    with suppress(BadInput):
        shown |= limits_of(game.fields) | entry_in(game.fields)
    return shown


def has_tactics(typed: Fields) -> bool:
    return any(typed[name] != DEFAULTS[name] for name in _TACTICS)


def with_betting(games: GameList, form: Mapping[str, str]) -> GameList:
    """Read whether the player counts, and whichever of their bankroll, risk and flat bet were posted."""
    games = replace(games, counts=fields.yes_or_no(form.get("counts"), _("Whether you count"), games.counts))
    if "bet" in form:
        text = form["bet"].strip()
        games = replace(games, bet=fields.chips_between(text, named("bet"), 1, HIGHEST_LIMIT) if text else None)
    if "bankroll" in form:
        means = read_inquiry({name: form.get(name, "") for name in ("bankroll", "risk")}).means
        games = replace(games, bankroll=means.bankroll, risk=round(100 * means.risk, 6))
    return games


def with_system(player: Player, form: Mapping[str, str]) -> Player:
    system = read_system(form.get("system", player.system), named("system")).key
    return preferences.set_help(player, player.coach, player.count_mode, system, player.shortcuts).player
