"""The life of a shoe: committed to, shuffled with the player's phrase, retired and revealed."""

from dataclasses import replace
from datetime import datetime

from webapp.player.feats import Recap
from webapp.player.records import Change, RetiredShoe
from webapp.player.refusals import ActionRefused, Reason
from webapp.player.state import Player, Shoe, TableState
from webapp.rules import Deck, InvalidCard
from webapp.rules.bets import Wager
from webapp.rules.deck import cards_dealt
from webapp.rules.shuffle import new_seed
from webapp.rules.state import needs_shuffle_for


def ready_to_deal(
    table: str, state: TableState, wager: Wager, phrase: str, stack: str, now: datetime
) -> tuple[TableState, tuple[RetiredShoe, ...]]:
    """The table with a shoe fit for a round. This is the app's only shuffle, so every shoe is a committed one."""
    if not needs_shuffle_for(state.game, wager):
        return state, ()
    state, records = retired(table, state, now)
    return _shuffled(state, phrase, stack), records


def _shuffled(state: TableState, phrase: str, stack: str) -> TableState:
    """The table with the committed shoe in play, and a new seed for the one after."""
    deck = Deck.of(state.game.rules.decks).shuffle(state.next_seed, phrase)
    try:
        deck = deck.stack(stack) if stack else deck
    except InvalidCard as error:
        raise ActionRefused(Reason.STACK_TOO_LARGE, cause=error) from None
    shoe = Shoe(state.next_seed, phrase, state.phrase_came_later, stack)
    game = replace(state.game, deck=deck)
    return replace(state, game=game, shoe=shoe, next_seed=new_seed(), phrase_came_later=False, recap=Recap())


def retired(table: str, state: TableState, now: datetime) -> tuple[TableState, tuple[RetiredShoe, ...]]:
    """The table without a shoe, and the record of the one that it had."""
    shoe, deck = state.shoe, state.game.deck
    if shoe is None or deck is None:
        return state, ()
    record = RetiredShoe(
        table=table,
        at=now,
        seed=shoe.seed,
        phrase=shoe.phrase,
        phrase_came_later=shoe.phrase_came_later,
        decks=state.game.rules.decks,
        stack=shoe.stack,
        dealt=cards_dealt(deck),
    )
    return replace(state, game=replace(state.game, deck=None), shoe=None), (record,)


def retire_early(player: Player, table: str, now: datetime) -> Change:
    state = player.tables[table]
    if state.game.phase.is_open:
        raise ActionRefused(Reason.RETIRE_MID_ROUND)
    if state.shoe is None:
        raise ActionRefused(Reason.NO_SHOE)
    state, records = retired(table, replace(state.at_rest(), count_check=None), now)
    return Change(player.with_table(table, state), records)


def set_phrase(player: Player, phrase: str, entered_before: bool = False) -> Change:
    """A phrase that the server has already seen proves nothing new, and neither does an empty one."""
    if phrase == player.phrase:
        return Change(player)
    is_new = bool(phrase) and not entered_before
    tables = {table: replace(state, phrase_came_later=is_new) for table, state in player.tables.items()}
    return Change(replace(player, phrase=phrase, tables=tables))
