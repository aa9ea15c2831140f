"""The guide, its quiz and the pocket card, on a small screen and on paper."""

import pytest

from tests.browser.chromium import expect
from tests.browser.test_looks import assert_accessible
from webapp.features.guide.quiz import PAIRS

NARROW = 320, 640
PIXELS_A_MILLIMETRE = 96 / 25.4
WORDIEST = (
    "decks=1&soft17=stand&das=no&penetration=0&resplit_aces=yes&hit_split_aces=yes"
    "&hole_card=no&peek=no&obo=yes&surrender_when=early-10"
)
SPILLING = """() => [...document.querySelectorAll(".pocket-face, .pocket-face > *")]
    .filter(each => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1)
    .map(each => each.outerHTML.slice(0, 60))"""


def assert_fits_and_is_accessible(tab):
    assert tab.evaluate("document.documentElement.scrollWidth") <= NARROW[0]
    assert_accessible(tab)


def test_the_guide_and_the_quiz_fit_and_work_by_keyboard(open_tab):
    tab = open_tab("/real-casino", size=NARROW)
    assert_fits_and_is_accessible(tab)
    assert_fits_and_is_accessible(tab.open("/real-casino/quiz"))
    for number in range(len(PAIRS)):
        tab.press("[name=choice][value=b]", "Enter")
        tab.wait_for_selector("[data-verdict]")
        if number == 0:
            tab.wait_for_load_state()
            assert_fits_and_is_accessible(tab)
        tab.press("[data-verdict] .primary", "Enter")
    tab.wait_for_selector("[data-score]")
    tab.wait_for_load_state()
    assert_fits_and_is_accessible(tab)


@pytest.mark.parametrize(
    "query", ["", "rules=1D+H17", WORDIEST, "game=spanish"], ids=["usual", "one deck", "wordiest", "two cards"]
)
def test_the_card_prints_at_the_size_of_a_bank_card(open_tab, query):
    tab = open_tab(f"/pocket-card?{query}", size=NARROW)
    assert tab.evaluate(SPILLING) == []
    if not query:
        assert_fits_and_is_accessible(tab)
    tab.set_viewport_size({"width": 720, "height": 1000})
    tab.emulate_media(media="print")
    front, back = (tab.locator(face).bounding_box() for face in ("#front", "#back"))
    for face in front, back:
        size = face["width"] / PIXELS_A_MILLIMETRE, face["height"] / PIXELS_A_MILLIMETRE
        assert size == pytest.approx((54, 85.6), abs=0.05)
    assert (back["x"], back["y"]) == pytest.approx((front["x"] + front["width"], front["y"]), abs=0.1)
    assert tab.evaluate(SPILLING) == []
    assert tab.pdf(format="Letter").count(b"/Type /Page\n") == 1


def test_print_is_a_button_with_script_and_a_sentence_without(open_tab, script):
    tab = open_tab("/pocket-card", script=script)
    expect(tab.locator("#print")).to_be_visible(visible=script)
    expect(tab.locator("#how-to-print")).to_be_visible(visible=not script)
    if script:
        tab.evaluate("() => { window.print = () => { document.title = 'printed' } }")
        tab.click("#print")
        assert tab.title() == "printed"
