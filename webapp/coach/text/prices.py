"""What a mistake costs, in chips or in wins."""

from webapp.coach.verdicts import Decision
from webapp.rules import Chips, Move, Rules, chips
from webapp.text.i18n import lazy, nlazy
from webapp.text.numbers import amount

_PRACTICE_BET = chips(100)

_CHIPS = {
    Move.HIT: nlazy(
        "On average, hitting costs {count} chip on a bet of {bet}.",
        "On average, hitting costs {count} chips on a bet of {bet}.",
    ),
    Move.STAND: nlazy(
        "On average, standing costs {count} chip on a bet of {bet}.",
        "On average, standing costs {count} chips on a bet of {bet}.",
    ),
    Move.DOUBLE: nlazy(
        "On average, doubling costs {count} chip on a bet of {bet}.",
        "On average, doubling costs {count} chips on a bet of {bet}.",
    ),
    Move.SPLIT: nlazy(
        "On average, splitting costs {count} chip on a bet of {bet}.",
        "On average, splitting costs {count} chips on a bet of {bet}.",
    ),
    Move.SURRENDER: nlazy(
        "On average, surrendering costs {count} chip on a bet of {bet}.",
        "On average, surrendering costs {count} chips on a bet of {bet}.",
    ),
    Move.RESCUE: nlazy(
        "On average, rescuing costs {count} chip on a bet of {bet}.",
        "On average, rescuing costs {count} chips on a bet of {bet}.",
    ),
    Move.INSURE: nlazy(
        "On average, insuring costs {count} chip on a bet of {bet}.",
        "On average, insuring costs {count} chips on a bet of {bet}.",
    ),
    Move.DECLINE: nlazy(
        "On average, declining costs {count} chip on a bet of {bet}.",
        "On average, declining costs {count} chips on a bet of {bet}.",
    ),
}
_HARDLY_A_CHIP = {
    Move.HIT: lazy("On average, hitting costs under 0.01 chips on a bet of {bet}."),
    Move.STAND: lazy("On average, standing costs under 0.01 chips on a bet of {bet}."),
    Move.DOUBLE: lazy("On average, doubling costs under 0.01 chips on a bet of {bet}."),
    Move.SPLIT: lazy("On average, splitting costs under 0.01 chips on a bet of {bet}."),
    Move.SURRENDER: lazy("On average, surrendering costs under 0.01 chips on a bet of {bet}."),
    Move.RESCUE: lazy("On average, rescuing costs under 0.01 chips on a bet of {bet}."),
    Move.INSURE: lazy("On average, insuring costs under 0.01 chips on a bet of {bet}."),
    Move.DECLINE: lazy("On average, declining costs under 0.01 chips on a bet of {bet}."),
}
# A table without bets offers only these two moves.
_WINS = {
    Move.HIT: nlazy(
        "On average, hitting costs {count} win in 100 hands.", "On average, hitting costs {count} wins in 100 hands."
    ),
    Move.STAND: nlazy(
        "On average, standing costs {count} win in 100 hands.", "On average, standing costs {count} wins in 100 hands."
    ),
}
_HARDLY_A_WIN = {
    Move.HIT: lazy("On average, hitting costs less than 1 win in 100 hands."),
    Move.STAND: lazy("On average, standing costs less than 1 win in 100 hands."),
}


def price(decision: Decision, rules: Rules) -> str:
    move = decision.move
    if not rules.betting:
        # Turning a win into a loss costs two points.
        wins = round(50 * decision.cost)
        return _WINS[move](wins) if wins else str(_HARDLY_A_WIN[move])
    # The bet to name is the one on the felt, which doubling has grown.
    bets = decision.stake.paid + decision.stake.free
    return price_in_chips(move, decision.cost / bets, (decision.bet or _PRACTICE_BET) * bets)


def price_in_chips(move: Move, cost_in_bets: float, bet: Chips = _PRACTICE_BET) -> str:
    cost = cost_in_bets * (bet.tenths / 10)
    if cost < 0.01:
        return _HARDLY_A_CHIP[move].format(bet=amount(bet))
    rounded = round(float(f"{cost:.2g}"), 2) if cost < 100 else round(cost)
    return _CHIPS[move](rounded, bet=amount(bet))
