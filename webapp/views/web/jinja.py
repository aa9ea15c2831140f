"""What templates may use. They get no session, config or request, so a leak is hard to write by accident."""

from functools import lru_cache

from flask import Flask
from jinja2 import StrictUndefined

from webapp.views.presenters.links import link
from webapp.views.web.template_cache import TemplateCache
from webapp.views.web.templating import Environment
from webapp.wording import names, numbers, rules


def install(app: Flask) -> None:
    app.jinja_environment = Environment
    app.jinja_options = {"undefined": StrictUndefined, "bytecode_cache": TemplateCache()}
    for name in "session", "config", "request", "g", "get_flashed_messages":
        del app.jinja_env.globals[name]

    app.jinja_env.globals.update(
        link=link,
        table_names=names.TABLES,
        up_card_headings=names.UP_CARD_HEADINGS,
        # For a macro that draws nothing but its arguments, and that a page calls many times.
        cached_macro=lru_cache(maxsize=1024),
    )
    app.jinja_env.filters.update(
        amount=numbers.amount,
        signed_amount=numbers.signed_amount,
        signed=numbers.signed,
        decimal=numbers.decimal,
        percent=numbers.percent,
        plural=numbers.plural,
        rules_line=rules.in_a_line,
    )
