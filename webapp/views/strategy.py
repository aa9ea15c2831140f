"""The strategy chart, the house edge and the index plays, for any table and rules."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from webapp.odds.chart import chart
from webapp.odds.indices import index_plays
from webapp.player.state import CASINO_TABLE
from webapp.training.counting import SYSTEMS
from webapp.training.syllabus import INDEX_PLAYS
from webapp.views import rates, typed
from webapp.views.grid import grid
from webapp.views.rule_fields import FIELDS, as_query, as_typed, read_table
from webapp.views.templating import render

blueprint = Blueprint("strategy", __name__)

_BALANCED = {key: system for key, system in SYSTEMS.items() if system.is_balanced}


@blueprint.get("/strategy")
def show() -> ResponseReturnValue:
    try:
        table, rules = read_table(request.args)
        wanted = request.args.get("system") if table == CASINO_TABLE else None
        system = (
            _BALANCED[typed.choice(wanted, "Index plays need a balanced system, so it", _BALANCED)] if wanted else None
        )
    except typed.BadInput as error:
        return render(
            "strategy.html", str(error), shown=CASINO_TABLE, fields=FIELDS, chosen=as_typed(request.args)
        ), 400
    return render(
        "strategy.html",
        shown=table,
        rules=rules,
        query=as_query(table, rules),
        blocks=grid(table, rules, linked=True),
        edge=chart(rules).edge,
        systems=_BALANCED.values(),
        system=system,
        plays=rates.rationed(index_plays, rules, system.tags) if system else [],
        drilled=INDEX_PLAYS,
        fields=FIELDS,
        chosen=as_typed(request.args),
    )
