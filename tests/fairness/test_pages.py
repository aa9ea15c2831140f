import hashlib
import json
import re
import shlex

import pytest

from tests.visitor import Visitor, on_both_databases
from webapp.cli import main


def set_phrase(visitor, phrase):
    return visitor.open("/fairness").submit("[name=phrase]", phrase=phrase)


@pytest.mark.parametrize("table", ["classic", "first-to-21", "casino"])
def test_the_cards_dealt_are_those_that_were_committed_to(sit, capsys, table):
    phrase = "-\"'><b>é  運"
    visitor = sit(table)
    promised = visitor.data("commitment")
    set_phrase(visitor, f"  {phrase} ").open(f"/play/{table}").play_rounds(1)
    mine, dealers = visitor.cards("player").split(), visitor.cards("dealer").split()
    dealt = " ".join([mine[0], dealers[0], mine[1], *dealers[1:]])
    visitor.open("/fairness")
    if table == "casino":
        assert visitor.data("seed") is None
        visitor.submit("[value=retire]")

    assert hashlib.sha256(visitor.data("seed").encode()).hexdigest() == promised == visitor.data("commitment")
    assert (visitor.data("phrase"), visitor.text(".beside dd:not(:has(span))")) == (phrase, dealt)
    assert visitor.text("[data-seed] summary .tag") == "Matches its seed"
    assert "could not choose the order either" in visitor.text("[data-seed]")
    unix, windows = (shlex.split(command.text)[1:] for command in visitor.soup.select("[data-seed] pre"))
    for command in unix, windows:
        assert main(command) == 0
        assert f"OK: it matches.\nOrder:\n{dealt}" in capsys.readouterr().out
    assert re.fullmatch("[A-Za-z0-9 =-]+", " ".join(windows))


def test_a_spanish_shoe_is_proved_over_decks_without_tens_after_the_game_has_changed(sit, capsys, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: ("0123456789abcdef" * 4)[: 2 * size])
    visitor = set_phrase(sit("casino", rules={"game": "spanish"}), "good luck").open("/play/casino").play_rounds(1)
    visitor.is_bilingual = True
    visitor.open("/rules").submit("[name=decks]", game="blackjack").open("/fairness")
    assert visitor.text("[data-seed] summary").startswith("Spanish 21, 4 cards dealt Matches its seed")
    assert visitor.data("game") == "spanish" and "48 cards to a deck (left out: every 10)" in visitor.text()
    command = shlex.split(visitor.soup.select_one("[data-seed] pre").text)[1:]
    assert main(command) == 0
    order = capsys.readouterr().out.partition("OK: it matches.\nOrder:\n")[2]
    assert order.startswith("3S KH KH KD JS 7S 6S 4C KC 8D") and len(order.split()) == 288 and "T" not in order
    for game, cause in ("blackjack", "the decks and the game"), ("pontoon", "game must be 'blackjack' or 'spanish'"):
        assert main([*command, "--game", game]) == 1
        assert cause in capsys.readouterr().err


def test_the_command_on_the_page_fails_with_another_phrase(sit, capsys, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "5a" * size)
    visitor = set_phrase(sit("classic"), "good  luck").open("/play/classic").play_rounds(1).open("/fairness")
    (command,) = (each.text for each in visitor.soup.select("[data-seed] pre"))
    assert main(shlex.split(command)[1:]) == 0
    assert main(shlex.split(command.replace("good  luck", "good luck"))[1:]) == 1
    assert "MISMATCH: card" in capsys.readouterr().err
    assert visitor.soup.select_one(".verbatim").text == "good  luck"


@on_both_databases
@pytest.mark.parametrize("between", ["beta", ""])
def test_a_phrase_that_the_server_has_ever_seen_proves_nothing_more(sit, between):
    visitor = sit("classic")
    for phrase in "unplayed", "alpha", between, "alpha", "unplayed", "gamma":
        set_phrase(visitor, phrase)
        if phrase != "unplayed" or visitor.soup.select("[data-seed]"):
            visitor.open("/play/classic").play_rounds(1)
    shoes = reversed(visitor.open("/fairness").soup.select("[data-seed]"))
    assert ["order either" in shoe.text for shoe in shoes] == [True, bool(between), False, False, True]
    assert "has seen your saved phrase" in set_phrase(visitor, "alpha").text()


def test_saving_offers_to_retire_the_shoe_in_play_and_clearing_says_so(sit):
    visitor = set_phrase(sit("casino", "K K Q 9").play_rounds(1), "mine")
    assert visitor.soup.select(".notice + .panel [value=retire]")
    assert "shuffled before" not in visitor.submit("[value=retire]").text()
    assert "cleared" in set_phrase(visitor, " ").text(".notice")


def test_a_shoe_that_its_seed_does_not_give_is_called_out(sit):
    visitor = sit("classic").play_rounds(1)
    shoe = json.loads(visitor.sql("SELECT data FROM shoes")[0].data)
    first, second, *rest = shoe["dealt"].split()
    visitor.sql(
        "UPDATE shoes SET data = :data", data=json.dumps(shoe | {"dealt": " ".join([second, first, *rest])}).encode()
    )
    assert visitor.open("/fairness").text("[data-seed] summary .tag") == "Does not match"
    assert "did not change" not in visitor.text("[data-seed]")


def test_a_phrase_proves_more_only_for_a_commitment_that_came_before_it(sit):
    visitor = sit("classic").play_rounds(1)
    set_phrase(visitor, "mine").open("/play/classic").play_rounds(2)
    set_phrase(visitor, "mine").open("/play/classic").play_rounds(1)
    shoes = visitor.open("/fairness").soup.select("[data-seed]")
    assert ["order either" in shoe.text for shoe in shoes] == [False, False, True, False]


def test_neither_phrase_nor_rules_replace_the_next_seed(sit):
    visitor = sit("casino")
    promised = visitor.data("commitment")
    set_phrase(visitor, "new").open("/rules").submit("[name=decks]", decks=1)
    assert visitor.open("/play/casino").data("commitment") == promised
    assert visitor.play("deal").data("commitment") == promised


def test_a_shoe_is_retired_at_the_cut_card(sit):
    visitor = sit(
        "casino", "K K Q Q 9 9 8 8 J J T T 9 9 8 8 K K 7 7 Q Q 7 7 J J T T", rules={"decks": 1, "split_hands": 2}
    )
    assert visitor.play_rounds(6).text(".shoe") == "28 left"
    assert visitor.play_rounds(1).text(".shoe") == "52 left Shuffle next"
    assert "claims no fairness" in visitor.open("/fairness").text("[data-seed]")


def test_a_shoe_cannot_be_retired_mid_round(sit):
    visitor = sit("casino", "K K Q 9").play("deal").open("/fairness").submit("[name=phrase]", do="retire")
    assert "Finish the round" in visitor.alert
    assert (visitor.status, visitor.data("seed")) == (409, None)


@pytest.mark.parametrize(("phrase", "cause"), [("運" * 201, "limit is 200"), ("a\tb", "control characters")])
def test_a_bad_phrase_is_refused_and_kept(sit, phrase, cause):
    visitor = set_phrase(sit("classic"), phrase)
    assert cause in visitor.alert and visitor.form("[name=phrase]")[1]["phrase"] == phrase
    assert set_phrase(visitor, "😀" * 200).status == 200


def test_shoes_are_paged_and_private(sit):
    visitor = sit("classic")
    visitor.validate, first = False, visitor.data("commitment")
    assert len(visitor.play_rounds(11).open("/fairness").soup.select("[data-seed]")) == 10
    assert visitor.follow("Older").data("commitment") == first
    assert Visitor(visitor.target).open("/").open(f"/fairness/{first}").status == 404


def drawn_for(page):
    return f"{page.data('next-commitment')[:8]}-{'5a' * 12}"


@pytest.mark.parametrize("table", ["classic", "first-to-21", "casino"])
def test_a_drawn_phrase_shuffles_one_shoe_and_is_kept_nowhere_else(sit, table):
    visitor = sit(table)
    promised, phrase = visitor.data("commitment"), drawn_for(visitor)
    visitor.play_rounds(1, drawn_phrase=phrase).open("/fairness")
    assert "changed your phrase" not in visitor.text()
    if table == "casino":
        visitor.submit("[value=retire]")
    assert (visitor.data("commitment"), visitor.data("phrase")) == (promised, phrase)
    assert visitor.text("[data-seed] summary .tag") == "Matches its seed"
    assert "Your browser drew the phrase" in visitor.text("[data-seed]")
    assert visitor.sql("SELECT * FROM phrases") == []
    assert phrase.encode() not in visitor.sql("SELECT data FROM players")[0].data


def test_a_phrase_drawn_for_another_commitment_is_refused(sit):
    visitor = sit("classic")
    earlier = drawn_for(visitor)
    before = visitor.play_rounds(1).state
    assert (visitor.play("deal", drawn_phrase=earlier).status, visitor.state) == (409, before)


def test_the_players_own_phrase_outranks_a_drawn_one(sit):
    visitor = sit("classic", "K K Q 9")
    deal = visitor.move_form("deal", drawn_phrase=drawn_for(visitor))
    assert set_phrase(visitor, "mine").post(*deal).play("stand").data("next-commitment") is None
    assert visitor.open("/fairness").data("phrase") == "mine"


def test_a_phrase_is_asked_for_whenever_a_deal_to_more_boxes_would_shuffle(sit):
    visitor, shuffles = sit("casino", rules={"decks": 1}), 0
    for boxes in [1, 1, 1, 3] * 3:
        in_play, sealed = visitor.data("commitment"), visitor.data("next-commitment")
        drawn = sealed and drawn_for(visitor)
        visitor.play_rounds(1, bet=5, bet2=5 * (boxes > 1), bet3=5 * (boxes > 1), drawn_phrase=drawn or "")
        shuffles += visitor.data("commitment") != in_play
    shoes = visitor.open("/fairness").soup.select("[data-seed]")
    assert shuffles and shoes and all("Your browser drew" in shoe.text for shoe in shoes)


def test_a_phrase_from_a_page_that_never_showed_the_commitment_claims_no_more(sit):
    visitor = sit("classic").open("/fairness")
    stale = visitor.form("[name=phrase]", phrase="mine")
    visitor.open("/play/classic").play_rounds(1).post(*stale).open("/play/classic").play_rounds(1)
    assert visitor.open("/fairness").data("phrase") == "mine"
    assert "order either" not in visitor.text("[data-seed]")


def test_retiring_saves_the_phrase_that_was_typed(sit):
    visitor = sit("casino", "K K Q 9").play_rounds(1).open("/fairness").submit("[value=retire]", phrase="mine")
    assert visitor.data("seed") and "phrase is saved" in visitor.text(".notice")
    assert visitor.open("/fairness").form("[name=phrase]")[1]["phrase"] == "mine"


def test_a_stale_page_retires_no_later_shoe_and_keeps_its_phrase(sit):
    visitor = sit("casino", "K K Q 9").play_rounds(1).open("/fairness")
    stale = visitor.form("[value=retire]", phrase="mine")
    visitor.open("/rules").submit("[name=decks]", decks=2).open("/play/casino").play_rounds(1).post(*stale)
    assert (visitor.status, len(visitor.soup.select("[data-seed]"))) == (409, 1)
    assert visitor.form("[name=phrase]")[1]["phrase"] == "mine"


def test_the_proofs_are_whole_in_another_language(sit):
    visitor = sit("casino").play_rounds(1)
    in_play = visitor.data("commitment")
    visitor.is_bilingual = True
    set_phrase(visitor.open(f"/fairness/{in_play}"), "don't").submit("[value=retire]").open(f"/fairness/{in_play}")
    assert set_phrase(visitor, "x" * 201).status == 400
