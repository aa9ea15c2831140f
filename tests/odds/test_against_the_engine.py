"""The real engine, played through every order of a small shoe, returns exactly the computed values."""

from dataclasses import replace

import pytest

from tests.games import EUROPE, position
from tests.odds.recursion import Recursion, draws
from webapp.odds.position import Position, analyse, before_the_peek, best_move
from webapp.rules import CLASSIC, FIRST_TO_21, Deck, EmptyDeck, Game, Rules, chips


def average(play, game, shoe):
    """The mean result over all orders of `shoe`. Orders that agree in every card used are played once."""
    try:
        return play(game, shoe)
    except EmptyDeck:
        longer = [
            (Deck(game.deck.order + bytes([card - 1]), game.deck.dealt), p, rest) for card, p, rest in draws(shoe)
        ]
        assert longer, "the shoe ran out"
        return sum(p * average(play, replace(game, deck=deck), rest) for deck, p, rest in longer)


def engine_value(where, first_move, next_move):
    def after(move):
        def play(game, shoe):
            game = game.play(move, chips(10) if move == "deal" and game.rules.betting else None)
            if game.phase == "over":
                point = {"win": 1, "push": 0, "lose": -1}
                return game.net.tenths / 100 if game.rules.betting else point[game.hands[0].outcome]
            if game.phase == "insurance":
                return average(after("decline"), game, shoe)
            return average(after(first_move if move in ("deal", "decline") else next_move(game)), game, shoe)

        return play

    first, second = where.hand.cards
    top = Deck(bytes([first.number, where.up - 1, second.number]))
    return average(after("deal"), Game(where.rules, top), where.unseen)


def hit_or_stand(where):
    def move(game):
        drawn = [card.points for card in game.hands[0].cards[2:]]
        unseen = tuple(count - drawn.count(value) for value, count in enumerate(where.unseen, 1))
        return best_move(analyse(Position(where.rules, game.hands[0], where.up, unseen)).values)

    return move


@pytest.mark.parametrize(
    "rules",
    [
        CLASSIC,
        FIRST_TO_21,
        Rules(soft17="hit"),
        Rules(peek=False),
        Rules(peek_ten=False),
        replace(EUROPE, obo=True, surrender=True, surrender_when="early"),
    ],
)
@pytest.mark.parametrize(("cards", "up"), [("7 4", "T"), ("A 5", "6"), ("9 3", "A")])
def test_hit_stand_double_and_surrender(rules, cards, up):
    where = position(rules, cards, up, (2, 1, 0, 1, 1, 0, 1, 0, 1, 4))
    analysis = analyse(where)
    for move, value in analysis.values.items():
        expected = before_the_peek(value, analysis.peeked, natural=False)
        assert engine_value(where, move, hit_or_stand(where)) == pytest.approx(expected, abs=1e-12), move


@pytest.mark.parametrize(
    ("rules", "pair", "up"),
    [
        (Rules(split_hands=2), 8, "T"),
        (Rules(split_hands=3), 8, "6"),
        (Rules(split_hands=3, peek=False), 8, "A"),
        (Rules(split_hands=4), 8, "7"),
        (Rules(resplit_aces=True, peek=False), 1, "T"),
        (replace(EUROPE, split_hands=2), 8, "T"),
        (replace(EUROPE, split_hands=3, obo=True), 8, "A"),
        (Rules(split_hands=2, peek_ten=False, obo=True, hit_split_aces=True), 1, "T"),
    ],
)
def test_split(rules, pair, up):
    where = position(rules, "A A" if pair == 1 else "8 8", up, (2, 0, 2, 0, 0, 0, 0, 3, 0, 9))
    recursion, analysis = Recursion(rules, where.up), analyse(where)

    def playing(resplit):
        def move(game):
            if resplit and "split" in game.legal_moves:
                return "split"
            points = sorted(card.points for card in game.hands[game.active].cards)
            return recursion.split_move(pair, tuple(points), where.unseen)

        return engine_value(where, "split", move)

    expected = before_the_peek(analysis.values["split"], analysis.peeked, natural=False)
    assert max(playing(True), playing(False)) == pytest.approx(expected, abs=1e-12)
