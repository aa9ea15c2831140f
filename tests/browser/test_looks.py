"""Every phase and page fits its screen, and passes axe."""

import pytest

from tests.optional import optional
from tests.simulation import add_history
from webapp.rules import CLASSIC

SIZES = pytest.mark.parametrize("size", [(360, 640), (1280, 720)], ids=["phone", "desktop"])
GAMES = {
    "twelve cards": ("classic", "2 K 2 Q 2 2 3 3 3 A A A A 4", "deal hint" + " hit" * 10),
    "four hands": (
        "casino",
        "8 A 8 6 8 8 3 9 2 2 A 4 K 5",
        "deal insure split split split double hit hit hit stand stand stand",
    ),
    "a win": ("first-to-21", "A 9 K 9", "deal"),
}
OUT_OF_PLACE = """() => {
    const felt = document.querySelector(".felt").getBoundingClientRect();
    const outside = (box, bounds) =>
        box.left < bounds.left || box.right > bounds.right || box.top < bounds.top || box.bottom > bounds.bottom;
    return [
        ...[...document.querySelectorAll(".hand .card, .tags > *, .spread li")]
            .filter(each => each.checkVisibility())
            .filter(each => outside(each.getBoundingClientRect(), felt)),
        ...[document.documentElement, ...document.querySelectorAll("#controls button, .result, .remark, .bar")]
            .filter(each => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 2),
    ].map(each => each.outerHTML.slice(0, 100));
}"""


def assert_accessible(tab):
    found = optional("axe_playwright_python.sync_playwright").Axe().run(tab.page).response["violations"]
    assert [(tab.url, each["id"], each["nodes"][0]["html"]) for each in found] == []


def assert_fits(tab):
    """The markup is the same at every size and axe is slow, so it runs at a phone's only."""
    assert tab.evaluate(OUT_OF_PLACE) == []
    if tab.viewport_size["width"] == 360:
        assert_accessible(tab)


@SIZES
@pytest.mark.parametrize("game", GAMES)
def test_every_phase_fits_and_the_buttons_stay_put(open_tab, game, size):
    table, cards, moves = GAMES[game]
    tab = open_tab(f"/play/{table}", cards, size=size)
    places = set()
    assert_fits(tab)
    for move in moves.split():
        assert_fits(tab.play(move))
        if tab.locator("#hit").count():
            places.add((tab.centre("#hit"), tab.centre("#stand")))
    assert len(places) <= 1


@SIZES
def test_three_boxes_with_splits_fit_beside_four_others(open_tab, size):
    seats = "T T 8 9 7 T T"
    tab = open_tab("/rules", f"{seats} 6 {seats} T 8 3 2 4 5 9 9 2 K", size=size)
    tab.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    tab.select_option("[name=others]", "4")
    tab.submit("[value=play] >> nth=0").open("/play/casino")
    for spot in "bet", "bet2", "bet3", "pairs", "poker":
        tab.fill(f"#{spot}", "10")
    for move in ["deal", "split", "split", *["stand"] * 3, "split", "stand", "stand", "split", "stand", "stand"]:
        assert tab.play(move).evaluate(OUT_OF_PLACE) == []
    assert tab.locator("[data-hand=player]").count() == 7
    assert_fits(tab)


@SIZES
def test_refusals_counts_and_an_empty_purse_fit(open_tab, size):
    tab = open_tab("/settings", "K K 8 9 K K 8 9", size=size, STARTING_CHIPS=20)
    tab.page.check("[value=asked]")
    tab.click("button.primary")
    tab.wait_for_selector(".notice")
    tab.open("/play/casino").fill("#bet", "lots")
    tab.press("#bet", "Enter")
    tab.wait_for_selector("[role=alert]")
    assert_fits(tab)
    tab.fill("#bet", "10")
    assert_fits(tab.play("deal stand deal stand"))
    tab.fill("#count", "-4")
    assert_fits(tab.play("check"))
    assert_fits(tab.play("buy-in"))
    if size[0] == 360:
        tab.click("[popovertarget=tables]")
    assert_accessible(tab)


@SIZES
def test_drills_and_replays_fit(open_tab, size):
    tab = open_tab("/play/casino", "8 T 8 9 8 3 K 9", size=size).play("deal split stand stand")
    for path in "/history/1/2", "/history/1/4", "/history/1/2/again?answer=stand":
        assert_fits(tab.open(path))
    for drill, answer in ("hard", "hit"), ("running", "check"), ("true", "check"), ("indices", ""):
        tab.open("/train").click(f"#{drill} button")
        tab.wait_for_selector("#stage")
        assert_fits(tab)
        if answer == "check":
            tab.fill("#count", "1")
        assert_fits(tab.play(answer))
        if answer:
            tab.play("finish")
    tab.open("/train").click("#hard button")
    tab.wait_for_selector("#stage")
    assert_accessible(tab.play("hit finish"))


@SIZES
def test_every_other_page_is_accessible_and_needs_no_sideways_scrolling(open_tab, size):
    tab = open_tab("/play/classic", size=size)
    add_history(tab.play("deal stand").app, "classic", CLASSIC, 40)
    pages = "how-to-play rules settings fairness history stats stats?table=casino data data/delete train train/counting"
    for path in *pages.split(), "strategy?system=hi-lo", "calculator", "calculator?player=88&dealer=A", "nowhere":
        tab.open(f"/{path}").evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert tab.evaluate("document.documentElement.scrollWidth") <= size[0], path
        if size[0] == 360 or path == "train":
            assert_accessible(tab)


def test_the_chart_prints_on_one_page(open_tab):
    assert open_tab("/strategy").pdf(format="A4").count(b"/Type /Page\n") == 1


def test_a_costly_trip_needs_no_sideways_scrolling(open_tab):
    tab = open_tab("/trip?bet=500&hours=40", size=(320, 568))
    tab.wait_for_selector("[data-loss]")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 320
