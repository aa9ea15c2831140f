"""The rules keep their English, and a page shows the same sentence in the player's language."""

import pickle
from dataclasses import replace

import pytest

from tests.games import casino, position
from tests.pseudo import PSEUDO, circled
from webapp.odds.position import analyse
from webapp.rules import CASINO, CLASSIC, BlackjackError, Deck, Game, Move, chips
from webapp.rules.seating import Seating
from webapp.text.i18n import speaking
from webapp.text.refusals import cause, translated


def error_of(attempt):
    with pytest.raises(BlackjackError) as raised:
        attempt()
    return raised.value


def test_every_illegal_move_in_every_phase_has_a_whole_sentence():
    games = [
        Game(CASINO, bankroll=chips(4)),
        casino("8 A 8 9"),
        casino("8 6 8 9").stand(),
        casino("2 6 3 9 4").hit(),
        replace(casino("8 6 8 9"), bankroll=chips(1)),
        Game(CLASSIC, Deck().stack("8 6 8 9")).deal(),
    ]
    refusals = [game.objection(move) for game in games for move in Move if move not in game.legal_moves]
    assert {"You cannot hit now: the round is over.", "Not enough chips to split."} < set(refusals)
    assert list(map(translated, refusals)) == refusals
    with speaking(PSEUDO):
        assert list(map(translated, refusals)) == list(map(circled, refusals))


@pytest.mark.parametrize(
    ("attempt", "english"),
    [
        (Game().hit, "You cannot hit now: no hand has been dealt."),
        (lambda: Game(CASINO).deal(chips(501)), "The maximum bet is 500 chips."),
        (lambda: Game(CASINO, seating=Seating(0, chips(1), chips(1))).deal(chips(2)), "The maximum bet is 1 chip."),
        (lambda: Game(CASINO, bankroll=chips("7.5")).deal(chips(9)), "You cannot bet 9: you have only 7.5 chips."),
        (lambda: Game(CASINO).deal(chips("7.5")), "Bets are whole chips, and 7.5 is not."),
        (lambda: Deck().stack("1"), "“1” is not a card. Use A, 2 to 10, J, Q or K."),
    ],
)
def test_an_error_is_translated_only_for_a_page(attempt, english):
    with speaking(PSEUDO):
        error = pickle.loads(pickle.dumps(error_of(attempt)))
        assert (str(error), cause(error)) == (english, circled(english))
    assert cause(error) == english


def test_an_impossible_position_is_translated():
    error = error_of(lambda: analyse(position(CASINO, "TT5", "6")))
    with speaking(PSEUDO):
        assert cause(error) == circled("That hand is bust with 25, so it has no move left.")
