"""A table's limits, and what is bet there."""

from functools import lru_cache

from webapp.rules import Chips
from webapp.rules.bets import Wager
from webapp.rules.seating import Seating
from webapp.rules.side_bets import PAY_TABLES, Combination, SideBet, SideResult
from webapp.store.formats import shapes


def dump_seating(seating: Seating) -> shapes.Seating:
    return shapes.Seating(seating.others, seating.min_bet.tenths, seating.max_bet.tenths)


@lru_cache(maxsize=256)
def load_seating(stored: shapes.Seating) -> Seating:
    return Seating(stored.others, Chips(stored.min_bet_tenths), Chips(stored.max_bet_tenths))


def dump_wager(wager: Wager) -> shapes.Wager:
    return shapes.Wager(tuple([bet.tenths for bet in wager.bets]), wager.pairs.tenths, wager.poker.tenths)


@lru_cache(maxsize=256)
def load_wager(stored: shapes.Wager) -> Wager:
    return Wager(tuple(map(Chips, stored.bets_tenths)), Chips(stored.pairs_tenths), Chips(stored.poker_tenths))


def dump_side_result(result: SideResult) -> shapes.SideResult:
    return shapes.SideResult(result.bet, result.seat, result.stake.tenths, result.combination)


def load_side_result(stored: shapes.SideResult) -> SideResult:
    bet, combination = SideBet(stored.bet), Combination(stored.combination) if stored.combination else None
    if combination and combination not in PAY_TABLES[bet]:
        raise ValueError("a combination that its side bet does not pay")
    return SideResult(bet, stored.seat, Chips(stored.stake_tenths), combination)
