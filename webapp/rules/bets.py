"""Which bets a table takes."""

from webapp.rules.errors import InvalidAmount
from webapp.rules.money import NOTHING, Chips
from webapp.rules.tables import MAX_BET, MIN_BET, Rules


def checked_bet(rules: Rules, bet: Chips | None, bankroll: Chips) -> Chips:
    if not (bet is None or isinstance(bet, Chips)):
        raise InvalidAmount(f"A bet is in chips, such as chips(10), not {bet!r}.")
    if not rules.betting:
        if bet:
            raise InvalidAmount("This table takes no bets.")
        return NOTHING
    if bet is None:
        raise InvalidAmount("This table needs a bet, such as chips(10).")
    if bet.tenths % 10:
        raise InvalidAmount(f"Bets are whole chips, and {bet} is not.")
    if bet < MIN_BET:
        raise InvalidAmount(f"The minimum bet is {MIN_BET} chips.")
    if bet > MAX_BET:
        raise InvalidAmount(f"The maximum bet is {MAX_BET} chips.")
    if bet > bankroll:
        raise InvalidAmount(f"You cannot bet {bet}: you have only {bankroll} chips.")
    return bet
