"""The pages: each view reads the form, calls down, commits, and redirects or renders. Internal."""

from flask import Flask

from webapp.views import (
    calculator,
    data,
    drills,
    errors,
    exports,
    fairness,
    headers,
    history,
    options,
    rates,
    stats,
    strategy,
    tables,
    templating,
    train,
)


def install(app: Flask) -> None:
    for part in templating, headers, rates:
        part.install(app)
    for pages in tables, options, fairness, calculator, strategy, history, exports, stats, data, train, drills, errors:
        app.register_blueprint(pages.blueprint)
