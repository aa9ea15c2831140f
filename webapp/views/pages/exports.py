"""The player's data as downloads. Both stream, in constant memory."""

from collections.abc import Iterator
from itertools import chain

from flask import Blueprint, Response, request

from webapp.store import history, progress
from webapp.store.mapping.daily import DAILY
from webapp.store.mapping.exams import EXAMS
from webapp.store.mapping.learn import LEARN
from webapp.store.mapping.quiz import QUIZ
from webapp.views.forms import fields
from webapp.views.presenters import jsonl, spreadsheet
from webapp.views.presenters.course_export import Courses, course_lines
from webapp.views.web import current
from webapp.views.web.downloads import download

blueprint = Blueprint("exports", __name__)


@blueprint.get("/history.csv")
def rounds_as_csv() -> Response:
    separator = fields.choice(request.args.get("separator", "comma"), "The separator", spreadsheet.DIALECTS)
    rounds = history.all_rounds(current.database(), current.owner())
    return download(spreadsheet.lines(rounds, spreadsheet.DIALECTS[separator]), "text/csv", "blackjack-history.csv")


@blueprint.get("/export.jsonl")
def everything() -> Response:
    player, database, owner = current.known_player(), current.database(), current.owner()
    lines: Iterator[bytes] = iter(())
    if player:
        courses = Courses(current.course(LEARN), current.course(QUIZ), current.course(DAILY), current.course(EXAMS))
        records, reviews = history.all_records(database, owner), progress.reviews(database, owner)
        lines = chain(jsonl.lines(player, records, reviews), course_lines(courses))
    return download(lines, "application/x-ndjson", "blackjack-data.jsonl")
