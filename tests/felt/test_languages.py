"""The felt and the coach are whole in another language."""

from random import Random

import pytest

from tests.games import DOUBLE_EXPOSURE, EUROPE, FREE_BET, random_play
from tests.pseudo import PSEUDO
from tests.simulation import simulate
from webapp.coach import display
from webapp.coach.rounds import replay
from webapp.coach.verdicts import regraded
from webapp.felt.scene import scene
from webapp.rules import CASINO, CLASSIC, Rules, usual_rules
from webapp.rules.sight import see
from webapp.text.i18n import speaking


def said_of(played):
    for decision in [regraded(each, move) for each in played.decisions for move in each.values]:
        verdict = display.verdict(decision, played.rules)
        yield from (verdict.heading, verdict.text, verdict.reason)
    for shown in map(scene, replay(played)):
        yield from (shown.news, shown.remark, *shown.printed, *[hand.badge + hand.totals for hand in shown.hands])


@pytest.mark.parametrize("rules", [CASINO, CLASSIC, EUROPE])
def test_no_verdict_or_announcement_keeps_an_english_word(rules):
    rounds = list(simulate("casino", rules, 100, Random(2), slips=0.3))
    english = {text for played in rounds for text in said_of(played)}
    with speaking(PSEUDO):
        translated = {text for played in rounds for text in said_of(played)}
    assert len(translated) == len(english)
    assert [text for text in translated if any(letter.isascii() and letter.isalpha() for letter in text)] == []


@pytest.mark.parametrize("rules", [usual_rules("spanish", redouble=True), FREE_BET, DOUBLE_EXPOSURE, Rules(charlie=5)])
def test_no_other_games_felt_keeps_an_english_word(rules):
    with speaking(PSEUDO):
        scenes = [scene(see(game)) for *_, game in random_play(rules, Random(3), bankroll=100_000)]
    said = [shown.news + shown.remark + "".join([hand.badge for hand in shown.hands]) for shown in scenes]
    said += [scenes[0].game.line, *scenes[0].game.explained]
    assert [text for text in said if any(letter.isascii() and letter.isalpha() for letter in text)] == []


def test_a_full_table_with_a_refused_bet_side_bets_and_a_split(sit):
    visitor = sit("casino", "9 8 T 6  9 8 T T  K 3 K", rules={"others": 2})
    visitor.is_bilingual = True
    assert visitor.play("deal", bet=0).alert
    visitor.play("deal split stand stand", bet=10, pairs=5, poker=5)
    assert "every hand wins" in visitor.text(".result")
