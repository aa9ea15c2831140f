"""Changing a player's settings: the coach, the count, the table's speed and the bet ramp."""

from dataclasses import replace

from webapp.coach.bet_plans import BetPlan
from webapp.player.records import Change
from webapp.player.state import Coach, CountMode, Player, Speed


def set_help(player: Player, coach: Coach, count_mode: CountMode, system: str, shortcuts: bool) -> Change:
    # Values that were on show have been seen, even if the coach is turned down before the move.
    seen = player.coach is Coach.BEFORE
    same_count = (count_mode, system) == (player.count_mode, player.system)
    tables = {
        table: replace(
            state.at_rest(),
            hinted=state.hinted or (seen and state.game.phase.is_open),
            count_check=state.count_check if same_count else None,
        )
        for table, state in player.tables.items()
    }
    return Change(
        replace(player, tables=tables, coach=coach, count_mode=count_mode, system=system, shortcuts=shortcuts)
    )


def set_speed(player: Player, speed: Speed) -> Change:
    return Change(replace(player, speed=speed))


def set_plan(player: Player, plan: BetPlan | None) -> Change:
    return Change(replace(player, plan=plan))
