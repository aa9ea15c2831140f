"""Real Chromium against a real server."""

from contextlib import ExitStack

import pytest

from tests.browser.chromium import Tab, find_chromium, launch, serving
from tests.optional import optional


@pytest.fixture(scope="module")
def browser():
    if find_chromium() is None:
        pytest.skip("no Chromium or Chrome on the PATH; set CHROMIUM to its full path")
    with optional("playwright.sync_api").sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture(params=[True, False], ids=["script", "no-script"])
def script(request):
    return request.param


@pytest.fixture
def open_tab(browser, new_app):
    """Opens a page in a new browser, whose decks start with `cards`."""
    with ExitStack() as stack:

        def make(path, cards="", script=True, size=(360, 640), motion="reduce", **config):
            app = new_app(cards, **config)
            address = stack.enter_context(serving(app))
            viewport = {"width": size[0], "height": size[1]}
            context = browser.new_context(
                base_url=address,
                java_script_enabled=script,
                viewport=viewport,
                reduced_motion=motion,
                # A worker would take charge at a moment that no test chooses. It has tests of its own.
                service_workers="block",
            )
            tab = Tab(stack.enter_context(context).new_page(), address)
            tab.app = app
            stack.callback(tab.check)
            return tab.open(path)

        yield make
