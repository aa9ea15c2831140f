"""The calculator: any position, at a URL that can be shared."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from webapp.odds.position import ImpossiblePosition, analyse
from webapp.player.state import TABLES
from webapp.rules import InvalidCard
from webapp.views.forms.fields import BadInput
from webapp.views.forms.position import read_enquiry
from webapp.views.forms.rules import read_table
from webapp.views.presenters.calculator import Calculation, calculation, calculator_form
from webapp.views.web import current
from webapp.views.web.rendering import render
from webapp.wording.refusals import cause

blueprint = Blueprint("calculator", __name__)


@blueprint.get("/calculator")
def show() -> ResponseReturnValue:
    try:
        if not (request.args.get("player") or request.args.get("dealer")):
            read_table(request.args)
            return _page()
        enquiry = read_enquiry(request.args)
        analysis = analyse(enquiry.position)
    except (BadInput, InvalidCard, ImpossiblePosition) as error:
        return _page(cause(error)), 400
    return _page(result=calculation(enquiry, analysis))


def _page(alert: str = "", result: Calculation | None = None) -> str:
    form = calculator_form(request.args, current.player_if_any())
    return render("odds/calculator.html", alert, form.table if form.table in TABLES else "", form=form, result=result)
