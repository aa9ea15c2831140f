"""Putting a saved game in force at the Casino table, from which the drills and the test-out take their terms."""

from dataclasses import replace
from datetime import datetime
from enum import Enum

from webapp.coach.forecasts import Forecast, Inquiry
from webapp.forms import ramps
from webapp.player import casino, preferences
from webapp.player.records import Change
from webapp.player.refusals import ActionRefused
from webapp.player.state import CASINO_TABLE, CountMode, Player
from webapp.rules.seating import Seating
from webapp.text.i18n import lazy
from webapp.web.games.figures import Entry, FlatBets
from webapp.web.games.model import GameList
from webapp.web.games.storage import storing
from webapp.web.simulating import forecasts


class Refusal(Enum):
    MID_ROUND = lazy(
        "You have a round open at the Casino table. Finish it, and then practise this game. Nothing was changed."
    )


def practise(player: Player, games: GameList, entry: Entry, now: datetime) -> Change:
    """Set the table to a game. Its best ramp becomes its own, so that the bets which are being learnt stay put."""
    if player.tables[CASINO_TABLE].game.phase.is_open:
        raise ActionRefused(Refusal.MID_ROUND)
    game, inquiry = entry.game, entry.inquiry
    if is_counted(games, inquiry):
        (forecast,), _is_running = forecasts(inquiry, go_on=False)
        games = replace(
            games.replacing(game._replace(fields={**game.fields, **as_fields(forecast)})), in_force=game.number
        )
        mode = CountMode.HIDDEN if player.count_mode is CountMode.OFF else player.count_mode
        player = preferences.set_help(player, player.coach, mode, inquiry.game.system, player.shortcuts).player
        hands = forecast.ramp.hands_by_step(inquiry.game.boxes)
        stake = max(min(bet, inquiry.means.max_bet) * hands[count] for count, bet in forecast.ramp.steps)
    else:
        games, stake = replace(games, in_force=0), FlatBets.at(entry, games.bet).bet
    player, stored = storing(player, games)
    player, retired = casino.change_rules(player, inquiry.game.rules, now, seating_of(inquiry))
    player, topped_up = casino.buy_in_for(player, max(stake, inquiry.means.min_bet), now)
    return Change(replace(player, last_table=CASINO_TABLE), (*stored, *retired, *topped_up))


def as_fields(forecast: Forecast) -> dict[str, str]:
    """The fields that hold a game to the ramp and the tactics that were chosen for it."""
    leave_at = forecast.setup.tactics.leave_at
    leaving = {} if leave_at is None else {"leave_at": str(leave_at)}
    return {"bets": ramps.as_text(forecast.ramp), **leaving, "system": forecast.inquiry.game.system}


def is_counted(games: GameList, inquiry: Inquiry) -> bool:
    return games.counts and inquiry.game.setup.cut > 0


def is_at_the_table(player: Player, games: GameList, entry: Entry) -> bool:
    """Whether the Casino table is still as practising this game would leave it."""
    table, inquiry = player.tables[CASINO_TABLE].game, entry.inquiry
    if (table.rules, table.seating) != (inquiry.game.rules, seating_of(inquiry)):
        return False
    has_its_ramp = games.in_force == entry.game.number and player.system == inquiry.game.system
    return has_its_ramp or not is_counted(games, inquiry)


def seating_of(inquiry: Inquiry) -> Seating:
    return Seating(inquiry.game.others, inquiry.means.min_bet, inquiry.means.max_bet)
