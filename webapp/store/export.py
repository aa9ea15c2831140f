"""Everything that is stored about a player, as JSON Lines, without a live shoe, a token or a key."""

from collections.abc import Iterator, Mapping

import msgspec

from webapp.player.state import Player, Seat
from webapp.rules.notation import write_cards
from webapp.rules.shuffle import commitment
from webapp.rules.sight import see
from webapp.store import formats, history, progress, schema
from webapp.store.database import Database
from webapp.store.mapping.drills import dump_memory, dump_sitting
from webapp.store.mapping.games import dump_decision, dump_hand, dump_rules

_KINDS = {"round": schema.rounds, "shoe": schema.shoes, "top-up": schema.top_ups, "score": schema.scores}


def lines(database: Database, owner: int, player: Player) -> Iterator[bytes]:
    yield _line(
        "player",
        {
            "format": formats.FORMAT,
            "last_table": player.last_table,
            "phrase": player.phrase,
            "coach": player.coach,
            "count_mode": player.count_mode,
            "system": player.system,
            "shortcuts": player.shortcuts,
            "drill_answers": dump_sitting(player.sitting).answers if player.sitting else [],
        },
    )
    for table, seat in player.seats.items():
        yield _line("table", {"table": table, **_visible(seat)})
    for kind, rows in _KINDS.items():
        for number, data in history.oldest_first(database, rows, owner):
            try:
                fields = msgspec.json.decode(data, type=dict[str, msgspec.Raw])
            except (msgspec.DecodeError, ValueError, TypeError):
                yield _line(kind, {"number": number, "unreadable": True})
            else:
                yield _line(kind, {"number": number, **fields})
    for topic, review in progress.reviews(database, owner).items():
        when = {"due": review.due, "missed": review.missed, "memory": review.memory and dump_memory(review.memory)}
        yield _line("review", {"table": topic.table, "topic": topic.name, **when})


def _visible(seat: Seat) -> Mapping[str, object]:
    sight = see(seat.game)
    return {
        "rules": dump_rules(sight.rules),
        "phase": sight.phase,
        "hands": [dump_hand(hand) for hand in sight.hands],
        "dealer": write_cards(sight.dealer.cards),
        "decisions": [dump_decision(decision) for decision in seat.decisions],
        "insurance_tenths": sight.insurance.tenths,
        "bankroll_tenths": sight.bankroll.tenths if sight.rules.betting else None,
        "tally": None if sight.rules.betting else seat.tally._asdict(),
        "commitment": seat.commitment,
        "next_commitment": commitment(seat.next_seed),
    }


def _line(kind: str, fields: Mapping[str, object]) -> bytes:
    return formats.encode({"type": kind, **fields}) + b"\n"
