"""The daily challenge in a browser: its keys, its looks and its Copy button."""

import pytest

from tests.browser.chromium import expect
from tests.browser.test_looks import OUT_OF_PLACE, assert_accessible
from tests.daily.helpers import Clock, answers


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)


def assert_fits_and_reads(tab):
    for scheme in "light", "dark":
        tab.emulate_media(color_scheme=scheme)
        assert_accessible(tab)
    assert tab.evaluate("document.documentElement.scrollWidth") <= 320


def test_every_page_fits_a_small_phone_and_the_line_is_copied(open_tab, clock):
    tab = open_tab("/daily", size=(320, 568))
    assert_fits_and_reads(tab)
    tab.play("start").click("#show-rules")
    assert_accessible(tab)
    tab.keyboard.press("Escape")
    assert_accessible(tab)
    clock.wait(minutes=5)
    with tab.accepted():
        tab.keyboard.press("s")
    expect(tab.locator("#news")).to_contain_text("Hand 2 of 10. You have")
    for move in answers(wrong={3, 9})[1:]:
        assert tab.evaluate(OUT_OF_PLACE) == []
        tab.play(move)
    assert_fits_and_reads(tab)

    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.click("#copy")
    expect(tab.locator("#copied")).to_contain_text("Copied")
    assert tab.evaluate("navigator.clipboard.readText()") == tab.text_content("#share-line")

    # As on plain HTTP.
    tab.evaluate("""async () => {
        window.board = navigator.clipboard;
        await board.writeText("");
        Object.defineProperty(navigator, "clipboard", { value: undefined });
    }""")
    tab.click("#copy")
    assert tab.evaluate("board.readText()").strip() == tab.text_content("#share-line")


def test_a_double_click_answers_one_hand(open_tab, script):
    tab = open_tab("/daily", script=script).play("start").until_still()
    with tab.accepted():
        tab.mouse.dblclick(*tab.centre("#stand"))
    expect(tab.open("/daily").locator("h1")).to_contain_text("2 of 10")


def test_without_script_one_click_selects_the_line(open_tab):
    tab = open_tab("/daily", script=False).play(" ".join(["start", *answers()]))
    expect(tab.locator("#copy")).to_be_hidden()
    tab.click("#share-line")
    assert tab.evaluate("getSelection().toString()").strip() == tab.text_content("#share-line")


def test_the_first_page_already_has_the_readers_own_date(open_tab):
    tab = open_tab("/how-to-play")
    tab.context.clear_cookies()
    tab.context.new_cdp_session(tab.page).send("Emulation.setTimezoneOverride", {"timezoneId": "Asia/Tokyo"})
    expect(tab.open("/daily").locator(".next h2")).to_have_text("15 March 2027")
