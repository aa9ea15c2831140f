"""The strategy chart, the house edge and the index plays, for any table and rules."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from webapp.components.assumptions import assumptions
from webapp.components.rule_selects import rule_selects
from webapp.computed import chart, index_plays
from webapp.counting.systems import BALANCED, System
from webapp.features.strategy.chart.display import ChartView, IndicesView, chart_view, indices_view, strategy_tabs
from webapp.features.strategy.text import LETTERS
from webapp.forms import fields
from webapp.forms.rules import read_table, typed_shorthand
from webapp.player.state import CASINO_TABLE
from webapp.rules import CASINO
from webapp.rules.penetration import with_a_cut_card
from webapp.text.i18n import _
from webapp.text.names import MOVE_WORDS
from webapp.web import current
from webapp.web.rendering import render

blueprint = Blueprint("strategy", __name__)


@blueprint.get("/strategy")
def show() -> ResponseReturnValue:
    try:
        table, rules = read_table(request.args)
        wanted = request.args.get("system") if table == CASINO_TABLE else None
        system = BALANCED[fields.choice(wanted, _("Balanced system for index plays"), BALANCED)] if wanted else None
    except fields.BadInput as error:
        return _page(CASINO_TABLE, alert=str(error)), 400
    whole = chart(rules)
    plays = index_plays(with_a_cut_card(rules), system.tags) if system else ()
    player = current.player_if_any()
    own_rules = player.tables[CASINO_TABLE].game.rules if player else CASINO
    indices = indices_view(rules, system, plays, own_rules) if table == CASINO_TABLE else None
    return _page(table, chart_view(table, rules, whole), system, indices)


def _page(
    shown: str,
    view: ChartView | None = None,
    system: System | None = None,
    indices: IndicesView | None = None,
    alert: str = "",
) -> str:
    return render(
        "strategy/strategy.html",
        alert,
        shown,
        tabs=strategy_tabs(shown, current.player_if_any(), view.rules if view else None, system),
        selects=rule_selects(request.args) if shown == CASINO_TABLE else None,
        shorthand=typed_shorthand(request.args),
        assumed=assumptions() if view and shown == CASINO_TABLE else [],
        chart=view,
        letters=LETTERS,
        move_names=MOVE_WORDS,
        system=system,
        indices=indices,
    )
