"""A move at a table: the rules play it, the coach grades it, and a finished round becomes history."""

from dataclasses import replace
from datetime import datetime

from webapp.odds.cells import INSURANCE, chart_rows
from webapp.player.records import Change, Miss, Record
from webapp.player.shoes import retired, shuffled
from webapp.player.state import Coach, CountMode, LastMove, NotNow, Player, Seat, Shoe, Tally
from webapp.rules import Chips, Deck, Game, Move
from webapp.rules.deck import cards_dealt, counts_left
from webapp.rules.game import Phase
from webapp.rules.hands import Outcome
from webapp.rules.sight import see
from webapp.training.counting import SYSTEMS
from webapp.training.rounds import Round, dealt_value, result_of
from webapp.training.schedule import Topic
from webapp.training.verdicts import grade


def play(player: Player, table: str, move: Move, bet: Chips | None, stack: str, now: datetime) -> Change:
    seat = player.seats[table]
    records: list[Record] = []
    if move is Move.DEAL and seat.shoe is None:
        seat = shuffled(seat, player.phrase, stack)
    before, game = seat.game, seat.game.play(move, bet)
    shoe, deck = seat.shoe, game.deck
    assert shoe is not None and deck is not None

    if move is Move.DEAL:
        seat, drawn = replace(seat, decisions=(), shoe=replace(shoe, rounds=shoe.rounds + 1)), 2
    else:
        # A count means nothing at a table that shuffles for every round.
        counts = player.count_mode is not CountMode.OFF and game.rules.penetration
        hinted = seat.hinted or player.coach is Coach.BEFORE
        decision = grade(see(before), move, hinted, SYSTEMS[player.system] if counts else None)
        if not decision.correct and (decision.cell == INSURANCE or decision.cell.row in chart_rows(game.rules)):
            records.append(Miss(Topic(table, str(decision.cell)), now))
        seat, drawn = replace(seat, decisions=(*seat.decisions, decision)), _held(game) - _held(before)
    seat = replace(seat, game=game, hinted=False, last_move=LastMove(move, drawn), count_check=None)

    if game.phase is Phase.OVER:
        records.append(_finished(table, seat, shoe, deck, now))
        seat = replace(seat, tally=_counted(seat.tally, game))
        if game.needs_shuffle:
            seat, revealed = retired(table, seat, now)
            records += revealed
    return Change(replace(player, seats={**player.seats, table: seat}, last_table=table), tuple(records))


def hint(player: Player, table: str) -> Change:
    seat = player.seats[table]
    if not seat.game.phase.is_open:
        raise NotNow("There is no decision to give a hint for.")
    return Change(player.seated(table, replace(seat, hinted=True, last_move=None)))


def reset_tally(player: Player, table: str) -> Change:
    return Change(player.seated(table, replace(player.seats[table], tally=Tally(), last_move=None)))


def _held(game: Game) -> int:
    return sum([len(hand.cards) for hand in game.hands])


def _counted(tally: Tally, game: Game) -> Tally:
    if game.rules.betting:
        return tally
    outcome = game.hands[0].outcome
    return Tally(
        wins=tally.wins + (outcome is Outcome.WIN),
        losses=tally.losses + (outcome is Outcome.LOSE),
        ties=tally.ties + (outcome is Outcome.PUSH),
    )


def _finished(table: str, seat: Seat, shoe: Shoe, deck: Deck, now: datetime) -> Round:
    game = seat.game
    first = deck.dealt - _held(game) - len(game.dealer.cards)
    cards = cards_dealt(deck, first)
    # The hole card is the fourth, so it is still among the unseen after three.
    unseen = counts_left(Deck(deck.order, first + 3))
    return Round(
        table=table,
        at=now,
        rules=game.rules,
        cards=cards,
        hands=game.hands,
        dealer=game.dealer,
        bet=game.bet,
        insurance=game.insurance,
        net=result_of(game),
        bankroll=game.bankroll,
        decisions=seat.decisions,
        dealt_value=dealt_value(game.rules, cards, unseen, game.bet, game.bankroll - game.net - game.bet),
        commitment=seat.commitment,
        phrase=shoe.phrase,
        stacked=bool(shoe.stack),
    )
