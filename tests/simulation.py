"""Seeded play through the real player layer, without a server."""

from dataclasses import replace
from datetime import UTC, datetime
from random import Random

from webapp.odds.position import best_move
from webapp.player.play import play
from webapp.player.state import TableState, newcomer
from webapp.rules import Game, Move, chips
from webapp.rules.sight import see
from webapp.store import journal
from webapp.training.rounds import Round
from webapp.training.verdicts import options

NOW = datetime(2026, 1, 1, tzinfo=UTC)


def changes(table, rules, random, slips=0.0, bankroll=10**6):
    """Yield each change of endless best play, of which the share `slips` is replaced by a random move."""
    player = newcomer(chips(bankroll)).with_table(table, TableState(game=Game(rules, bankroll=chips(bankroll))))
    while (state := player.tables[table]).game.legal_moves:
        player = player.with_table(table, replace(state, next_seed=random.randbytes(32).hex()))
        sight = see(state.game)
        choose_best = sight.phase.is_open and random.random() >= slips
        move = best_move(options(sight).values) if choose_best else random.choice(sight.legal_moves)
        bet = min(chips(random.randint(5, 15)), chips(sight.bankroll.tenths // 10))
        change = play(player, table, move, bet if move is Move.DEAL and rules.betting else None, "", NOW)
        player = change.player
        yield change


def simulate(table, rules, rounds, random, slips=0.0):
    played = (each for change in changes(table, rules, random, slips) for each in change.records)
    finished = (each for each in played if isinstance(each, Round))
    return (next(finished) for _ in range(rounds))


def add_history(app, table, rules, rounds, slips=0.3, seed=4):
    """Give the database's first player some finished rounds."""
    with app.session_interface.database.write() as connection:
        for played in simulate(table, rules, rounds, Random(seed), slips):
            journal.write(connection, 1, played)


def round_of(cards, moves, bet=10):
    """The records of one Casino round that is dealt `cards`."""
    player, records = newcomer(chips(1000)), ()
    for move in map(Move, ["deal", *moves.split()]):
        player, more = play(player, "casino", move, chips(bet) if move is Move.DEAL else None, cards, NOW)
        records += more
    return records
