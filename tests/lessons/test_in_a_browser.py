"""The first lessons in a real browser."""

from tests.browser.chromium import expect
from tests.browser.test_looks import assert_accessible, assert_fits
from tests.browser.test_screens import faults
from webapp.features.lessons.lessons import LESSONS


def turn_to(tab, key):
    tab.until_still().click("[popovertarget=lessons] >> nth=0")
    return tab.submit(f"#lessons [value={key}]")


def test_the_lessons_lead_into_the_first_drill_and_the_felt_keeps_its_size(open_tab, script):
    tab = open_tab("/learn", script=script)
    heights = set()
    for lesson in LESSONS:
        for button in *lesson.moves, "next":
            heights.add(tab.locator(".felt").bounding_box()["height"])
            tab.play(button)
    assert len(heights) == 1
    tab.click("text=Start the drill")
    expect(tab.locator("h1")).to_contain_text("Hard totals")


def test_the_keys_play_a_lesson_and_its_moral_waits_for_the_cards(open_tab):
    tab = open_tab("/learn", motion="no-preference")
    for key, said in ("n", "Your king and 9 make 19"), ("h", "Try again."), ("s", "You win 10. Right."):
        tab.keyboard.press(key)
        expect(tab.locator("#news")).to_contain_text(said)
    expect(tab.locator(".teaching.appear")).to_have_count(1)
    expect(tab.locator("#next")).to_be_focused()


def test_the_fullest_moments_fit_every_screen(open_tab):
    tab = open_tab("/learn")
    assert faults(tab) == {}
    for key, moves in ("up-card", "hit"), ("split", "split hit"), ("insurance", ""):
        assert faults(turn_to(tab, key).play(moves)) == {}, key


def test_a_mistake_the_list_and_the_end_are_accessible(open_tab):
    tab = open_tab("/learn").play("deal hit")
    assert_fits(tab)
    tab.play("stand").until_still().click("[popovertarget=lessons] >> nth=0")
    assert_accessible(tab)
    tab.click("#lessons [value=end]")
    tab.wait_for_selector(".page")
    assert_accessible(tab)
    tab.set_viewport_size({"width": 320, "height": 568})
    for path in "/learn", "/how-to-play":
        assert tab.open(path).evaluate("document.documentElement.scrollWidth") <= 320
