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
    simulator,
    stats,
    strategy,
    tables,
    train,
    trip,
)

_FAMILIES = (
    tables,
    rules,
    settings,
    fairness,
    calculator,
    strategy,
    trip,
    simulator,
    history,
    exports,
    stats,
    data,
    train,
    health,
    install,
)
BLUEPRINTS = [family.blueprint for family in _FAMILIES]
