"""In every game, the real engine, played through every order of a small shoe, returns exactly the computed values."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from tests.games import DOUBLE_EXPOSURE, EUROPE, FREE_BET, SPANISH, hand, variant_rules
from webapp.odds.position import Position, against_a_natural, analyse, best_move
from webapp.odds.shapes import values_of
from webapp.rules import CLASSIC, FIRST_TO_21, Deck, EmptyDeck, Game, Hand, Rules, chips
from webapp.rules.cards import CARDS

SPANISH_IN_EUROPE = replace(SPANISH, peek=False, hole_card=False, obo=True, redouble=True)


class Deal:
    """Two cards against the dealer's, with the rest of a small shoe."""

    def __init__(self, rules, cards, dealer, shoe):
        self.rules, self.hand, self.shoe = rules, hand(cards), Counter(hand(shoe).cards)
        self.dealer = hand(dealer).cards[: 1 + rules.variant.shows_both_cards]

    def analysis(self, mine, **more):
        """The hand's values, with only its own cards and the dealt ones gone from the shoe."""
        left = self.shoe - Counter(mine.cards[2 - bool(more) :] if mine is not self.hand else ())
        unseen = tuple(sum(count for card, count in left.items() if card.points == value) for value in range(1, 11))
        where = Position(self.rules, Hand(mine.cards), values_of(Hand(self.dealer)), unseen, **more)
        by_card = tuple(left[card] for card in CARDS)
        return analyse(replace(where, unseen_cards=by_card, stake=getattr(mine, "bets", where.stake)))

    def exact_value(self, move):
        analysis = self.analysis(self.hand)
        return (1 - analysis.peeked) * analysis.values[move] + analysis.peeked * against_a_natural(
            self.rules, self.hand
        )

    def engine_value(self, first_move, next_move):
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

        (first, second), (up, *exposed) = self.hand.cards, self.dealer
        top = Deck(bytes(card.number for card in (first, up, second, *exposed)))
        return average(after("deal"), Game(self.rules, top), self.shoe)


def average(play, game, shoe):
    """The mean result over all orders of `shoe`. Orders that agree in every card used are played once."""
    try:
        return play(game, shoe)
    except EmptyDeck:
        assert shoe, "the shoe ran out"
        longer = {card: Deck(game.deck.order + bytes([card.number]), game.deck.dealt) for card in shoe}
        results = (
            shoe[card] * average(play, replace(game, deck=longer[card]), shoe - Counter([card])) for card in shoe
        )
        return sum(results) / shoe.total()


hands = st.sampled_from(["7D 4H", "AS 5H", "9S 3H", "2S 2H", "6S 7S", "7H 7H", "8C 6D", "KS 9H"])
dealers = st.sampled_from(["KD 6C", "6C 6D", "AC 6C", "2C KD", "KD KC"])
shoes = st.lists(st.sampled_from(["AH", "AH", "2C", "3C", "6S", "7H", "7S", "8S", "8D"]), min_size=4, max_size=4)


@settings(max_examples=30)
@given(variant_rules, hands, dealers, shoes)
@example(CLASSIC, "AS 5H", "6C", ["AH", "2C", "5C", "7H"])
@example(FIRST_TO_21, "9S 3H", "AC", ["AH", "2C", "9C", "7H"])
@example(Rules(peek_ten=False), "7D 4H", "KD", ["AH", "AH", "5C", "7H"])
@example(replace(EUROPE, obo=True, surrender=True, surrender_when="early"), "7D 4H", "AC", ["AH", "2C", "5C", "7H"])
@example(SPANISH, "6S 7S", "KD", ["AH", "8S", "8D", "2C"])
@example(SPANISH_IN_EUROPE, "2S 3H", "AC", ["AH", "2C", "3C", "8S"])
@example(replace(FREE_BET, charlie=5), "2S 3H", "6C", ["AH", "2C", "3C", "6S"])
@example(DOUBLE_EXPOSURE, "KS 9H", "KD 9C", ["AH", "2C", "3C", "6S"])
def test_every_move_but_a_split(rules, cards, dealer, small_cards):
    deal = Deal(rules, cards, dealer, " ".join([*small_cards, *["KH"] * 8]))

    def best(game):
        return best_move(deal.analysis(game.hands[0]).values)

    for move in deal.analysis(deal.hand).values.keys() - {"split"}:
        assert deal.engine_value(move, best) == pytest.approx(deal.exact_value(move), abs=1e-12), move


# Split sixes, sevens and eights average over suits where those matter, so the random pairs are others.
@settings(max_examples=14)
@given(variant_rules, st.sampled_from("9A"), dealers)
@example(Rules(split_hands=4), "8", "7C")
@example(Rules(resplit_aces=True, peek=False), "A", "KD")
@example(replace(EUROPE, split_hands=3, obo=True), "8", "AC")
@example(Rules(split_hands=2, peek_ten=False, obo=True, hit_split_aces=True), "A", "KD")
@example(replace(SPANISH_IN_EUROPE, split_hands=2), "9", "AC")
@example(replace(FREE_BET, split_hands=3), "9", "KD")
@example(replace(FREE_BET, split_hands=2), "K", "2C")
def test_a_split(rules, pair, dealer):
    assume(rules.split_hands < 4 or not rules.variant.rescue)
    deal = Deal(rules, f"{pair}S {pair}D", dealer, " ".join(["AH", "2C", *[f"{pair}H"] * 2, *["KH"] * 14]))

    def playing(resplit):
        def move(game):
            if resplit and "split" in game.legal_moves:
                return "split"
            values = deal.analysis(game.hands[game.active], hand_count=2, may_split=False).values
            return max(values, key=lambda move: values[move] + 1e-13 * (move == "stand"))

        return deal.engine_value("split", move)

    assert max(playing(True), playing(False)) == pytest.approx(deal.exact_value("split"), abs=1e-12)
