"""The import and its preview. Until visits are added, the file travels in the preview's form, and nothing is stored."""

import base64
import zlib
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from webapp.features.visits import dates
from webapp.features.visits.importing import columns
from webapp.features.visits.importing.rows import Reading, read_rows
from webapp.features.visits.importing.sheet import Sheet, read_sheet
from webapp.features.visits.model import MOST_VISITS
from webapp.features.visits.storage import own_log, record_of
from webapp.features.visits.text import LABELS
from webapp.features.visits.totals import totals
from webapp.features.visits.views import damaged, page, submit
from webapp.forms import fields
from webapp.forms.fields import BadInput
from webapp.store.errors import UnreadableCourse
from webapp.text.i18n import _, lazy
from webapp.web import current, rates

blueprint = Blueprint("visits_import", __name__)
blueprint.register_error_handler(UnreadableCourse, damaged)

MOST_MEGABYTES = 5
_MOST_BYTES = MOST_MEGABYTES * 2**20
_MOST_BODY_BYTES = _MOST_BYTES * 7 // 5
"""Room for a file in base64, which is a third longer, and for the form's other fields."""
_TOO_LARGE = lazy("That is larger than the limit of {limit} MB, so nothing was imported.")


class Upload(NamedTuple):
    """A file, as far as it can be read with the choices that the player has made."""

    data: bytes
    sheet: Sheet
    roles: list[str]
    reading: Reading | None
    needs: str
    """What must be chosen among the columns before any row can be read."""

    @property
    def unused(self) -> list[str]:
        """The headings of the columns that are left out."""
        return [heading for heading, role in zip(self.sheet.headings, self.roles, strict=True) if heading and not role]

    @property
    def choices(self) -> str:
        questions = (self.reading.date_order, self.reading.decimal_mark) if self.reading else ()
        return ",".join([*self.roles, *(question.answer for question in questions if question)])


@blueprint.get("/visits/import")
def show(alert: str = "", pasted: str = "") -> str:
    current.player()
    return page(
        "visits/import.html",
        alert,
        pasted=pasted,
        most_visits=MOST_VISITS,
        megabytes=MOST_MEGABYTES,
        most_bytes=_MOST_BYTES,
        too_large=_TOO_LARGE.format(limit=MOST_MEGABYTES),
        last_imported=len(own_log().last_imported),
    )


@blueprint.post("/visits/import")
def post() -> ResponseReturnValue:
    request.max_content_length = request.max_form_memory_size = _MOST_BODY_BYTES
    current.player()
    rates.spend("RATE_IMPORTS")
    try:
        upload = _read(_posted_file())
    except RequestEntityTooLarge:
        return show(_TOO_LARGE.format(limit=MOST_MEGABYTES)), 413
    except BadInput as error:
        return show(str(error), request.form.get("pasted", "")), 400
    reading = upload.reading
    # Only what has been previewed is added, so a choice that was changed since then leads to another preview.
    if reading and reading.visits and request.form.get("add") == upload.choices:
        return submit(lambda log: log.importing(reading.visits), "visits-imported", partial(_preview, upload))
    try:
        if reading:
            record_of(own_log().importing(reading.visits))
    except BadInput as error:
        return show(str(error)), 400
    return _preview(upload)


@blueprint.post("/visits/import/undo")
def undo() -> ResponseReturnValue:
    return submit(lambda log: log.without(log.last_imported), "import-undone", show)


def _posted_file() -> bytes:
    if "carried" in request.form:
        data = _unpacked(request.form["carried"])
    elif file := request.files.get("file"):
        data = file.read()
    else:
        # The byte-order mark leaves no doubt about the encoding.
        data = request.form.get("pasted", "").encode("utf-8-sig")
    if len(data) > _MOST_BYTES:
        raise RequestEntityTooLarge
    return data


def _packed(data: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


def _unpacked(carried: str) -> bytes:
    unpacker = zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        data = unpacker.decompress(base64.urlsafe_b64decode(carried), _MOST_BYTES)
        if unpacker.eof:
            return data
    raise BadInput(_("That form was incomplete, so nothing was changed. Please try again."))


def _read(data: bytes) -> Upload:
    newest = dates.latest()
    sheet = read_sheet(data, newest)
    chosen = [request.form.get(f"column.{place}", guessed) for place, guessed in enumerate(sheet.roles)]
    roles = [role and fields.choice(role, _("Column"), LABELS) for role in chosen]
    try:
        columns.check(roles)
    except BadInput as need:
        return Upload(data, sheet, roles, None, str(need))
    return Upload(data, sheet, roles, read_rows(sheet, roles, request.form, newest), "")


def _preview(upload: Upload, alert: str = "") -> str:
    new = own_log().new_among(upload.reading.visits) if upload.reading else []
    days = [visit.day for visit in new]
    return page(
        "visits/preview.html",
        alert,
        upload=upload,
        carried=_packed(upload.data),
        role_options={"": _("Leave it out"), **LABELS},
        new=new,
        sums=totals(new),
        span=(min(days), max(days)) if new else None,
        without_hours=sum([not visit.hours for visit in new]),
    )
