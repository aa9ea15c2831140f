"""What to simulate and how to bet on it, from a query or from the command's flags, which have the same names."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from webapp.coach.bet_plans import USUAL_INDICES, CountedGame
from webapp.counting.systems import ESTIMATES
from webapp.forms import fields
from webapp.forms.counts import check_indices, indices_text, read_indices, read_system
from webapp.forms.fields import BadInput
from webapp.forms.ramps import as_text, read_ramp
from webapp.forms.rules import as_query, limits_in, read_casino, spelt_out
from webapp.forms.seating import read_seating
from webapp.player.casino import MOST_CHIPS
from webapp.player.state import CASINO_TABLE
from webapp.rules.seating import MOST_BOXES, MOST_SEATS, Seating
from webapp.simulation.best_ramp import Means
from webapp.simulation.chunks import MOST_SEED, Run
from webapp.simulation.ramps import Ramp
from webapp.text.i18n import _, lazy
from webapp.text.inquiry_fields import named
from webapp.text.numbers import decimal, trimmed

WEB_ROUNDS = range(1000, 10**9 + 1)
DEFAULTS = {
    "system": "hi-lo",
    "indices": str(USUAL_INDICES),
    "estimate": "half",
    "boxes": "1",
    "others": "0",
    "bets": "best",
    "bankroll": "10,000",
    "min_bet": "5",
    "max_bet": "500",
    "spread": "12",
    "risk": "5",
    "sit_out": "no",
    "pace": "",
    "hours": "20",
    "rounds": "200,000,000",
    "seed": "0",
}
GAME_FIELDS = "system", "indices", "estimate", "boxes", "others"
_SHARED = "bankroll", "risk", "hours", "rounds", "seed"
"""Two games that are compared always have these alike."""
_INHERITED = "min_bet", "max_bet", "spread", "sit_out", "pace", "estimate"
"""The second game takes these from the first, unless it has its own."""
_MOST_SPREAD, _MOST_PACE, _MOST_HOURS = 1000, 1000, 10_000
_LEAST_RISK, _MOST_RISK = 0.01, 50


class Inquiry(NamedTuple):
    game: CountedGame
    rounds: int
    seed: int
    means: Means
    ramp: Ramp | None
    """The player's own ramp, or None to find the best."""
    pace: int
    """Rounds an hour."""
    hours: float
    """The length of a trip."""

    @property
    def run(self) -> Run:
        return self.game.run(self.rounds, self.seed)

    @property
    def runs(self) -> tuple[Run, ...]:
        """The run that judges the ramp, and then any on which the best ramp is chosen."""
        return (self.run,) if self.ramp else (self.run, self.run.pilot)


def read_inquiries(query: Mapping[str, str]) -> list[Inquiry]:
    """Read a page's game, and the one that it is compared with, if that differs."""
    first, second = read_inquiry(query), _read_rival(query)
    return [first] if second is None or second == first else [first, second]


def read_inquiry(query: Mapping[str, str], rounds: range = WEB_ROUNDS) -> Inquiry:
    given = fields.with_defaults(query, DEFAULTS)
    game, seating = read_game(query), read_seating(spelt_out(query), Seating())
    check_indices(game.rules, game.setup.system, game.indices, named("indices"))
    return Inquiry(
        game=game,
        rounds=fields.large_number(given["rounds"], named("rounds"), rounds[0], rounds[-1]),
        seed=fields.whole_number(given["seed"], named("seed"), 0, MOST_SEED),
        means=_read_means(given, seating),
        ramp=None if given["bets"].lower() == "best" else read_ramp(given["bets"], seating.min_bet),
        pace=read_pace(given["pace"]) if given["pace"] else game.usual_pace,
        hours=read_hours(given["hours"]),
    )


def read_game(query: Mapping[str, str]) -> CountedGame:
    given = fields.with_defaults(query, DEFAULTS)
    boxes = fields.whole_number(given["boxes"], named("boxes"), 1, MOST_BOXES)
    others = read_seating({"others": given["others"]}, Seating()).others
    if boxes + others > MOST_SEATS:
        raise BadInput(
            _(
                "A table has {seats} seats, too few for {boxes} hands (boxes) and {others} other players (others).",
                seats=MOST_SEATS,
                boxes=boxes,
                others=others,
            )
        )
    system, indices = (
        read_system(given["system"], named("system")).key,
        read_indices(given["indices"], named("indices")),
    )
    estimate = fields.choice(given["estimate"], named("estimate"), ESTIMATES)
    return CountedGame(read_casino(query), system, indices, boxes, others, estimate)


def _read_rival(query: Mapping[str, str]) -> Inquiry | None:
    """Read the second game, whose own query or shorthand is the value of `versus`."""
    if not (text := query.get("versus", "").strip()):
        return None
    own = dict(parse_qsl(text)) if "=" in text else {"rules": text}
    try:
        if shared := next((name for name in _SHARED if name in own), None):
            raise BadInput(_("{field}: both games share this field, so give it outside.", field=named(shared)))
        inherited = {name: query.get(name, "") for name in (*_SHARED, *_INHERITED)}
        return read_inquiry(inherited | own | limits_in(own))
    except BadInput as error:
        raise BadInput(_("The second game (versus) cannot be read. {cause}", cause=error)) from None


def read_pace(text: str) -> int:
    return fields.whole_number(text, named("pace"), 1, _MOST_PACE)


def read_hours(text: str) -> float:
    hours = fields.number(re.sub(r"(?<=\S) ?h(?:ou)?r?s?$", "", text.lower()), named("hours"))
    if not 0 < hours <= _MOST_HOURS:
        message = lazy("{field}: enter more than 0 and at most {most}, not “{given}”.")
        raise fields.refusal(message, named("hours"), text, most=decimal(_MOST_HOURS))
    return float(hours)


def game_query(game: CountedGame) -> dict[str, str]:
    """The shortest query that `read_game` reads back."""
    own = game.system, indices_text(game.indices), game.estimate, str(game.boxes), str(game.others)
    return {**as_query(CASINO_TABLE, game.rules), **without_defaults(dict(zip(GAME_FIELDS, own, strict=True)))}


def as_rival(inquiry: Inquiry, is_fixed: bool = False) -> str:
    """Write a game as a value of `versus`. If it `is_fixed`, no later change to the first game's table reaches it."""
    game, means = inquiry.game, inquiry.means
    # It always names the decks, because an empty value would mean no second game.
    own = {"decks": game.rules.decks, **game_query(game)} | ({"bets": as_text(inquiry.ramp)} if inquiry.ramp else {})
    if is_fixed:
        table = means.min_bet, means.max_bet, means.spread, "yes" if means.sits_out else "no", inquiry.pace
        own |= zip(_INHERITED, (*table, game.estimate), strict=True)
    return urlencode(own)


def without_defaults(query: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in query.items() if text and text != DEFAULTS.get(name)}


def _read_means(given: Mapping[str, str], seating: Seating) -> Means:
    risk = float(fields.number(given["risk"].rstrip("% "), named("risk")))
    if not _LEAST_RISK <= risk <= _MOST_RISK:
        message = lazy("{field}: enter a number from {least} to {most}, not “{given}”.")
        raise fields.refusal(message, named("risk"), given["risk"], least=trimmed(_LEAST_RISK), most=_MOST_RISK)
    # People write a spread as "1-12" or "1 to 12".
    spread = re.sub(r"^1\s*(?:[-–:]|to)\s*", "", given["spread"].lower()).removesuffix("x")
    return Means(
        bankroll=fields.chips_between(given["bankroll"], named("bankroll"), 1, MOST_CHIPS.tenths // 10),
        min_bet=seating.min_bet,
        max_bet=seating.max_bet,
        spread=fields.whole_number(spread, named("spread"), 1, _MOST_SPREAD),
        risk=risk / 100,
        sits_out=fields.yes_or_no(given["sit_out"], named("sit_out"), False),
    )
