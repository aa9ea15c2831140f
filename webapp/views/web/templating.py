"""Jinja, less the features that no template here needs and every page would pay for a hundred times."""

import re
from collections.abc import Callable, MutableMapping
from threading import RLock
from typing import Any

from flask import templating
from flask.sansio.app import App
from jinja2 import Template, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from jinja2.runtime import Macro
from markupsafe import Markup, escape

_LONGEST_WORD = 24
"""Shorter than any token or recovery code, so that none of those is kept in memory."""
_MOST_WORDS = 4096
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
_LONE_STATEMENT = re.compile(r"^(\{%[^%\n]*)(?<!-)%\}$", re.MULTILINE)


class _WithoutIndents(Extension):
    """Pages are sent without the templates' indentation, and without the blank line that a statement leaves.

    Jinja's own `trim_blocks` would also join a line that merely ends in a statement to the next one.
    """

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return _LONE_STATEMENT.sub(r"\1-%}", _INDENT.sub("", source))


class _PlainPython(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline("escape, Macro = environment.escaped, environment.macro")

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


class _Escaped(dict[object, str]):
    """Any value, escaped. Most of what a page prints is a short text that the last page had too.

    Only texts that escaping leaves alone are kept, because markup is equal to the text that it looks like.
    """

    def __missing__(self, value: object) -> str:
        if type(value) is Markup:
            return value
        escaped = escape(value)
        if len(escaped) < _LONGEST_WORD and escaped == value:
            if len(self) >= _MOST_WORDS:
                self.clear()
            self[value] = escaped
        return escaped


class Environment(templating.Environment):
    code_generator_class = _PlainPython
    escaped = _Escaped().__getitem__

    def __init__(self, app: App, **options: Any) -> None:  # noqa: ANN401
        super().__init__(app, extensions=[_WithoutIndents], cache_size=-1, **options)
        self._compiled: dict[str | Template, Template] = {}
        self._compiling = RLock()

    def get_template(
        self, name: str | Template, parent: str | None = None, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        """One thread compiles at a time. Otherwise a crowd's first visits would each compile the same template."""
        if self.auto_reload or globals or name not in self._compiled:
            with self._compiling:
                self._compiled[name] = super().get_template(name, parent, globals)
        return self._compiled[name]

    def make_globals(self, own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A dict, where Jinja's ChainMap would be searched key by key at every import in every render."""
        return {**self.globals, **(own or {})}

    @staticmethod
    def macro(environment: "Environment", body: Callable[..., str], *details: Any) -> Callable[..., str]:  # noqa: ANN401
        """Jinja's macro, with a short way for a call that gives every argument in order."""
        usual = Macro(environment, body, *details)
        if usual.caller or usual.catch_kwargs or usual.catch_varargs:
            return usual
        count = len(usual.arguments)

        def call(*values: object, **named: object) -> str:
            return usual(*values, **named) if named or len(values) != count else Markup(body(*values))

        return call
