"""The phrases that each player has entered, browsers that were signed out, and when a game last changed.

Release 1.0.0 took a phrase for new unless it was the one in force. Where the history shows that it was not new, the
claim is withdrawn. This reads the stored JSON directly, so that later changes to the app cannot change what it does.
"""

import hashlib
import json
import math
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_PHRASE = re.compile(rb'"phrase": ?("(?:[^"\\]|\\.)+")')
_BATCH = 500


def upgrade() -> None:
    op.create_table("signed_out", sa.Column("key_digest", sa.Text, primary_key=True), _owner(primary_key=False))
    op.create_index("ix_signed_out_player", "signed_out", ["player"])
    phrases = op.create_table("phrases", _owner(primary_key=True), sa.Column("digest", sa.Text, primary_key=True))
    op.add_column("players", sa.Column("last_change", sa.BigInteger))
    # No cookie that exists was set later than now.
    _run("UPDATE players SET last_change = :now", now=int(time.time()))
    op.create_index("ix_players_abandoned", "players", ["recovery_digest", "last_change"])

    for player in _run("SELECT id FROM players").scalars().all():
        record = _run("SELECT data FROM players WHERE id = :player", player=player).scalar_one()
        digests = set(_phrase_digests(record))
        for table in "shoes", "rounds", "set_aside":
            digests.update(digest for _, data in _rows(table, player) for digest in _phrase_digests(data))
        if digests:
            op.bulk_insert(phrases, [{"player": player, "digest": digest} for digest in digests])
            timeline = _Timeline(player)
            _correct_shoes(player, timeline)
            with suppress(*_DAMAGE):
                _correct_record(player, json.loads(record), timeline)


class _Timeline:
    """When, by round number, each phrase was first played and each seed was committed to."""

    def __init__(self, player: int) -> None:
        self.first_played: dict[str, int] = {}
        self.committed: dict[str, int] = {}
        self.last_shuffle: dict[str, int] = {}
        for number, data in _rows("rounds", player):
            with suppress(*_DAMAGE):
                played = json.loads(data)
                self.first_played.setdefault(played["phrase"], number)
                if played["commitment"] not in self.committed:
                    # A seed is drawn when the table's shoe before it is shuffled.
                    self.committed[played["commitment"]] = self.last_shuffle.get(played["table"], 0)
                    self.last_shuffle[played["table"]] = number

    def was_known(self, phrase: str, table: str, seed: str) -> bool:
        committed = self.committed.get(_sha256(seed), self.last_shuffle.get(table, 0))
        return self.first_played.get(phrase, math.inf) <= committed


def _correct_shoes(player: int, timeline: _Timeline) -> None:
    for number, data in _rows("shoes", player):
        with suppress(*_DAMAGE):
            shoe = json.loads(data)
            is_false = shoe["phrase_came_later"] and timeline.was_known(shoe["phrase"], shoe["table"], shoe["seed"])
            if is_false and shoe["format"] == 1:
                corrected = json.dumps(shoe | {"phrase_came_later": False}).encode()
                update = "UPDATE shoes SET data = :data WHERE player = :player AND number = :number"
                _run(update, data=corrected, player=player, number=number)


def _correct_record(player: int, record: dict[str, Any], timeline: _Timeline) -> None:
    claims = []
    for table, seat in record["seats"].items():
        shoe, phrase = seat["shoe"], record["phrase"]
        if shoe and timeline.was_known(shoe["phrase"], table, shoe["seed"]):
            claims.append(shoe)
        # A shoe whose first round is still open was shuffled after some or all of the history.
        is_unplayed = shoe and _sha256(shoe["seed"]) not in timeline.committed
        if timeline.was_known(phrase, table, seat["next_seed"]) or (
            is_unplayed and (phrase == shoe["phrase"] or phrase in timeline.first_played)
        ):
            claims.append(seat)
    if record["format"] == 1 and any(claim["phrase_came_later"] for claim in claims):
        for claim in claims:
            claim["phrase_came_later"] = False
        update = "UPDATE players SET data = :data, revision = revision + 1 WHERE id = :player"
        _run(update, data=json.dumps(record).encode(), player=player)


def _phrase_digests(data: object) -> Iterator[str]:
    """Hash a record's phrases. They are found by pattern, so that a damaged record's are found too."""
    for quoted in _PHRASE.findall(data) if isinstance(data, bytes) else ():
        with suppress(ValueError):
            yield _sha256(json.loads(quoted))


def _rows(table: str, player: int) -> Iterator[tuple[int, bytes]]:
    query = f"SELECT number, data FROM {table} WHERE player = :player AND number > :last ORDER BY number LIMIT {_BATCH}"
    last = 0
    while batch := _run(query, player=player, last=last).all():
        yield from ((row.number, row.data) for row in batch)
        last = batch[-1].number


def _run(statement: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(statement), values)


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _owner(primary_key: bool) -> sa.Column[int]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player", _ID, owner, primary_key=primary_key, nullable=False)
