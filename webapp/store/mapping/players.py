"""The session record."""

from webapp.player.state import FORMS, TABLES, Coach, CountCheck, CountMode, LastMove, Player, Seat, Shoe, Tally
from webapp.player.tokens import Token
from webapp.rules import Move
from webapp.store import formats
from webapp.store.mapping.drills import dump_sitting, load_sitting
from webapp.store.mapping.games import dump_decision, dump_game, load_decision, load_game
from webapp.training.counting import SYSTEMS


def dump_player(player: Player) -> formats.Player:
    return formats.Player(
        seats={table: _dump_seat(seat) for table, seat in player.seats.items()},
        tokens={form: (token.value, token.answered) for form, token in player.tokens.items()},
        last_table=player.last_table,
        phrase=player.phrase,
        coach=player.coach,
        count_mode=player.count_mode,
        system=player.system,
        shortcuts=player.shortcuts,
        sitting=dump_sitting(player.sitting) if player.sitting else None,
    )


def load_player(stored: formats.Player) -> Player:
    if stored.last_table not in TABLES or stored.system not in SYSTEMS:
        raise ValueError("an unknown table or counting system")
    return Player(
        seats={table: _load_seat(stored.seats[table]) for table in TABLES},
        tokens={form: Token(*stored.tokens[form]) for form in FORMS},
        last_table=stored.last_table,
        phrase=stored.phrase,
        coach=Coach(stored.coach),
        count_mode=CountMode(stored.count_mode),
        system=stored.system,
        shortcuts=stored.shortcuts,
        sitting=load_sitting(stored.sitting) if stored.sitting else None,
    )


def _dump_seat(seat: Seat) -> formats.Seat:
    shoe = seat.shoe
    return formats.Seat(
        game=dump_game(seat.game),
        next_seed=seat.next_seed,
        phrase_came_later=seat.phrase_came_later,
        shoe=formats.Shoe(shoe.seed, shoe.phrase, shoe.phrase_came_later, shoe.stack, shoe.rounds) if shoe else None,
        tally=(seat.tally.wins, seat.tally.losses, seat.tally.ties),
        decisions=[dump_decision(decision) for decision in seat.decisions],
        hinted=seat.hinted,
        last_move=seat.last_move and (seat.last_move.move, seat.last_move.cards),
        count_check=seat.count_check and (seat.count_check.given, seat.count_check.actual),
    )


def _load_seat(stored: formats.Seat) -> Seat:
    shoe, last_move = stored.shoe, stored.last_move
    if (shoe is None) != (stored.game.deck is None):
        raise ValueError("a deck without its seed, or a seed without its deck")
    return Seat(
        game=load_game(stored.game),
        next_seed=stored.next_seed,
        phrase_came_later=stored.phrase_came_later,
        shoe=Shoe(shoe.seed, shoe.phrase, shoe.phrase_came_later, shoe.stack, shoe.rounds) if shoe else None,
        tally=Tally(*stored.tally),
        decisions=tuple([load_decision(decision) for decision in stored.decisions]),
        hinted=stored.hinted,
        last_move=last_move and LastMove(Move(last_move[0]), last_move[1]),
        count_check=stored.count_check and CountCheck(*stored.count_check),
    )
