"""The commitments in force, and the proof of a retired shoe."""

import shlex
from typing import NamedTuple

from webapp.player.records import RetiredShoe
from webapp.player.state import Player
from webapp.rules.notation import write_cards
from webapp.rules.shuffle import commitment


class Commitments(NamedTuple):
    table: str
    in_play: str
    next: str
    phrase_came_later: bool


class Proof(NamedTuple):
    shoe: RetiredShoe
    matches: bool
    dealt: str
    order: str
    rest: str
    command: str


def in_force(player: Player) -> list[Commitments]:
    return [
        Commitments(table, state.commitment if state.shoe else "", commitment(state.next_seed), state.phrase_came_later)
        for table, state in player.tables.items()
    ]


def proof(shoe: RetiredShoe) -> Proof:
    order, dealt = shoe.order, len(shoe.dealt)
    phrase = f" --phrase={shlex.quote(shoe.phrase)}" if shoe.phrase else ""
    return Proof(
        shoe=shoe,
        matches=order[:dealt] == shoe.dealt,
        dealt=write_cards(shoe.dealt),
        order=write_cards(order[:dealt]),
        rest=write_cards(order[dealt:]),
        command=f"blackjack verify --seed {shoe.seed} --commitment {shoe.commitment} --decks {shoe.decks}{phrase}",
    )
