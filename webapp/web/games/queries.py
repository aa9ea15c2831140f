"""A saved game as the simulator's query, and back. So one reader checks both, and both share their runs."""

from collections.abc import Mapping
from contextlib import suppress

from webapp.coach.bet_plans import USUAL_INDICES, BetPlan
from webapp.coach.forecasts import Inquiry
from webapp.coach.index_sets import indices_for
from webapp.forms import shorthand
from webapp.forms.counts import indices_text, read_system
from webapp.forms.fields import BadInput, one_line
from webapp.forms.inquiries import DEFAULTS, plan_query, read_inquiry, without_defaults
from webapp.forms.rules import limits_in, read_casino
from webapp.forms.seating import read_limit
from webapp.forms.shorthand_writing import as_shorthand
from webapp.player.state import Player
from webapp.rules import chips
from webapp.rules.penetration import as_played
from webapp.rules.seating import HIGHEST_LIMIT, Seating
from webapp.text.inquiry_fields import named
from webapp.text.rule_fields import LIMITS
from webapp.web.games.model import GameList

Fields = Mapping[str, str]

ROUNDS = 100_000_000
"""Half the simulator's usual run, because several games share the workers."""
_MAXIMUM_OVER_MINIMUM = 20
"""What is assumed of a table whose minimum is too high for the usual maximum."""
_THE_PLAYERS = "bankroll", "risk", "rounds", "seed"
_BY_THE_COUNT = "bets", "leave_at"


def query_of(fields: Fields, games: GameList, player: Player) -> dict[str, str]:
    """A game's fields, with the player's bankroll, risk and count. Its own ramp keeps the count that it goes by."""
    system = read_system(fields.get("system", player.system), named("system"))
    players = {
        "bankroll": f"{games.bankroll.tenths // 10:,}",
        "risk": f"{games.risk:g}",
        "system": system.key,
        "indices": indices_text(indices_for(player.index_sets, read_casino(fields), system)),
        "rounds": f"{ROUNDS:,}",
    }
    return without_defaults(players) | dict(fields) | limits_of(fields)


def limits_of(fields: Fields) -> dict[str, str]:
    """A game's limits, as given or assumed."""
    given, usual = {name: read_limit(name, text) for name, text in limits_in(fields).items()}, Seating()
    lowest = given.get("min_bet", min(usual.min_bet, given.get("max_bet", usual.max_bet)))
    highest = given.get("max_bet", min(max(usual.max_bet, lowest * _MAXIMUM_OVER_MINIMUM), chips(HIGHEST_LIMIT)))
    return {"min_bet": str(lowest), "max_bet": str(highest)}


def fields_of(plan: BetPlan, player: Player, *typed: str) -> dict[str, str]:
    """The game that a ramp was made for. Its rules are the first `typed` shorthand that says just them, if any."""
    query, game = plan_query(plan), plan.game
    rules = as_shorthand(game.rules)
    for text in reversed([one_line(each) for each in typed if each.strip()]):
        with suppress(BadInput):
            is_stricter = plan.mid_shoe and shorthand.term_barring_entry(text)
            if as_played(read_casino({"rules": text})) == as_played(game.rules) and not is_stricter:
                rules = {"rules": text}
    own = {name: query[name] for name in DEFAULTS if name in query and name not in _THE_PLAYERS}
    if game.indices in (USUAL_INDICES, indices_for(player.index_sets, game.rules, game.setup.system)):
        own.pop("indices", None)
    limits = {name: query.get(name, DEFAULTS[name]) for name in LIMITS}
    return with_limits(rules | own | {"system": game.system}, limits)


def with_limits(fields: Fields, limits: Fields) -> dict[str, str]:
    """Give a game these limits. If its shorthand says others, they are taken out of it."""
    text = fields["rules"]
    said = limits_in({"rules": text})
    if all(read_limit(name, said[name]) == read_limit(name, limits[name]) for name in said.keys() & limits):
        return {**fields, **limits}
    rest = shorthand.without_limits(text)
    return {**fields, **({"rules": rest} if rest else as_shorthand(read_casino({"rules": text}))), **said, **limits}


def with_count(fields: Fields, player: Player) -> dict[str, str]:
    """Name a game's counting system if, and only if, some of its fields are in that system's counts."""
    if any(name in fields for name in _BY_THE_COUNT):
        return {"system": player.system, **fields}
    return {name: text for name, text in fields.items() if name not in ("system", "indices")}


def without_ramp(fields: Fields, player: Player) -> dict[str, str]:
    """Go back to the best ramp, and to the best count to leave at if that may be found."""
    dropped = _BY_THE_COUNT if fields.get("may_leave") == "yes" else ("bets",)
    return with_count({name: text for name, text in fields.items() if name not in dropped}, player)


def inquiry_of(fields: Fields, games: GameList, player: Player) -> Inquiry:
    return read_inquiry(query_of(fields, games, player))
