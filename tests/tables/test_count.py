"""The count at the Casino table."""

TWO_ROUNDS = "K K Q 9 " * 3


def test_an_answer_does_not_outlast_its_shoe_or_its_system(sit):
    def answered():
        return sit("casino", TWO_ROUNDS).choose(count="asked").play_rounds(2).submit("#check", count=-6)

    assert "The running count is −6" in answered().text("#coach")
    assert "−6" not in answered().choose(system="zen").text()
    assert "−6" not in answered().open("/rules").submit("[name=decks]", decks=2).open("/play/casino").text()


def test_the_question_names_the_system_and_an_unbalanced_start(sit):
    visitor = sit("casino", TWO_ROUNDS).choose(count="asked", system="ko").play_rounds(2)
    assert visitor.text("label[for=count]") == "KO running count, from −20?"


def test_a_shoes_last_round_shows_its_final_count(sit):
    cards = "K K Q Q 9 9 8 8 J J T T 9 9 8 8 K K 7 7 Q Q 7 7 J J T T"
    visitor = sit("casino", cards, rules={"decks": 1, "split_hands": 2}).choose(count="shown")
    assert visitor.play_rounds(7).text(".count") == "Hi-Lo −16, then a new shoe"
    assert visitor.play("deal").text(".count").startswith("Hi-Lo −3,")
