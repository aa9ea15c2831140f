"""Retake the manual's pictures: uv run --group ci --with pillow python -m tests.browser.screenshots"""

import tempfile

from playwright.sync_api import sync_playwright

from tests.browser.chromium import Tab, launch, serving
from tests.browser.film import Film
from tests.processes import ROOT
from tests.simulation import add_history
from webapp import create_app
from webapp.rules import CASINO

IMAGES = ROOT / "docs" / "images"


def main(folder, browser):
    app = create_app({"DATABASE_URL": f"sqlite:///{folder}/pictures.db"})
    with serving(app) as address:

        def casino(cards, width, height, motion="reduce"):
            app.config["STACKED_CARDS"] = cards
            viewport = {"width": width, "height": height}
            page = browser.new_page(viewport=viewport, reduced_motion=motion, color_scheme="dark")
            return Tab(page, address).open("/play/casino")

        def picture(tab, name):
            tab.evaluate("document.activeElement.blur()")
            tab.screenshot(path=IMAGES / f"{name}.png")

        film = Film(casino("6S 6H 5D QC KH 9S", 960, 680, motion="no-preference"))
        for chip in 25, 25, 5:
            film.tab.evaluate(f"document.getElementById('chip-{chip}').click()")
            film.shoot(pause=400)
        for move, pause in ("deal", 900), ("double", 2500):
            film.tab.play(move)
            film.shoot(pause)
        film.save(IMAGES / "round.webp")

        tab = casino("QH 7S 6C 9D KS", 1280, 720).play("deal stand")
        picture(casino("8S 6H 8D TC 8C 3H KD JS", 360, 640).play("deal split split double"), "phone")

        add_history(app, "casino", CASINO, 400, slips=0.1)
        for name in "stats", "strategy", "train", "trip", "simulator":
            tab.open(f"/{name}").wait_for_selector("main:not(:has([data-progress], [data-running]))")
            picture(tab, name)


with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, sync_playwright() as playwright:
    main(folder, launch(playwright))
