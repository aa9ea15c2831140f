import os
import time
from concurrent.futures import ThreadPoolExecutor

import jinja2
import pytest
from flask import Flask
from markupsafe import Markup

from webapp.rules import Move, chips
from webapp.views.web.template_cache import TemplateCache
from webapp.views.web.templating import Environment


@pytest.fixture
def start(tmp_path):
    """Starts Jinja as a server does, on one template. Its `compiles` counts how often it compiles that."""
    (tmp_path / "page.html").write_text("Hello, {{ name }}")

    class Counting(Environment):
        compiles = 0

        def compile(self, *arguments):
            self.compiles += 1
            time.sleep(0.01)  # lets other threads in
            return super().compile(*arguments)

    def make(cache="cache", **options):
        loader, cache = jinja2.FileSystemLoader(tmp_path), TemplateCache(tmp_path / cache)
        return Counting(Flask(__name__), loader=loader, bytecode_cache=cache, **{"auto_reload": False, **options})

    return make


def page(environment):
    return environment.get_template("page.html").render(name="dealer")


def ours_and_stock(source, **values):
    environments = Environment(Flask(__name__), autoescape=True), jinja2.Environment(autoescape=True)
    return [each.from_string(source).render(values) for each in environments]


def test_equal_values_that_print_differently_are_never_mistaken_for_each_other():
    values = ["<b>", Markup("<b>"), "&lt;", Markup("&lt;"), 1, True, 1.0, "1", Move.HIT, "hit", chips(1), None, ""]
    ours, stock = ours_and_stock("{% for value in values %}{{ value }}|{% endfor %}", values=values + values[::-1])
    assert ours == stock


@pytest.mark.parametrize("call", ["pair(text, 2)", "pair(text)", "pair(b=text, a=1)", "pair(pair(text, 1), text)"])
def test_a_macro_takes_its_arguments_and_escapes_them_as_in_jinja(call):
    macro = "{% macro pair(a, b='-') %}<i>{{ a }}{{ b }}</i>{% endmacro %}"
    ours, stock = ours_and_stock(macro + "{{ " + call + " }}", text="<")
    assert ours == stock and "&lt;" in ours


def test_no_token_is_kept_in_memory():
    token = os.urandom(16).hex()
    assert ours_and_stock("{{ token }}", token=token) == [token, token]
    assert token not in Environment.escaped.__self__


def test_a_crowd_compiles_a_template_once_and_a_restart_not_at_all(start):
    first, second = start(), start()
    with ThreadPoolExecutor(8) as threads:
        assert set(threads.map(page, [first] * 8)) == {"Hello, dealer"}
    assert (page(second), first.compiles, second.compiles) == ("Hello, dealer", 1, 0)


def test_an_edited_template_shows_after_a_restart_and_in_debug_mode_at_once(start, tmp_path):
    debugging = start(auto_reload=True)
    page(debugging)
    (tmp_path / "page.html").write_text("Goodbye")
    os.utime(tmp_path / "page.html", (0, 0))
    assert page(start()) == page(debugging) == "Goodbye"


def test_new_code_compiles_every_template_again(start, monkeypatch):
    page(start())
    monkeypatch.setattr("webapp.views.web.template_cache._state_of_the_code", lambda: "upgraded")
    upgraded = start()
    assert (page(upgraded), upgraded.compiles) == ("Hello, dealer", 1)


def test_a_cache_that_is_cut_short_or_cannot_be_written_does_no_harm(start, tmp_path):
    page(start())
    (file,) = (tmp_path / "cache").iterdir()
    whole = file.read_bytes()
    for length in range(0, 100, 9):
        file.write_bytes(whole[:length])
        assert page(start()) == "Hello, dealer"
    assert page(start(cache="page.html/under-a-file")) == "Hello, dealer"
