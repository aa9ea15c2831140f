"""Rules, hands, games and decisions."""

from functools import lru_cache

from webapp.coach.verdicts import Decision
from webapp.odds.cells import BY_NAME
from webapp.rules import Card, Chips, Deck, Game, Hand, Move, Rules
from webapp.rules.cards import BY_CODE
from webapp.rules.hands import Outcome, PlayerHand
from webapp.rules.notation import write_cards
from webapp.rules.state import Phase
from webapp.store.formats import shapes
from webapp.store.mapping import stakes
from webapp.store.mapping.events import dump_event, load_event


def load_cards(text: str) -> tuple[Card, ...]:
    return tuple([BY_CODE[code] for code in text.split()])


@lru_cache(maxsize=256)
def dump_rules(rules: Rules) -> shapes.Rules:
    return shapes.Rules(
        decks=rules.decks,
        soft17=rules.soft17,
        pays=rules.pays,
        double=rules.double,
        das=rules.das,
        split_hands=rules.split_hands,
        resplit_aces=rules.resplit_aces,
        surrender=rules.surrender,
        peek=rules.peek,
        penetration=rules.penetration,
        betting=rules.betting,
        naturals=rules.naturals,
        on_21=rules.on_21,
        ties=rules.ties,
        hole_card=rules.hole_card,
        peek_ten=rules.peek_ten,
        obo=rules.obo,
        surrender_when=rules.surrender_when,
        hit_split_aces=rules.hit_split_aces,
    )


@lru_cache(maxsize=256)
def load_rules(stored: shapes.Rules) -> Rules:
    return Rules(
        decks=stored.decks,
        soft17=stored.soft17,
        pays=stored.pays,
        double=stored.double,
        das=stored.das,
        split_hands=stored.split_hands,
        resplit_aces=stored.resplit_aces,
        surrender=stored.surrender,
        peek=stored.peek,
        penetration=stored.penetration,
        betting=stored.betting,
        naturals=stored.naturals,
        on_21=stored.on_21,
        ties=stored.ties,
        hole_card=stored.hole_card,
        peek_ten=stored.peek_ten,
        obo=stored.obo,
        surrender_when=stored.surrender_when,
        hit_split_aces=stored.hit_split_aces,
    )


def dump_hand(hand: PlayerHand) -> shapes.Hand:
    return shapes.Hand(write_cards(hand.cards), hand.stake.tenths, hand.outcome, hand.net.tenths, hand.seat)


def load_hand(stored: shapes.Hand) -> PlayerHand:
    outcome = None if stored.outcome is None else Outcome(stored.outcome)
    return PlayerHand(
        load_cards(stored.cards), Chips(stored.stake_tenths), outcome, Chips(stored.net_tenths), stored.seat
    )


def dump_game(game: Game) -> shapes.Game:
    return shapes.Game(
        rules=dump_rules(game.rules),
        deck=None if game.deck is None else game.deck.order,
        dealt=0 if game.deck is None else game.deck.dealt,
        bankroll_tenths=game.bankroll.tenths,
        phase=game.phase,
        hands=[dump_hand(hand) for hand in game.hands],
        active=game.active,
        dealer=write_cards(game.dealer.cards),
        bet_tenths=game.bet.tenths,
        insurance_tenths=game.insurance.tenths,
        events=[dump_event(event) for event in game.events],
        seating=stakes.dump_seating(game.seating),
        wager=stakes.dump_wager(game.wager),
        side_results=[stakes.dump_side_result(each) for each in game.side_results],
        others=[dump_hand(hand) for hand in game.others],
        others_moves=list(game.others_moves),
        most_hands=game.most_hands,
    )


def load_game(stored: shapes.Game) -> Game:
    game = Game(
        rules=load_rules(stored.rules),
        deck=None if stored.deck is None else Deck(stored.deck, stored.dealt),
        bankroll=Chips(stored.bankroll_tenths),
        phase=Phase(stored.phase),
        hands=tuple([load_hand(hand) for hand in stored.hands]),
        active=stored.active,
        dealer=Hand(load_cards(stored.dealer)),
        bet=Chips(stored.bet_tenths),
        insurance=Chips(stored.insurance_tenths),
        events=tuple([load_event(event) for event in stored.events]),
        seating=stakes.load_seating(stored.seating),
        wager=stakes.load_wager(stored.wager),
        side_results=tuple([stakes.load_side_result(each) for each in stored.side_results]),
        others=tuple([load_hand(hand) for hand in stored.others]),
        others_moves=tuple(map(Move, stored.others_moves)),
        most_hands=stored.most_hands,
    )
    if not _is_coherent(game):
        raise ValueError("the game's parts do not fit together")
    return game


def _is_coherent(game: Game) -> bool:
    if game.deck is not None and len(game.deck.order) != 52 * game.rules.decks:
        return False
    if game.phase is Phase.READY:
        return not game.hands
    if not 0 <= game.active < len(game.hands) or not all(hand.cards for hand in game.hands):
        return False
    first, boxes = game.seating.first_seat, len(game.wager.played)
    mine = set(range(first, first + boxes))
    theirs = set(range(game.seating.others + boxes)) - mine
    if ({hand.seat for hand in game.hands}, {hand.seat for hand in game.others}) != (mine, theirs):
        return False
    if game.phase is Phase.OVER:
        return len(game.dealer.cards) >= 2 and all(hand.outcome for hand in game.hands)
    hand = game.hands[game.active]
    return (
        bool(game.deck)
        and len(game.dealer.cards) == 1 + game.rules.hole_card
        and len(hand.cards) >= 2
        and not hand.is_bust
    )


def dump_decision(decision: Decision) -> shapes.Decision:
    return shapes.Decision(
        cell=str(decision.cell),
        hand=write_cards(decision.hand.cards),
        unseen=decision.unseen,
        values={move.value: value for move, value in decision.values.items()},
        bust=decision.bust,
        dealer=decision.dealer,
        move=decision.move,
        basic=decision.basic,
        correct=decision.correct,
        cost=decision.cost,
        hinted=decision.hinted,
        bet_tenths=decision.bet.tenths,
        seat=decision.seat,
        hand_number=decision.hand_number,
        counted=decision.counted,
        true_count=decision.true_count,
        obo=decision.obo,
    )


def load_decision(stored: shapes.Decision) -> Decision:
    return Decision(
        cell=BY_NAME[stored.cell],
        hand=Hand(load_cards(stored.hand)),
        unseen=stored.unseen,
        values={Move(move): value for move, value in stored.values.items()},
        bust=stored.bust,
        dealer=stored.dealer,
        move=Move(stored.move),
        basic=Move(stored.basic),
        correct=stored.correct,
        cost=stored.cost,
        hinted=stored.hinted,
        bet=Chips(stored.bet_tenths),
        seat=stored.seat,
        hand_number=stored.hand_number,
        counted=Move(stored.counted) if stored.counted else None,
        true_count=stored.true_count,
        obo=stored.obo,
    )
