"""The session record."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import cast

import msgspec

from webapp.counting.systems import SYSTEMS
from webapp.player.feats import Recap, Streak
from webapp.player.state import TABLES, Coach, CountCheck, CountMode, Player, Shoe, Speed, TableState, Tally
from webapp.player.tokens import Token
from webapp.rules import Chips
from webapp.store.formats import current_format, shapes
from webapp.store.mapping.games import dump_decision, dump_game, load_decision, load_game
from webapp.store.mapping.plans import dump_bet_verdict, dump_plan, load_bet_verdict, load_plan


class _EncodedTables(msgspec.Struct, kw_only=True):
    format: int = 1
    seats: dict[str, msgspec.Raw]


_decode_tables = msgspec.json.Decoder(_EncodedTables).decode


def untouched_tables(data: bytes, before: Player, after: Player) -> dict[str, shapes.TableState]:
    """For `dump_player`: those that a change leaves alone, still encoded as in `data`, which holds `before`."""
    stored = _decode_tables(data)
    if stored.format != current_format(shapes.Player):
        return {}
    same = {key: raw for key, raw in stored.seats.items() if key in TABLES and after.tables[key] is before.tables[key]}
    return cast(dict[str, shapes.TableState], same)


def dump_player(player: Player, untouched: Mapping[str, shapes.TableState] = MappingProxyType({})) -> shapes.Player:
    return shapes.Player(
        tables={table: untouched.get(table) or _dump_table(state) for table, state in player.tables.items()},
        tokens={form: (token.value, token.answered) for form, token in player.tokens.items()},
        last_table=player.last_table,
        phrase=player.phrase,
        coach=player.coach,
        count_mode=player.count_mode,
        system=player.system,
        shortcuts=player.shortcuts,
        speed=player.speed,
        streak=(player.streak.current, player.streak.best),
        plan=dump_plan(player.plan) if player.plan else None,
    )


def load_player(stored: shapes.Player) -> Player:
    """A table or a form that the record lacks is left out, for `completed` to add."""
    if stored.last_table not in TABLES or stored.system not in SYSTEMS:
        raise ValueError("an unknown table or counting system")
    return Player(
        tables={table: _load_table(stored.tables[table]) for table in TABLES if table in stored.tables},
        tokens={form: Token(*token) for form, token in stored.tokens.items()},
        last_table=stored.last_table,
        phrase=stored.phrase,
        coach=Coach(stored.coach),
        count_mode=CountMode(stored.count_mode),
        system=stored.system,
        shortcuts=stored.shortcuts,
        speed=Speed(stored.speed),
        streak=Streak(*stored.streak),
        plan=load_plan(stored.plan) if stored.plan else None,
    )


def _dump_table(state: TableState) -> shapes.TableState:
    shoe, recap = state.shoe, state.recap
    return shapes.TableState(
        game=dump_game(state.game),
        next_seed=state.next_seed,
        phrase_came_later=state.phrase_came_later,
        shoe=shapes.Shoe(shoe.seed, shoe.phrase, shoe.phrase_came_later, shoe.stack, shoe.rounds) if shoe else None,
        tally=(state.tally.wins, state.tally.losses, state.tally.ties),
        decisions=[dump_decision(decision) for decision in state.decisions],
        hinted=state.hinted,
        final_unseen=state.final_unseen,
        recap=recap and shapes.Recap(recap.rounds, recap.decisions, recap.correct, recap.net.tenths, recap.cost),
        best_bankroll_tenths=state.best_bankroll.tenths,
        bet_verdict=dump_bet_verdict(state.bet_verdict),
        count_check=state.count_check and (state.count_check.given, state.count_check.actual),
    )


def _load_table(stored: shapes.TableState) -> TableState:
    shoe, recap = stored.shoe, stored.recap
    if (shoe is None) != (stored.game.deck is None):
        raise ValueError("a deck without its seed, or a seed without its deck")
    return TableState(
        game=load_game(stored.game),
        next_seed=stored.next_seed,
        phrase_came_later=stored.phrase_came_later,
        shoe=Shoe(shoe.seed, shoe.phrase, shoe.phrase_came_later, shoe.stack, shoe.rounds) if shoe else None,
        tally=Tally(*stored.tally),
        decisions=tuple([load_decision(decision) for decision in stored.decisions]),
        hinted=stored.hinted,
        final_unseen=stored.final_unseen,
        recap=Recap(recap.rounds, recap.decisions, recap.correct, Chips(recap.net_tenths), recap.cost)
        if recap
        else None,
        best_bankroll=Chips(stored.best_bankroll_tenths),
        bet_verdict=load_bet_verdict(stored.bet_verdict),
        count_check=stored.count_check and CountCheck(*stored.count_check),
    )
