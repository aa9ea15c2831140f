"""How the list is stored. `Player.plan` is a copy of one game's own ramp, and every change here keeps the two alike."""

from collections.abc import Mapping
from dataclasses import replace

from webapp.coach.bet_plans import BetPlan, CountedGame
from webapp.forms.fields import BadInput
from webapp.forms.inquiries import without_defaults
from webapp.player.records import Change
from webapp.player.state import CountMode, Player
from webapp.player.tokens import Token
from webapp.rules.penetration import as_played
from webapp.simulation.tally import Tally
from webapp.store.courses import Course
from webapp.store.errors import UnreadableCourse
from webapp.text.i18n import _
from webapp.web import current
from webapp.web.games.model import GameList, SavedGame
from webapp.web.games.queries import fields_of, inquiry_of, without_ramp
from webapp.web.simulating import so_far

GAMES = Course("games", GameList(), is_irreplaceable=True)

_FORMS = "games", "ramp"
"""Both change the list, so a post from either makes the other's pages stale."""


def game_list(player: Player) -> GameList:
    """The current player's list. A ramp that was saved before there was a list is its first game."""
    games = current.course(GAMES)
    if games.games:
        return games
    if (plan := player.plan) is None:
        return replace(games, counts=games.counts or player.count_mode is not CountMode.OFF)
    games = games.adding(_("My game"), fields_of(plan, player))
    return replace(
        games, in_force=games.games[0].number, counts=True, bankroll=plan.bankroll, risk=plan.risk or games.risk
    )


def storing(player: Player, games: GameList) -> Change:
    """Store the list, and as the player's plan the ramp of the game that it has in force, if that still has one."""
    game = games.find(games.in_force)
    plan = _plan_for(game, games, player) if game else None
    player = replace(player, plan=plan, tokens={**player.tokens, **{form: Token() for form in _FORMS}})
    return Change(player, (GAMES.record(games if plan else replace(games, in_force=0)),))


def saving_ramp(player: Player, plan: BetPlan, number: int | None, query: Mapping[str, str]) -> Change:
    """Put the simulator's ramp in force, as that of the game with this number, or else of a new one."""
    games = _list_for_a_ramp(player)
    old = games.find(number)
    fields = fields_of(plan, player, query.get("rules", ""), old.fields["rules"] if old else "")
    games = games.replacing(old._replace(fields=fields)) if old else games.adding(_("My game"), fields)
    # The simulator's own defaults must not overrule what the player has set for all their games.
    chosen = {"bankroll", "risk"} if query.get("saved") else without_defaults(query).keys()
    games = replace(
        games,
        in_force=(old or games.games[-1]).number,
        counts=True,
        bankroll=plan.bankroll if "bankroll" in chosen else games.bankroll,
        risk=plan.risk if plan.risk and "risk" in chosen else games.risk,
    )
    return storing(replace(player, plan=plan), games)


def forgetting_ramp(player: Player) -> Change:
    """Drop the ramp in force. Its game stays in the list."""
    games = _list_for_a_ramp(player)
    if game := games.find(games.in_force):
        games = games.replacing(game._replace(fields=without_ramp(game.fields, player)))
    return storing(player, games)


def _list_for_a_ramp(player: Player) -> GameList:
    try:
        return game_list(player)
    except UnreadableCourse:
        raise BadInput(
            _("Your ramp is kept in your list of games, which is damaged, so nothing was changed. Open My games first.")
        ) from None


def _plan_for(game: SavedGame, games: GameList, player: Player) -> BetPlan | None:
    inquiry = inquiry_of(game.fields, games, player)
    if inquiry.ramp is None or not inquiry.game.setup.cut:
        return None
    if player.plan and _edges_depend_on(player.plan.game) == _edges_depend_on(inquiry.game):
        return inquiry.as_plan(inquiry.ramp, Tally(player.plan.by_count))
    ((tally, _is_running),) = so_far(inquiry.plain_run, go_on=False)
    return inquiry.as_plan(inquiry.ramp, tally)


def _edges_depend_on(game: CountedGame) -> tuple[object, ...]:
    """Indices and other players move an edge too little to make a post wait for another run."""
    return as_played(game.rules), game.system, game.boxes
