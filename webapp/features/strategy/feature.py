"""What this feature registers with the app."""

from webapp.features.strategy.calculator import views as calculator_views
from webapp.features.strategy.chart import views
from webapp.features.strategy.pocket_card import views as pocket_card_views
from webapp.forms.rules import as_query
from webapp.text.i18n import plazy
from webapp.web.feature import Feature, Page, Query, Section, Visit, casino_query


def _charted(visit: Visit) -> Query:
    return {**as_query(*visit.charted), **dict(visit.limits)}


def _with_indices(visit: Visit) -> Query:
    return {**_charted(visit), "system": visit.index_system}


FEATURE = Feature(
    blueprints=[views.blueprint, calculator_views.blueprint, pocket_card_views.blueprint],
    pages=[
        Page("strategy", "strategy.show", Section.PLAN, plazy("page", "Strategy"), _with_indices, takes_rules=True),
        Page("calculator", "calculator.show", Section.PLAN, plazy("page", "Calculator"), _charted, takes_rules=True),
        Page("pocket_card", "pocket_card.show", query=casino_query, under="strategy", takes_rules=True),
    ],
)
