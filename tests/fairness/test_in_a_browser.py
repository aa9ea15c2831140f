"""The phrases that the script draws, and its hold on the server's commitments."""

from dataclasses import replace

from tests.browser.chromium import expect
from webapp.player import shoes

STANDS = "K K Q 9"


def retired(tab, name):
    return tab.open("/fairness").locator("[data-seed]").evaluate_all(f"shoes => shoes.map(s => s.dataset.{name})")


def test_each_commitment_gets_a_phrase_of_its_own_if_there_is_script(open_tab, script):
    tab, promised = open_tab("/play/classic", STANDS, script), []
    for _ in range(2):
        promised.insert(0, tab.get_attribute("[data-commitment]", "data-commitment"))
        tab.play("deal stand")
    phrases = retired(tab, "phrase")
    assert [phrase[:8] for phrase in phrases] == [each[:8] * script for each in promised]
    assert len({phrase[8:] for phrase in phrases}) == 1 + script
    expect(tab.locator(".note-agrees:not([hidden])")).to_have_count(2 * script)
    expect(tab.locator(".note-differs:not([hidden])")).to_have_count(0)


def test_a_refused_deal_gains_the_server_no_second_phrase(open_tab):
    tab, sent = open_tab("/play/casino", STANDS), []
    tab.on("request", lambda request: request.method == "POST" and sent.append(request.post_data_json["drawn_phrase"]))
    tab.fill("#bet", "1")
    tab.press("#bet", "Enter")
    tab.wait_for_selector("[role=alert]")
    tab.fill("#bet", "10")
    tab.play("deal")
    assert len(sent) == 2 and sent[0] == sent[1]
    expect(tab.locator("[role=alert]")).to_have_count(0)


def test_a_server_that_swaps_its_seed_is_called_out(open_tab, monkeypatch):
    honest = shoes.freshly_shuffled
    monkeypatch.setattr(
        shoes, "freshly_shuffled", lambda state, *rest: honest(replace(state, next_seed="0" * 64), *rest)
    )
    tab = open_tab("/play/classic", STANDS).play("deal")
    expect(tab.locator("[role=alert]")).to_contain_text("changed the shuffle")
    expect(tab.play("stand").open("/fairness").locator(".note-differs")).to_be_visible()


def test_enter_in_the_phrase_saves_it_and_retires_nothing(open_tab):
    tab = open_tab("/play/casino", STANDS).play("deal stand").open("/fairness")
    for phrase in "first", "second":
        tab.fill("#phrase", phrase)
        with tab.accepted():
            tab.press("#phrase", "Enter")
    assert retired(tab, "seed") == [] and tab.input_value("#phrase") == "second"
