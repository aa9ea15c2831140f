"""The life of a shoe: committed to, shuffled with the player's phrase, retired and revealed."""

from dataclasses import replace
from datetime import datetime

from webapp.player.records import Change, RetiredShoe
from webapp.player.state import NotNow, Player, Seat, Shoe
from webapp.rules import Deck, InvalidCard
from webapp.rules.deck import cards_dealt
from webapp.rules.shuffle import new_seed


def shuffled(seat: Seat, phrase: str, stack: str) -> Seat:
    """The seat with the committed shoe in play, and a new seed for the one after."""
    deck = Deck.of(seat.game.rules.decks).shuffle(seat.next_seed, phrase)
    try:
        deck = deck.stack(stack) if stack else deck
    except InvalidCard as error:
        raise NotNow(f"This table cannot deal the stacked cards. {error}") from None
    shoe = Shoe(seat.next_seed, phrase, seat.phrase_came_later, stack)
    return replace(seat, game=replace(seat.game, deck=deck), shoe=shoe, next_seed=new_seed(), phrase_came_later=False)


def retired(table: str, seat: Seat, now: datetime) -> tuple[Seat, tuple[RetiredShoe, ...]]:
    """The seat without a shoe, and the record of the one that it had."""
    shoe, deck = seat.shoe, seat.game.deck
    if shoe is None or deck is None:
        return seat, ()
    record = RetiredShoe(
        table=table,
        at=now,
        seed=shoe.seed,
        phrase=shoe.phrase,
        phrase_came_later=shoe.phrase_came_later,
        decks=seat.game.rules.decks,
        stack=shoe.stack,
        dealt=cards_dealt(deck),
    )
    return replace(seat, game=replace(seat.game, deck=None), shoe=None), (record,)


def retire_early(player: Player, table: str, now: datetime) -> Change:
    seat = player.seats[table]
    if seat.game.phase.is_open:
        raise NotNow("Finish the round before you retire the shoe: its seed would show the cards to come.")
    if seat.shoe is None:
        raise NotNow("There is no shoe in play to retire.")
    seat, records = retired(table, replace(seat, last_move=None, count_check=None), now)
    return Change(player.seated(table, seat), records)


def set_phrase(player: Player, phrase: str) -> Change:
    """A phrase that the server has already seen proves nothing new, and neither does an empty one."""
    if phrase == player.phrase:
        return Change(player)
    seats = {table: replace(seat, phrase_came_later=bool(phrase)) for table, seat in player.seats.items()}
    return Change(replace(player, phrase=phrase, seats=seats))
