from tests.tables.test_play import played, seated
from webapp.felt import feats
from webapp.player.feats import Recap
from webapp.rules import chips


def test_a_recap_sums_the_rounds_of_its_shoe():
    player, _ = played(seated(), "deal stand deal hit", "K 9 Q 9  K 6 Q 9 K", bet=20)
    recap = player.tables["casino"].recap
    assert recap[:4] == (2, 2, 1, chips(0))
    assert recap.cost == player.tables["casino"].decisions[0].price > 20


def test_praise_is_for_the_moves_whatever_was_won():
    lucky, unlucky = Recap(9, 12, 7, chips(500), 31.25), Recap(9, 12, 12, chips(-80))
    assert feats.recap_headline(lucky) == "Shoe over: 7 of 12 moves right."
    assert feats.recap_lesson(lucky).startswith("On average, your 5 mistakes cost 31.2 chips.")
    assert feats.recap_headline(unlucky) == "A perfect shoe: 12 moves right!"
    assert feats.recap_result(unlucky) == "You lost 80 in 9 rounds."
