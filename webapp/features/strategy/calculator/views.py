"""The calculator: any position, at a URL that can be shared."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from webapp.components.assumptions import assumptions
from webapp.features.strategy.calculator.display import Calculation, calculation, calculator_form
from webapp.features.strategy.calculator.forms import read_enquiry, without_stale_link
from webapp.forms.fields import BadInput
from webapp.forms.rules import read_table
from webapp.odds.position import ImpossiblePosition, analyse
from webapp.player.state import CASINO_TABLE, TABLES
from webapp.rules import InvalidCard
from webapp.text.refusals import cause
from webapp.web import current
from webapp.web.rendering import render

blueprint = Blueprint("calculator", __name__)


@blueprint.get("/calculator")
def show() -> ResponseReturnValue:
    query = without_stale_link(request.args)
    try:
        if not (request.args.get("player") or request.args.get("dealer")):
            read_table(request.args)
            return _page(query)
        enquiry = read_enquiry(query)
        analysis = analyse(enquiry.position)
    except (BadInput, InvalidCard, ImpossiblePosition) as error:
        return _page(query, cause(error)), 400
    return _page(query, result=calculation(enquiry, analysis))


def _page(query: MultiDict[str, str], alert: str = "", result: Calculation | None = None) -> str:
    form = calculator_form(query, current.player_if_any())
    table, assumed = form.table if form.table in TABLES else "", []
    if result and table == CASINO_TABLE:
        assumed = assumptions()
    return render("strategy/calculator.html", alert, table, form=form, result=result, assumed=assumed)
