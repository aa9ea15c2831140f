"""Finding and driving Chromium."""

import os
import shutil
import threading
from contextlib import contextmanager

from werkzeug.serving import WSGIRequestHandler, make_server

from tests.optional import optional

PATIENCE = 60_000
"""Milliseconds. No test depends on speed, so a busy machine only makes one wait longer."""

SEEK = """time => {
  for (const each of document.getAnimations()) {
    if (each.animationName === "block-clicks") each.finish();
    else each.currentTime = time;
  }
}"""


def expect(locator):
    api = optional("playwright.sync_api")
    api.expect.set_options(timeout=PATIENCE)
    return api.expect(locator)


def find_chromium():
    names = os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome", "chrome"
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


def launch(playwright):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    # Playwright turns the back/forward cache off, and Back is one of the things under test.
    return playwright.chromium.launch(
        executable_path=find_chromium(), args=quiet, ignore_default_args=["--disable-back-forward-cache"]
    )


class Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


@contextmanager
def serving(app):
    server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=Quiet)
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
        server.server_close()


class Tab:
    """A Playwright page, with the player's verbs. Unknown attributes are the page's."""

    def __init__(self, page, address):
        self.page, self.address, self.requests, self.problems = page, address, [], []
        page.set_default_timeout(PATIENCE)
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and self.problems.append(line.text))

    def __getattr__(self, name):
        return getattr(self.page, name)

    def check(self):
        assert self.problems == []
        assert all(url.startswith((self.address, "data:")) for url in self.requests)

    def open(self, path):
        self.page.goto(self.address + path)
        return self

    @contextmanager
    def accepted(self):
        """Waits until what the block did has been accepted, and its page shown."""
        token = self.locator("[name=token]").first.get_attribute("value")
        yield
        expect(self.locator(f"[value='{token}']")).to_have_count(0)
        self.wait_for_selector("#controls, .page")
        self.wait_for_load_state()

    def play(self, buttons):
        """By the button's own click(), which no person can double, and so no guard delays."""
        for button in buttons.split():
            expect(self.locator(f"#{button}")).to_be_enabled()
            with self.accepted():
                self.locator(f"#{button}").evaluate("button => { button.focus(); button.click() }")
        return self

    def submit(self, selector):
        with self.accepted():
            self.click(selector)
        return self

    def until_still(self):
        """Waits for the cards to land, and the guard against double clicks to lift."""
        while self.evaluate("document.getAnimations().some(each => each.playState === 'running')"):
            self.wait_for_timeout(30)
        return self

    def freeze(self):
        """Stops every animation's clock, on later pages too, so that none ends before a slow machine looks."""
        devtools = self.context.new_cdp_session(self.page)
        devtools.send("Animation.enable")
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        return self

    def seek(self, milliseconds):
        """Moves a frozen page to that moment, and lifts the guard against double clicks."""
        self.evaluate(SEEK, milliseconds)

    def cards_on_the_server(self, table="classic"):
        """Asks beside the page, so that it cannot collide with a navigation that is under way."""
        hand = self.request.get(f"{self.address}/play/{table}").text().partition('data-hand="player"')[2]
        return hand.count("data-card=")

    @property
    def my_cards(self):
        return self.locator("[data-hand=player] [data-card]")

    def centre(self, selector):
        box = self.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
