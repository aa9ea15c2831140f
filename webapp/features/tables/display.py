"""Everything on a table's page, drawn from what the player may see."""

from collections.abc import Mapping
from typing import Any

from webapp.coach import display
from webapp.coach.text import bets
from webapp.coach.verdicts import advice
from webapp.counting.systems import System, system_named
from webapp.felt import buttons
from webapp.felt.betting import betting_view
from webapp.felt.counters import earlier_casino, earlier_tally, opening
from webapp.felt.feats import cheer, feats_view, recap_view
from webapp.felt.motion import Motion
from webapp.felt.racks import rack
from webapp.felt.scene import scene
from webapp.felt.side_bets import side_bet_views
from webapp.felt.text import counting
from webapp.forms.fields import entered
from webapp.player.casino import buy_in_amount, count_is_asked, ramp_in_force
from webapp.player.shoes import commitment_to_answer
from webapp.player.state import Coach, CountMode, Player, TableState
from webapp.rules import Chips, Move
from webapp.rules.sight import Sight, cards_for_the_next_deal
from webapp.rules.tables import cut_card, shoe_size
from webapp.text.names import table_or_game
from webapp.text.numbers import amount
from webapp.web.links import link

_UNAIDED = CountMode.HIDDEN, CountMode.ASKED


def table_context(player: Player, table: str, state: TableState, sight: Sight, stack: str) -> dict[str, Any]:
    graded = state.decisions[-1] if state.decisions and player.coach is not Coach.OFF else None
    shows_hint = sight.phase.is_open and (state.hinted or player.coach is Coach.BEFORE)
    if shows_hint and player.coach is not Coach.BEFORE:
        # A hint that was asked for takes the last verdict's place.
        graded = None
    felt = scene(sight, opening(state, sight))
    advised = advice(sight, player.counts_with(table), player.indices_at(sight.rules)) if shows_hint else None
    return {
        "action": link("tables.show", table=table),
        "table_name": table_or_game(table, sight.rules.game),
        "token": player.tokens[table].value,
        "scene": felt,
        "is_open": sight.phase.is_open,
        "moves": buttons.hand_buttons(sight),
        "insurance": buttons.insurance_buttons(sight),
        "stand_ins": buttons.stand_in_buttons(sight) if felt.motion.paid and felt.motion.answered else (),
        "coach": player.coach,
        "verdict": display.verdict(graded, sight.rules) if graded else None,
        "hint": display.hint(advised, sight.rules) if advised else None,
        "commitment": state.commitment,
        "commitment_to_answer": commitment_to_answer(player, table),
        "stacked": bool(state.shoe.stack if state.shoe else stack),
        "tally": state.tally,
        "earlier_tally": [] if sight.rules.betting else earlier_tally(state.tally, sight, felt.motion),
        "has_ties": sight.rules.ties == "push",
        "feats": feats_view(player),
        "cheer": cheer(player, table, state),
    }


def casino_context(
    player: Player, state: TableState, sight: Sight, motion: Motion, form: Mapping[str, str], starting: Chips
) -> dict[str, Any]:
    size, can_deal = shoe_size(sight.rules), Move.DEAL in sight.legal_moves
    system, is_coached = system_named(player.system), player.coach is not Coach.OFF
    return {
        "bankroll": sight.bankroll,
        "buy_in": buy_in_amount(starting, sight.seating),
        "betting": betting_view(sight, form) if can_deal else None,
        "side_bets": side_bet_views(cards_for_the_next_deal(state.game)) if can_deal else [],
        "bankroll_entered": entered(form, "bankroll", amount(buy_in_amount(starting, sight.seating))),
        "tray": rack(sight.discards, size),
        "shoe": rack(sight.in_shoe, size, behind_cut=size - cut_card(sight.rules, sight.seats)),
        # A rough description replaces the numbers of cards for a player who counts unaided.
        "tray_by_eye": counting.tray_by_eye(sight.discards, sight.rules) if player.count_mode in _UNAIDED else "",
        "bet_comment": display.bet_comment(state.bet_verdict) if is_coached and not state.decisions else None,
        "ramp_note": _ramp_note(player, sight) if is_coached else "",
        "shoe_news": _shoe_news(state, sight),
        "count_shown": _count(system, state, sight) if player.count_mode is CountMode.SHOWN else "",
        "count_question": counting.question(system, sight.rules) if count_is_asked(player) else "",
        "count_entered": entered(form, "count"),
        "count_check": state.count_check,
        "recap": recap_view(player, state),
        "earlier": earlier_casino(player, state, sight, motion),
    }


def _ramp_note(player: Player, sight: Sight) -> str:
    if player.plan is None:
        return ""
    return str(bets.GRADED) if ramp_in_force(player) else bets.not_graded(player.plan, sight.rules)


def _shoe_news(state: TableState, sight: Sight) -> str:
    if not sight.rules.penetration:
        return ""
    if state.shoe is None:
        return str(counting.SHUFFLE_NEXT) if sight.hands else ""
    return str(counting.JUST_SHUFFLED) if state.shoe.rounds == 1 else ""


def _count(system: System, state: TableState, sight: Sight) -> str:
    running = system.running_count(state.as_counted(sight))
    if state.final_unseen:
        return counting.count_at_the_shuffle(system, running)
    return counting.count_shown(system, sight.rules, running, sum(sight.unseen))
