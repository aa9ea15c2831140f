"""Games and hands written as text, and random ones for property tests."""

from hypothesis import strategies as st

from webapp.odds.position import Position
from webapp.rules import CASINO, CLASSIC, FIRST_TO_21, Deck, Game, Hand, Move, Rules, chips
from webapp.rules.deck import full_counts
from webapp.rules.notation import read_cards


def stacked(rules, cards, bankroll=1000):
    """A game that deals `cards` first: player, dealer up, player, dealer hole, then the draws."""
    return Game(rules, Deck.of(rules.decks).stack(cards), chips(bankroll))


def casino(cards, bet=10, bankroll=1000, **rules):
    return stacked(Rules(**rules), cards, bankroll).deal(chips(bet))


def hand(text):
    return Hand([named.candidates[0] for named in read_cards(text)])


def ranks(*hands):
    return " | ".join(" ".join(card.code[0] for card in hand.cards) for hand in hands)


def outcomes(game):
    return " ".join(hand.outcome for hand in game.hands)


casino_rules = st.builds(
    Rules,
    decks=st.integers(1, 8),
    soft17=st.sampled_from(["stand", "hit"]),
    pays=st.sampled_from(["3:2", "6:5", "1:1"]),
    double=st.sampled_from(["any", "9-11", "10-11"]),
    das=st.booleans(),
    split_hands=st.integers(2, 4),
    resplit_aces=st.booleans(),
    surrender=st.booleans(),
    peek=st.booleans(),
    penetration=st.integers(50, 85),
)
any_rules = st.sampled_from([CLASSIC, FIRST_TO_21, CASINO]) | casino_rules | casino_rules


def random_play(rules, random, bankroll=1000):
    """Yield (before, move, after) through one whole shoe, splitting whenever it can."""
    game = Game(rules, Deck.of(rules.decks).shuffle(str(random.random())), chips(bankroll))
    while game.legal_moves and not game.needs_shuffle:
        move = Move.SPLIT if Move.SPLIT in game.legal_moves else random.choice(game.legal_moves)
        betting = move is Move.DEAL and rules.betting
        bet = chips(random.randint(5, min(60, game.bankroll.tenths // 10))) if betting else None
        before, game = game, game.play(move, bet)
        yield before, move, game


def position(rules, cards, up, unseen=None, hand_count=1):
    mine, up = hand(cards), hand(up).cards[0].points
    if unseen is None:
        shown = [up, *(card.points for card in mine.cards)]
        unseen = [count - shown.count(value) for value, count in enumerate(full_counts(rules.decks), 1)]
    return Position(rules, mine, up, tuple(unseen), hand_count)
