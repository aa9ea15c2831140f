"""What templates may use. They get no session, config or request, so a leak is hard to write by accident."""

import re
from collections.abc import MutableMapping
from functools import lru_cache
from typing import Any

from flask import Flask
from flask.templating import Environment
from jinja2 import StrictUndefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from markupsafe import Markup, escape

from webapp.views.presenters.links import link
from webapp.wording import names, numbers, rules

_LONGEST_WORD = 24
"""Shorter than any token or recovery code, so that none of those is kept in memory."""
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
_LONE_STATEMENT = re.compile(r"^(\{%[^%\n]*)(?<!-)%\}$", re.MULTILINE)


class _WithoutIndents(Extension):
    """Pages are sent without the templates' indentation, and without the blank line that a statement leaves.

    Jinja's own `trim_blocks` would also join a line that merely ends in a statement to the next one.
    """

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return _LONE_STATEMENT.sub(r"\1-%}", _INDENT.sub("", source))


class _PlainPython(CodeGenerator):
    """Leaves out what no template here needs, and each page would pay for a hundred times."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline("escape = environment.escaped")

    def visit_CondExpr(self, node: nodes.CondExpr, frame: Frame) -> None:
        """Without an else, Jinja would make an undefined value, which prints the same."""
        super().visit_CondExpr(nodes.CondExpr(node.test, node.expr1, node.expr2 or nodes.Const("")), frame)

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Jinja would ask each function whether it wants the context."""
        self.write("(")
        self.visit(node.node, frame)
        # The signature puts a comma before each argument.
        self.write(")(*()")
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


_escaped_word = lru_cache(maxsize=4096, typed=True)(escape)


class _Environment(Environment):
    code_generator_class = _PlainPython

    @staticmethod
    def escaped(value: object) -> Markup:
        """Most of what a page prints is markup already, or a short text that the last page had too."""
        if type(value) is Markup:
            return value
        is_word = type(value) is int or (isinstance(value, str) and len(value) < _LONGEST_WORD)
        return _escaped_word(value) if is_word else escape(value)

    def make_globals(self, own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A dict, where Jinja's ChainMap would be searched key by key at every import in every render."""
        return {**self.globals, **(own or {})}


def install(app: Flask) -> None:
    app.jinja_environment = _Environment
    app.jinja_options = {"undefined": StrictUndefined, "extensions": [_WithoutIndents], "cache_size": -1}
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
