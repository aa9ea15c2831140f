"""The simulator and the trip planner answer as you type, and work by their buttons without script."""

import pytest

from tests.browser.chromium import expect
from tests.browser.test_looks import assert_accessible

SIMULATOR = "/simulator?indices=none&rounds=8m"


def opened(open_tab, path, **options):
    tab = open_tab(path, **options)
    expect(tab.locator("[data-news]")).to_be_visible()
    return tab


def test_a_changed_bet_changes_the_figures_and_the_link(open_tab, script):
    tab = opened(open_tab, SIMULATOR, script=script)
    win, field = tab.locator("[data-figure=win] td"), tab.get_by_label("The bet at +3")
    before = win.inner_text()
    field.fill("")
    field.press_sequentially("450")
    if not script:
        field.press("Enter")
    tab.wait_for_url("**3:450**")
    expect(win).not_to_have_text(before)
    if script:
        expect(field).to_be_focused()
        field.press("x")
        expect(tab.locator("[role=alert]")).to_contain_text("The bet at +3")
        field.press("Backspace")
        expect(tab.locator("[role=alert]")).to_have_count(0)
    tab.click("#save")
    expect(tab.locator("#saved")).to_contain_text("450 from +3")


def test_a_run_sharpens_in_place(open_tab):
    tab = opened(open_tab, "/simulator?indices=none&rounds=60m&seed=9")
    tab.fill("#hours", "33")
    expect(tab.locator("[data-rounds]")).to_have_attribute("data-rounds", "60000000")
    expect(tab.locator("#hours")).to_have_value("33")
    tab.wait_for_url("**hours=33**")


def test_a_trip_answers_as_you_type(open_tab):
    tab = opened(open_tab, "/trip")
    tab.fill("#bet", "25")
    expect(tab.locator("[data-loss]")).to_contain_text("$25 a hand for 8 hours costs $57")


def test_a_run_says_when_a_request_has_failed_and_then_goes_on(open_tab):
    tab = opened(open_tab, "/simulator?indices=none&rounds=1b&seed=8&bets=10")
    tab.route("**/simulator?*", lambda route: route.fulfill(body=""))
    expect(tab.locator("#stalled")).to_be_visible()
    expect(tab.locator("[data-running]")).to_be_hidden()
    tab.unroute("**/simulator?*")
    expect(tab.locator("[data-running]")).to_be_visible()
    expect(tab.locator("#stalled")).to_be_hidden()


@pytest.mark.parametrize("path", ["/trip?bankroll=500", SIMULATOR + "&versus=indices%3Dnone%26system%3Dko"])
def test_they_fit_a_phone_and_pass_axe(open_tab, path):
    tab = opened(open_tab, path, size=(320, 568))
    tab.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 320
    assert_accessible(tab)
