"""The player's data as downloads. Both stream, in constant memory."""

from collections.abc import Iterator

from flask import Blueprint, Response, request

from webapp.features.history import jsonl, spreadsheet
from webapp.store import history, progress
from webapp.text.i18n import ENGLISH, speaking
from webapp.web import current
from webapp.web.downloads import download
from webapp.web.feature import features
from webapp.web.spreadsheets import read_dialect

blueprint = Blueprint("exports", __name__)


@blueprint.get("/history.csv")
def rounds_as_csv() -> Response:
    dialect = read_dialect(request.args)
    rounds = history.all_rounds(current.database(), current.owner())
    return download(spreadsheet.lines(rounds, dialect), "text/csv", "blackjack-history.csv")


@blueprint.get("/export.jsonl")
def everything() -> Response:
    player, database, owner = current.known_player(), current.database(), current.owner()
    lines: Iterator[bytes] = iter(())
    if player:
        records, reviews = history.all_records(database, owner), progress.reviews(database, owner)
        # Programs read the file, so it is the same in every language.
        with speaking(ENGLISH):
            in_order = sorted(features(), key=lambda feature: feature.exports_last)
            of_features = [each for feature in in_order for each in feature.export()]
        lines = jsonl.lines(player, records, reviews, of_features)
    return download(lines, "application/x-ndjson", "blackjack-data.jsonl")
