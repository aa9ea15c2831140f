import time

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import Tab

LOW = "2 T 2 9 2 2 3 3 3 A A A A 4"


def cards_after_reload(tab):
    tab.wait_for_timeout(400)
    tab.reload()
    return tab.my_cards.count()


def test_a_casino_round_by_mouse(visit, script):
    tab = visit("/play/casino", "6 5 5 T 9 K", script, motion="no-preference")
    tab.click("[data-chip='25']")
    expect(tab.locator("#bet")).to_have_value("25")
    tab.get_by_role("button", name="Deal").click()
    tab.get_by_role("button", name="Double").click()
    expect(tab.locator(".result")).to_have_text("Dealer busts with 25. You win 50.")
    tab.get_by_role("button", name="Start over").click()
    tab.get_by_role("button", name="Yes, start over").click()
    expect(tab.locator("[data-bankroll]")).to_have_attribute("data-bankroll", "1000")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_double_click_makes_one_move_even_if_it_lands_on_the_next_page(visit, script, motion):
    tab = visit("/play/classic", LOW, script, motion=motion).play("deal")
    cards, drawn = 2, []
    for gap in 0, 30, 60, 100, 150:
        tab.wait_for_timeout(400)
        point, began = tab.centre("#hit"), time.monotonic()
        tab.mouse.click(*point)
        tab.wait_for_timeout(gap)
        tab.mouse.click(*point)
        # On a busy machine the clicks may fall too far apart to be a double click.
        was_double = time.monotonic() - began < 0.3
        before, cards = cards, cards_after_reload(tab)
        drawn += [cards - before] * was_double
    assert set(drawn) == {1}


def test_a_held_key_makes_one_move(visit, script):
    tab = visit("/play/classic", LOW, script).play("deal")
    for cards, key in enumerate(["Enter", "h"] if script else ["Enter"], start=3):
        tab.focus("#hit")
        for _ in range(6):
            tab.keyboard.down(key)
            tab.wait_for_timeout(80)
        tab.keyboard.up(key)
        assert cards_after_reload(tab) == cards


def test_back_and_reload_show_the_current_hand(visit, script):
    tab = visit("/play/classic", LOW, script).play("deal hit")
    tab.click(".tabs a:last-child")
    tab.wait_for_url("**/casino")
    other = Tab(tab.context.new_page(), tab.address).open("/play/classic")
    other.play("hit")
    for _ in range(1 if script else 3):
        tab.go_back(wait_until="commit")
        expect(tab.my_cards).to_have_count(4)
    assert cards_after_reload(tab) == 4


def test_a_stale_tab_is_told_and_can_carry_on(visit, script):
    tab = visit("/play/classic", LOW, script).play("deal")
    Tab(tab.context.new_page(), tab.address).open("/play/classic").play("hit")
    tab.bring_to_front()
    tab.click("#stand")
    expect(tab.get_by_role("alert")).to_contain_text("out of date")
    expect(tab.play("hit").my_cards).to_have_count(4)


def test_keys_move_without_a_page_load_and_each_card_is_announced(visit):
    tab = visit("/play/classic", "2S 9H 4D 8C QS")
    tab.evaluate("window.liveRegion = document.getElementById('news')")
    expect(tab.locator("#deal kbd")).to_be_visible()
    for key, heard in ("n", "2 of Spades"), ("?", "Hit"), ("H", "You draw Queen of Spades: 16."), ("s", "You lose."):
        with tab.accepted():
            tab.keyboard.press(key)
        assert heard in tab.evaluate("liveRegion.isConnected && liveRegion.textContent")


def test_the_focus_follows_the_game(visit):
    tab = visit("/play/classic", LOW).play("deal")
    expect(tab.locator("#hit")).to_be_focused()
    expect(tab.play("stand").locator("#deal")).to_be_focused()


def test_keys_can_be_turned_off_and_are_not_shown_without_script(visit):
    expect(visit("/play/classic", script=False).locator("#deal kbd")).to_be_hidden()
    tab = visit("/settings")
    tab.page.check("[name=shortcuts][value=off]")
    tab.click("button.primary")
    tab.wait_for_selector(".notice")
    tab.open("/play/classic").keyboard.press("n")
    assert cards_after_reload(tab) == 0


def test_a_lost_connection_is_explained_and_the_move_can_be_made_again(visit):
    tab = visit("/play/classic", LOW).play("deal")
    tab.context.set_offline(True)
    tab.keyboard.press("h")
    expect(tab.get_by_role("alert")).to_contain_text("Your hand is safe")
    tab.context.set_offline(False)
    expect(tab.play("hit").my_cards).to_have_count(3)


def test_the_first_load_takes_five_requests_and_the_next_takes_one(visit):
    tab = visit("/play/casino", LOW)
    assert len([url for url in tab.requests if url.startswith("http")]) <= 5
    tab.play("deal").open("/play/casino")
    assert set(tab.evaluate("performance.getEntriesByType('resource').map(each => each.transferSize)")) == {0}


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_is_honoured(visit, motion, moves):
    card = visit("/play/classic", LOW, motion=motion).play("deal").locator(".cards li").first
    assert (card.evaluate("card => getComputedStyle(card).animationName") != "none") is moves


def test_the_running_count_keeps_its_pace_and_can_be_answered(visit, script):
    tab = visit("/train/counting", script=script)
    tab.select_option("#pace", "500")
    tab.select_option("#group", "4")
    tab.click("#running button")
    seek = "(reel, time) => { const [run] = reel.getAnimations(); run.pause(); run.currentTime = time }"
    for milliseconds, frame in (0, 0), (1750, 1), (2250, 2), (4250, 6), (9000, 7):
        tab.locator(".reel").evaluate(seek, milliseconds)
        box = tab.locator(".reel li").nth(frame).bounding_box()
        assert box["x"] + box["width"] / 2 == pytest.approx(180, abs=1)
    tab.fill("#count", "+99")
    tab.press("#count", "Enter")
    expect(tab.locator("[data-verdict]")).to_contain_text("The count is")


def test_a_sitting_and_a_replay(visit, script):
    tab = visit("/play/casino", "T 7 6 K", script).play("deal stand").open("/history/1")
    tab.click("#next")
    expect(tab.locator(".result")).to_be_visible()
    tab.open("/history/1/1/again").click("#hit")
    expect(tab.locator("[data-verdict]")).to_contain_text("Correct")
    tab.open("/train").click(".next button")
    tab.play("hit next")
    expect(tab.locator("h1")).to_have_text("My mistakes: 1 of 1 right")
