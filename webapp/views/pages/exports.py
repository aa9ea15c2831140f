"""The player's data as downloads. Both stream, in constant memory."""

import time
from collections.abc import Iterator
from itertools import islice

from flask import Blueprint, Response, request

from webapp.store import history, progress
from webapp.views.forms import fields
from webapp.views.presenters import jsonl, spreadsheet
from webapp.views.web import current

blueprint = Blueprint("exports", __name__)

_LINES_PER_CHUNK = 50


@blueprint.get("/history.csv")
def rounds_as_csv() -> Response:
    separator = fields.choice(request.args.get("separator", "comma"), "The separator", spreadsheet.DIALECTS)
    rounds = history.all_rounds(current.database(), current.owner())
    return _download(spreadsheet.lines(rounds, spreadsheet.DIALECTS[separator]), "text/csv", "blackjack-history.csv")


@blueprint.get("/export.jsonl")
def everything() -> Response:
    player, database, owner = current.known_player(), current.database(), current.owner()
    lines: Iterator[bytes] = iter(())
    if player:
        lines = jsonl.lines(player, history.all_records(database, owner), progress.reviews(database, owner))
    return _download(lines, "application/x-ndjson", "blackjack-data.jsonl")


def _download(lines: Iterator[bytes], mimetype: str, name: str) -> Response:
    def chunks() -> Iterator[bytes]:
        while chunk := b"".join(islice(lines, _LINES_PER_CHUNK)):
            yield chunk
            # A thread that never rests makes every other wait its turn for the interpreter, again and again.
            time.sleep(0.002)

    return Response(chunks(), mimetype=mimetype, headers={"Content-Disposition": f'attachment; filename="{name}"'})
