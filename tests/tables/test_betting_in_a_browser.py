"""What the script does for bets that are laid but not yet dealt."""

from tests.browser.chromium import expect


def test_the_total_follows_chips_and_typing_and_no_chip_hides_a_caption(open_tab):
    tab = open_tab("/play/casino").until_still()
    tab.click("#chip-25")
    expect(tab.locator(".bet-total")).to_have_text("This deal 25")
    tab.fill("#bet2", "$1,000")
    tab.fill("#pairs", "5")
    expect(tab.locator(".bet-total")).to_have_text("This deal 1,035")
    caption, chip = (tab.locator(f".spot {part}").first.bounding_box() for part in (".caption", ".stack i"))
    assert caption["y"] + 2 >= chip["y"] + chip["height"]
    tab.fill("#bet2", "lots")
    expect(tab.locator(".bet-total")).to_be_hidden()


def test_bets_outlast_a_refused_start_over_and_the_count_and_enter_still_deals(open_tab):
    tab = open_tab("/settings", "K K Q 9 " * 3)
    tab.page.check("[value=asked]")
    tab.submit("[value=play]").open("/play/casino").play("deal stand deal stand").fill("#bet", "35")
    tab.evaluate("bankroll.value = 'lots'; document.getElementById('start-over').click()")
    expect(tab.locator("#bankroll")).to_be_focused()
    tab.keyboard.press("Escape")
    tab.fill("#count", "many")
    tab.press("#count", "Enter")
    expect(tab.locator("#count[aria-invalid]")).to_be_focused()
    tab.fill("#count", "")
    with tab.accepted():
        tab.press("#bet", "Enter")
    expect(tab.locator(".stake")).to_contain_text("35")
