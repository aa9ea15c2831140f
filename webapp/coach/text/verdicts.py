"""What the coach says: the move first, then the rule to remember, then the price. Figures wait to be asked for."""

from webapp.coach.rules_of_thumb import rule_of_thumb
from webapp.coach.text import rules_of_thumb
from webapp.coach.verdicts import Decision, cost_of
from webapp.odds.cells import INSURANCE
from webapp.rules import Move, Rules
from webapp.text.names import DOING, a_value, row_name
from webapp.text.numbers import amount, plural, sentences

_MADE = {
    Move.HIT: "You hit {hand} against {up}.",
    Move.STAND: "You stood on {hand} against {up}.",
    Move.DOUBLE: "You doubled {hand} against {up}.",
    Move.SPLIT: "You split {hand} against {up}.",
    Move.SURRENDER: "You surrendered {hand} against {up}.",
    Move.INSURE: "You took insurance.",
    Move.DECLINE: "You declined insurance.",
}
_INSURANCE_ADVICE = {Move.INSURE: "Take insurance.", Move.DECLINE: "Decline insurance."}
_INSURANCE_CORRECTION = {Move.INSURE: "The move was to take insurance.", Move.DECLINE: "The move was to decline."}
_EVEN_MONEY = {
    Move.INSURE: ("You took even money.", "Take even money.", "The move was to take even money."),
    Move.DECLINE: ("You turned down even money.", "Turn down even money.", "The move was to play on."),
}
# In bets. A smaller gap is not worth a learner's attention, and a larger one is more than slight.
_NEGLIGIBLE, _SLIGHT = 0.0001, 0.03
_PRACTICE_BET = 100


def heading(correct: bool, hinted: bool = False, hand_number: int = 0) -> str:
    if hand_number and hinted:
        return f"Hand {hand_number}: correct, with a hint." if correct else f"Hand {hand_number}: a mistake."
    if hand_number:
        return f"Hand {hand_number}: correct." if correct else f"Hand {hand_number}: a mistake."
    if hinted and correct:
        return "Correct, with a hint."
    return "Correct." if correct else "Mistake."


def comment(decision: Decision, rules: Rules, posed: bool = False) -> str:
    """At the table the cards have moved on, so it speaks in the past. A `posed` hand is still on show."""
    if not decision.correct:
        opening = _advised(decision, rules, decision.taught) if posed else _corrected(decision, rules)
        return sentences(opening, _lesson(decision, rules, decision.taught), price(decision, rules))
    opening = _advised(decision, rules, decision.move) if posed else _made(decision, rules)
    return sentences(opening, _lesson(decision, rules, decision.move), _this_shoe(decision))


def hint(decision: Decision, rules: Rules) -> str:
    """`decision` holds the move to teach."""
    aside = ""
    if decision.cost >= _NEGLIGIBLE:
        aside = f"With these very cards {DOING[decision.best]} does better, and is correct too."
    return sentences(_advised(decision, rules, decision.move), _lesson(decision, rules, decision.move), aside)


def price(decision: Decision, rules: Rules) -> str:
    doing = DOING[decision.move]
    if not rules.betting:
        # Turning a win into a loss costs two points.
        wins = round(50 * decision.cost)
        if not wins:
            return f"On average, {doing} costs less than 1 win in 100 hands."
        return plural(
            wins,
            "On average, {doing} costs 1 win in 100 hands.",
            "On average, {doing} costs {count} wins in 100 hands.",
            doing=doing,
        )
    bet = amount(decision.bet) if decision.bet else _PRACTICE_BET
    cost = decision.cost * (decision.bet.tenths / 10 or _PRACTICE_BET)
    if cost < 0.01:
        return f"On average, {doing} costs under 0.01 chips on a bet of {bet}."
    size = f"{float(f'{cost:.2g}') if cost < 100 else round(cost):,.{2 if cost < 1 else 1}f}".rstrip("0").rstrip(".")
    if size == "1":
        return f"On average, {doing} costs 1 chip on a bet of {bet}."
    return f"On average, {doing} costs {size} chips on a bet of {bet}."


def _named(decision: Decision) -> dict[str, str]:
    row = decision.cell.row
    is_plain = row.kind == "hard" and row.number < 17
    return {"hand": str(row.number) if is_plain else row_name(row), "up": a_value(decision.cell.up)}


def _is_even_money(decision: Decision, rules: Rules) -> bool:
    return decision.cell == INSURANCE and decision.hand.is_21 and rules.pays == "3:2"


def _made(decision: Decision, rules: Rules) -> str:
    if _is_even_money(decision, rules):
        return _EVEN_MONEY[decision.move][0]
    return _MADE[decision.move].format(**_named(decision))


def _advised(decision: Decision, rules: Rules, move: Move) -> str:
    if decision.cell == INSURANCE:
        return _EVEN_MONEY[move][1] if _is_even_money(decision, rules) else _INSURANCE_ADVICE[move]
    return "On {hand} against {up}: {move}.".format(move=move, **_named(decision))


def _corrected(decision: Decision, rules: Rules) -> str:
    move = decision.taught
    if decision.cell == INSURANCE:
        return _EVEN_MONEY[move][2] if _is_even_money(decision, rules) else _INSURANCE_CORRECTION[move]
    return "On {hand} against {up}, the move was to {move}.".format(move=move, **_named(decision))


def _lesson(decision: Decision, rules: Rules, move: Move) -> str:
    """Where `move` comes from: the chart, the count, or the cards that are left."""
    if move is decision.basic:
        if decision.cell != INSURANCE:
            return f"Rule: {rules_of_thumb.rule(rule_of_thumb(rules, decision))}"
        if decision.counted is Move.DECLINE:
            return "Insurance pays only at a high count."
        return rules_of_thumb.EVEN_MONEY if _is_even_money(decision, rules) else rules_of_thumb.INSURANCE
    if move is decision.counted:
        return f"That is the index play for your count; the chart alone says {decision.basic}."
    if cost_of(decision.values, decision.basic) < _NEGLIGIBLE:
        return f"The chart says {decision.basic}, and with these very cards the two are as good."
    return f"The chart says {decision.basic}, but with these very cards {DOING[move]} does better."


def _this_shoe(decision: Decision) -> str:
    """What would have been better still than a correct move."""
    if decision.counted and decision.move is decision.basic is not decision.counted and decision.cost:
        return f"At your count, though, the index play was to {decision.counted}."
    if decision.cost < _NEGLIGIBLE:
        return ""
    if decision.cost < _SLIGHT:
        return f"With these very cards, {DOING[decision.best]} was a shade better."
    return f"With these very cards, {DOING[decision.best]} was better still."
