"""The test-out in a real browser."""

from dataclasses import replace

from tests.browser.chromium import expect
from tests.browser.test_looks import assert_accessible, assert_fits
from tests.exam.candidates import SlipsOnce, steps
from tests.exam.pages import store, stored
from webapp.features.exam.model.terms import Part


def skip_to(tab, is_there):
    exams = stored(tab.app)
    exam = next(exam for exam in steps(SlipsOnce(exams.under_way.terms), "browser") if is_there(exam))
    store(tab.app, replace(exams, under_way=exam))
    return tab.open("/test-out/table")


def test_every_page_fits_and_passes_axe(open_tab):
    tab = open_tab("/test-out")
    assert_accessible(tab)
    assert_fits(tab.submit("#counter"))
    assert_fits(skip_to(tab, lambda exam: exam.question is Part.RUNNING))
    assert_accessible(skip_to(tab, lambda exam: exam.is_over).play("finish"))
    tab.click("text=You gave a running count")
    expect(tab.locator("text=Count it again")).to_be_visible()
    assert_fits(tab)


def test_the_counts_are_given_by_keyboard_once_the_cards_have_landed(open_tab):
    tab = open_tab("/test-out", size=(1280, 720), motion="no-preference").submit("#counter")
    skip_to(tab, lambda exam: exam.question is Part.RUNNING).until_still()
    for count in "-3", "1½":
        expect(tab.locator("#count")).to_be_focused()
        with tab.accepted():
            tab.keyboard.type(count)
            tab.wait_for_timeout(600)
            tab.keyboard.press("Enter")
    expect(tab.locator("#deal")).to_be_focused()
    assert stored(tab.app).under_way.asked[Part.TRUE] == 1
