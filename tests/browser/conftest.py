"""Real Chromium against a real server."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import Tab, find_chromium, launch, serving


@pytest.fixture(scope="module")
def browser():
    if find_chromium() is None:
        pytest.skip("no Chromium or Chrome on the PATH; set CHROMIUM to its full path")
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture(params=[True, False], ids=["script", "no-script"])
def script(request):
    return request.param


@pytest.fixture
def visit(browser, new_app):
    """Opens a page in a new browser, whose decks start with `cards`."""
    with ExitStack() as stack:

        def make(path, cards="", script=True, size=(360, 640), motion="reduce", **config):
            address = stack.enter_context(serving(new_app(cards, **config)))
            viewport = {"width": size[0], "height": size[1]}
            context = browser.new_context(
                base_url=address, java_script_enabled=script, viewport=viewport, reduced_motion=motion
            )
            tab = Tab(stack.enter_context(context).new_page(), address)
            stack.callback(tab.check)
            return tab.open(path)

        yield make
