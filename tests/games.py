"""Games and hands written as text, and random ones for property tests."""

from dataclasses import replace
from functools import partial

from hypothesis import strategies as st

from webapp.odds.position import Position
from webapp.odds.shapes import values_of
from webapp.rules import CASINO, CLASSIC, FIRST_TO_21, Deck, Game, Hand, Move, Rules, chips, usual_rules
from webapp.rules.bets import Wager
from webapp.rules.deck import full_counts
from webapp.rules.engine import advance
from webapp.rules.notation import read_cards
from webapp.rules.seating import Seating
from webapp.rules.state import needs_shuffle_for
from webapp.rules.variants import VARIANTS

ALONE = Seating()
EUROPE = Rules(hole_card=False, peek=False, surrender=False)


def stacked(rules, cards, bankroll=1000):
    """A game that deals `cards` first: player, dealer up, player, dealer hole, then the draws."""
    return Game(rules, Deck.of(rules.decks, rules.game).stack(cards), chips(bankroll))


def casino(cards, bet=10, bankroll=1000, **rules):
    return stacked(Rules(**rules), cards, bankroll).deal(chips(bet))


def wager(*bets, pairs=0, poker=0):
    return Wager(tuple(map(chips, bets)), chips(pairs), chips(poker))


def hand(text):
    return Hand([named.candidates[0] for named in read_cards(text)])


def ranks(*hands):
    return " | ".join(" ".join(card.code[0] for card in hand.cards) for hand in hands)


def outcomes(game):
    return " ".join(hand.outcome for hand in game.hands)


def _casino_rules(dealer, surrender_when, **rules):
    peek = dealer.startswith("peeks")
    return Rules(
        peek=peek,
        peek_ten=dealer != "peeks under aces",
        hole_card=dealer != "no hole card",
        surrender_when="late" if peek else surrender_when,
        **rules,
    )


casino_rules = st.builds(
    _casino_rules,
    decks=st.integers(1, 8),
    soft17=st.sampled_from(["stand", "hit"]),
    pays=st.sampled_from(["3:2", "6:5", "1:1"]),
    double=st.sampled_from(["any", "9-11", "10-11"]),
    das=st.booleans(),
    split_hands=st.integers(2, 4),
    resplit_aces=st.booleans(),
    hit_split_aces=st.booleans(),
    surrender=st.booleans(),
    surrender_when=st.sampled_from(["late", "early-10", "early"]),
    dealer=st.sampled_from(["peeks", "peeks under aces", "never peeks", "no hole card"]),
    obo=st.booleans(),
    penetration=st.sampled_from([75, 85, 50, 66, 80, 0]),
)


def _variant_rules(rules, game, charlie, redouble):
    return replace(
        rules, game=game, **{"charlie": charlie, "redouble": redouble, **VARIANTS[game].fixed, **_late(game)}
    )


def _late(game):
    return {"surrender_when": "late"} if VARIANTS[game].fixed.get("peek") else {}


variant_rules = st.builds(
    _variant_rules, casino_rules, st.sampled_from(list(VARIANTS)[::-1]), st.sampled_from([0, 0, 5, 6, 7]), st.booleans()
)
"""Any game, under any house rules that it can have."""
SPANISH, FREE_BET, DOUBLE_EXPOSURE = map(usual_rules, ["spanish", "free-bet", "double-exposure"])
any_rules = st.sampled_from([CLASSIC, FIRST_TO_21, CASINO]) | casino_rules | variant_rules
seatings = st.builds(Seating, st.integers(0, 6), st.sampled_from([chips(5), chips(1)]))
any_tables = st.tuples(any_rules, st.just(ALONE)) | st.tuples(casino_rules | variant_rules, seatings)
"""Rules, and a seating that they can have."""


def random_wager(game, random):
    """Bets on one to three boxes, some left empty, with or without side bets, that `game` accepts."""
    if not game.rules.betting:
        return Wager()
    least = game.seating.min_bet.tenths // 10
    bets = [random.randint(least, least + 20) for _ in range(random.randint(1, game.seating.boxes))]
    if len(bets) < 3 and random.random() < 0.2:
        bets.insert(random.randrange(len(bets)), 0)
    drawn = wager(*bets, pairs=random.choice([0, 0, 3]), poker=random.choice([0, 0, 1]))
    return drawn if drawn.total <= game.bankroll else wager(least)


def eager_move(random, moves):
    return Move.SPLIT if Move.SPLIT in moves else random.choice(moves)


def random_play(rules, random, bankroll=1000):
    """Yield (before, move, after) through one whole shoe, alone on one box, splitting whenever it can."""
    game = Game(rules, Deck.of(rules.decks, rules.game).shuffle(str(random.random())), chips(bankroll))
    while game.legal_moves and not game.needs_shuffle:
        move = eager_move(random, game.legal_moves)
        betting = move is Move.DEAL and rules.betting
        bet = chips(random.randint(5, min(60, game.bankroll.tenths // 10))) if betting else None
        before, game = game, game.play(move, bet)
        yield before, move, game


def table_play(rules, seating, random, bankroll=1000, deck=None, choose=None):
    """Likewise with random wagers. Every seat plays by `choose`, which is given the legal moves."""
    choose = choose or partial(eager_move, random)
    game = Game(
        rules, deck or Deck.of(rules.decks, rules.game).shuffle(str(random.random())), chips(bankroll), seating=seating
    )
    while game.legal_moves:
        move = choose(game.legal_moves)
        bets = random_wager(game, random) if move is Move.DEAL else None
        if bets and needs_shuffle_for(game, bets):
            return
        before, game = game, advance(game, move, bets, lambda _hand, _up, moves: choose(moves))
        yield before, move, game


def position(rules, cards, up, unseen=None, hand_count=1):
    mine, dealer = hand(cards), hand(up)
    unseen = unseen or full_counts(rules, less=mine.cards + dealer.cards)
    return Position(rules, mine, values_of(dealer), tuple(unseen), hand_count)
