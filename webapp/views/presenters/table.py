"""Everything on a table's page, drawn from what the player may see."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.player.casino import buy_in_amount, count_is_asked
from webapp.player.state import Coach, CountCheck, CountMode, Player, TableState, Tally
from webapp.rules import Chips, Move, chips
from webapp.rules.sight import Sight
from webapp.rules.tables import MIN_BET, cut_card
from webapp.training.counting import SYSTEMS
from webapp.training.verdicts import advice
from webapp.views.forms.fields import entered
from webapp.views.presenters import buttons, coaching
from webapp.views.presenters.links import link
from webapp.views.presenters.racks import Rack, rack
from webapp.views.presenters.scene import Scene, scene
from webapp.wording import counting

_CHIPS = (5, 10, 25, 100, 500)
_FIRST_BET = chips(10)


class TableView(NamedTuple):
    action: str
    token: str
    scene: Scene
    is_open: bool
    can_deal: bool
    moves: tuple[buttons.Button, ...]
    insurance: tuple[buttons.Button, ...]
    coach: Coach
    verdict: coaching.Verdict | None
    hint: coaching.Hint | None
    shows_values: bool
    commitment: str
    stacked: bool
    tally: Tally
    has_ties: bool


class CasinoView(NamedTuple):
    bankroll: Chips
    starting_chips: Chips
    buy_in: Chips
    bet: str
    chips: tuple[tuple[int, bool], ...]
    """Each chip's value, and whether it can be bet now."""
    tray: Rack
    shoe: Rack
    shoe_news: str
    count_shown: str
    count_question: str
    count_entered: str
    count_check: CountCheck | None


def table_view(player: Player, table: str, state: TableState, sight: Sight, stack: str) -> TableView:
    graded = state.decisions[-1] if state.decisions and player.coach is not Coach.OFF else None
    shows_hint = sight.phase.is_open and (state.hinted or player.coach is Coach.BEFORE)
    if shows_hint and player.coach is not Coach.BEFORE:
        # A hint that was asked for takes the last verdict's place.
        graded = None
    return TableView(
        action=link("tables.show", table=table),
        token=player.tokens[table].value,
        scene=scene(sight),
        is_open=sight.phase.is_open,
        can_deal=Move.DEAL in sight.legal_moves,
        moves=buttons.hand_buttons(sight),
        insurance=buttons.insurance_buttons(sight),
        coach=player.coach,
        verdict=coaching.verdict(graded, sight.rules) if graded else None,
        hint=coaching.hint(advice(sight, player.counts_with(table)), sight.rules) if shows_hint else None,
        shows_values=player.coach is Coach.BEFORE,
        commitment=state.commitment,
        stacked=bool(state.shoe.stack if state.shoe else stack),
        tally=state.tally,
        has_ties=sight.rules.ties == "push",
    )


def casino_view(
    player: Player, state: TableState, sight: Sight, form: Mapping[str, str], starting: Chips
) -> CasinoView:
    size = 52 * sight.rules.decks
    return CasinoView(
        bankroll=sight.bankroll,
        starting_chips=starting,
        buy_in=buy_in_amount(starting),
        bet=entered(form, "bet", str(_usual_bet(sight))),
        chips=tuple((value, not sight.phase.is_open and chips(value) <= sight.bankroll) for value in _CHIPS),
        tray=rack(sight.discards, size),
        shoe=rack(sight.in_shoe, size, behind_cut=size - cut_card(sight.rules)),
        shoe_news=_shoe_news(state, sight),
        count_shown=_count(player, state, sight) if player.count_mode is CountMode.SHOWN else "",
        count_question=counting.question(SYSTEMS[player.system], sight.rules.decks) if count_is_asked(player) else "",
        count_entered=entered(form, "count"),
        count_check=state.count_check,
    )


def _usual_bet(sight: Sight) -> Chips:
    """The last bet again, or as much of it as is left."""
    last = sight.bet or _FIRST_BET
    return last if sight.phase.is_open else max(MIN_BET, min(last, chips(sight.bankroll.tenths // 10)))


def _shoe_news(state: TableState, sight: Sight) -> str:
    if state.shoe is None:
        return counting.SHUFFLE_NEXT if sight.hands else ""
    return counting.JUST_SHUFFLED if state.shoe.rounds == 1 else ""


def _count(player: Player, state: TableState, sight: Sight) -> str:
    system = SYSTEMS[player.system]
    if state.final_unseen:
        return counting.count_at_the_shuffle(system, system.running_count(sight.rules.decks, state.final_unseen))
    running = system.running_count(sight.rules.decks, sight.unseen)
    return counting.count_shown(system, running, system.true_count(sight.unseen))
