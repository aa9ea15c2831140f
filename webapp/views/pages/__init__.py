"""A blueprint for each family of pages. No page imports another."""

from webapp.views.pages import (
    calculator,
    data,
    exports,
    fairness,
    health,
    history,
    install,
    rules,
    settings,
    stats,
    strategy,
    tables,
    train,
)

_FAMILIES = (
    tables,
    rules,
    settings,
    fairness,
    calculator,
    strategy,
    history,
    exports,
    stats,
    data,
    train,
    health,
    install,
)
BLUEPRINTS = [family.blueprint for family in _FAMILIES]
