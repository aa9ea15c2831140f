"""Finished rounds, retired shoes, top-ups and running totals."""

from webapp.coach.luck_and_skill import BetRecord, Totals
from webapp.coach.rounds import Round
from webapp.player.records import RetiredShoe, TopUp
from webapp.rules import Chips, Hand, Move
from webapp.rules.notation import write_cards
from webapp.store.formats import shapes
from webapp.store.mapping import games, plans, stakes


def dump_round(played: Round) -> shapes.Round:
    return shapes.Round(
        table=played.table,
        at=played.at,
        rules=games.dump_rules(played.rules),
        cards=write_cards(played.cards),
        hands=[games.dump_hand(hand) for hand in played.hands],
        dealer=write_cards(played.dealer.cards),
        bet_tenths=played.bet.tenths,
        insurance_tenths=played.insurance.tenths,
        net_tenths=played.net.tenths,
        bankroll_tenths=played.bankroll.tenths,
        decisions=[games.dump_decision(decision) for decision in played.decisions],
        dealt_value=played.dealt_value,
        commitment=played.commitment,
        phrase=played.phrase,
        stacked=played.stacked,
        seating=stakes.dump_seating(played.seating),
        wager=stakes.dump_wager(played.wager),
        side_results=[stakes.dump_side_result(each) for each in played.side_results],
        side_expected=played.side_expected,
        others=[games.dump_hand(hand) for hand in played.others],
        others_moves=list(played.others_moves),
        most_hands=played.most_hands,
        bet_verdict=plans.dump_bet_verdict(played.bet_verdict),
    )


def load_round(stored: shapes.Round) -> Round:
    return Round(
        table=stored.table,
        at=stored.at,
        rules=games.load_rules(stored.rules),
        cards=games.load_cards(stored.cards),
        hands=tuple([games.load_hand(hand) for hand in stored.hands]),
        dealer=Hand(games.load_cards(stored.dealer)),
        bet=Chips(stored.bet_tenths),
        insurance=Chips(stored.insurance_tenths),
        net=Chips(stored.net_tenths),
        bankroll=Chips(stored.bankroll_tenths),
        decisions=tuple([games.load_decision(decision) for decision in stored.decisions]),
        dealt_value=stored.dealt_value,
        commitment=stored.commitment,
        phrase=stored.phrase,
        stacked=stored.stacked,
        seating=stakes.load_seating(stored.seating),
        wager=stakes.load_wager(stored.wager),
        side_results=tuple([stakes.load_side_result(each) for each in stored.side_results]),
        side_expected=stored.side_expected,
        others=tuple([games.load_hand(hand) for hand in stored.others]),
        others_moves=tuple(map(Move, stored.others_moves)),
        most_hands=stored.most_hands,
        bet_verdict=plans.load_bet_verdict(stored.bet_verdict),
    )


def dump_shoe(shoe: RetiredShoe) -> shapes.RetiredShoe:
    return shapes.RetiredShoe(
        table=shoe.table,
        at=shoe.at,
        seed=shoe.seed,
        phrase=shoe.phrase,
        phrase_came_later=shoe.phrase_came_later,
        decks=shoe.decks,
        stack=shoe.stack,
        dealt=write_cards(shoe.dealt),
    )


def load_shoe(stored: shapes.RetiredShoe) -> RetiredShoe:
    return RetiredShoe(
        table=stored.table,
        at=stored.at,
        seed=stored.seed,
        phrase=stored.phrase,
        phrase_came_later=stored.phrase_came_later,
        decks=stored.decks,
        stack=stored.stack,
        dealt=games.load_cards(stored.dealt),
    )


def dump_top_up(top_up: TopUp) -> shapes.TopUp:
    return shapes.TopUp(top_up.kind, top_up.at, top_up.amount.tenths, top_up.bankroll.tenths)


def load_top_up(stored: shapes.TopUp) -> TopUp:
    return TopUp(
        kind=stored.kind, at=stored.at, amount=Chips(stored.amount_tenths), bankroll=Chips(stored.bankroll_tenths)
    )


def dump_totals(totals: Totals) -> shapes.Totals:
    return shapes.Totals(
        rounds=totals.rounds,
        wins=totals.wins,
        losses=totals.losses,
        pushes=totals.pushes,
        net_tenths=totals.net.tenths,
        dealt=totals.dealt,
        cost=totals.cost,
        luck_squares=totals.luck_squares,
        decisions=totals.decisions,
        correct=totals.correct,
        side_staked_tenths=totals.side_staked.tenths,
        side_net_tenths=totals.side_net.tenths,
        side_expected=totals.side_expected,
        bets_graded=totals.bets.graded,
        bets_too_small=totals.bets.too_small,
        bets_too_large=totals.bets.too_large,
        bet_cost=totals.bets.cost,
    )


def load_totals(stored: shapes.Totals) -> Totals:
    return Totals(
        rounds=stored.rounds,
        wins=stored.wins,
        losses=stored.losses,
        pushes=stored.pushes,
        net=Chips(stored.net_tenths),
        dealt=stored.dealt,
        cost=stored.cost,
        luck_squares=stored.luck_squares,
        decisions=stored.decisions,
        correct=stored.correct,
        side_staked=Chips(stored.side_staked_tenths),
        bets=BetRecord(stored.bets_graded, stored.bets_too_small, stored.bets_too_large, stored.bet_cost),
        side_net=Chips(stored.side_net_tenths),
        side_expected=stored.side_expected,
    )
