"""The coach's comment on a move: the move first, then the rule to remember, then the price.

`{hand}` is a hand's whole name, such as "16 against a 10", which a translation may set apart with a colon.
"""

from webapp.coach.rules_of_thumb import rule_of_thumb
from webapp.coach.text import rules_of_thumb
from webapp.coach.text.prices import price
from webapp.coach.verdicts import Decision, cost_of
from webapp.odds.cells import INSURANCE, Row
from webapp.rules import Move, Rules
from webapp.text.i18n import Message, _, lazy
from webapp.text.names import MOVE_WORDS, cell_name
from webapp.text.numbers import sentences

# In bets. A smaller gap is not worth a learner's attention, and a larger one is more than slight.
_NEGLIGIBLE, _SLIGHT = 0.0001, 0.03

# The ways to open a comment on a move: it was made, it is advised, or it was missed.
_OPENINGS = {
    Move.HIT: (lazy("You hit {hand}."), lazy("On {hand}: hit."), lazy("On {hand}, the move was to hit.")),
    Move.STAND: (lazy("You stood on {hand}."), lazy("On {hand}: stand."), lazy("On {hand}, the move was to stand.")),
    Move.DOUBLE: (lazy("You doubled {hand}."), lazy("On {hand}: double."), lazy("On {hand}, the move was to double.")),
    Move.SPLIT: (lazy("You split {hand}."), lazy("On {hand}: split."), lazy("On {hand}, the move was to split.")),
    Move.SURRENDER: (
        lazy("You surrendered {hand}."),
        lazy("On {hand}: surrender."),
        lazy("On {hand}, the move was to surrender."),
    ),
    Move.RESCUE: (lazy("You rescued {hand}."), lazy("On {hand}: rescue."), lazy("On {hand}, the move was to rescue.")),
    Move.INSURE: (lazy("You took insurance."), lazy("Take insurance."), lazy("The move was to take insurance.")),
    Move.DECLINE: (lazy("You declined insurance."), lazy("Decline insurance."), lazy("The move was to decline.")),
}
_EVEN_MONEY_OPENINGS = {
    Move.INSURE: (lazy("You took even money."), lazy("Take even money."), lazy("The move was to take even money.")),
    Move.DECLINE: (
        lazy("You turned down even money."),
        lazy("Turn down even money."),
        lazy("The move was to play on."),
    ),
}
_REDOUBLE_OPENINGS = (
    lazy("You redoubled {hand}."),
    lazy("On {hand}: redouble."),
    lazy("On {hand}, the move was to redouble."),
)
_BEATS_THE_CHART = {
    Move.HIT: lazy("The chart says “{chart}”, but with these very cards hitting does better."),
    Move.STAND: lazy("The chart says “{chart}”, but with these very cards standing does better."),
    Move.DOUBLE: lazy("The chart says “{chart}”, but with these very cards doubling does better."),
    Move.SPLIT: lazy("The chart says “{chart}”, but with these very cards splitting does better."),
    Move.SURRENDER: lazy("The chart says “{chart}”, but with these very cards surrendering does better."),
    Move.RESCUE: lazy("The chart says “{chart}”, but with these very cards rescuing does better."),
    Move.INSURE: lazy("The chart says “{chart}”, but with these very cards insuring does better."),
    Move.DECLINE: lazy("The chart says “{chart}”, but with these very cards declining does better."),
}
_BEATS_THE_HINT = {
    Move.HIT: lazy("With these very cards hitting does better, and is correct too."),
    Move.STAND: lazy("With these very cards standing does better, and is correct too."),
    Move.DOUBLE: lazy("With these very cards doubling does better, and is correct too."),
    Move.SPLIT: lazy("With these very cards splitting does better, and is correct too."),
    Move.SURRENDER: lazy("With these very cards surrendering does better, and is correct too."),
    Move.RESCUE: lazy("With these very cards rescuing does better, and is correct too."),
    Move.INSURE: lazy("With these very cards insuring does better, and is correct too."),
    Move.DECLINE: lazy("With these very cards declining does better, and is correct too."),
}
_A_SHADE_BETTER = {
    Move.HIT: lazy("With these very cards, hitting was a shade better."),
    Move.STAND: lazy("With these very cards, standing was a shade better."),
    Move.DOUBLE: lazy("With these very cards, doubling was a shade better."),
    Move.SPLIT: lazy("With these very cards, splitting was a shade better."),
    Move.SURRENDER: lazy("With these very cards, surrendering was a shade better."),
    Move.RESCUE: lazy("With these very cards, rescuing was a shade better."),
    Move.INSURE: lazy("With these very cards, insuring was a shade better."),
    Move.DECLINE: lazy("With these very cards, declining was a shade better."),
}
_BETTER_STILL = {
    Move.HIT: lazy("With these very cards, hitting was better still."),
    Move.STAND: lazy("With these very cards, standing was better still."),
    Move.DOUBLE: lazy("With these very cards, doubling was better still."),
    Move.SPLIT: lazy("With these very cards, splitting was better still."),
    Move.SURRENDER: lazy("With these very cards, surrendering was better still."),
    Move.RESCUE: lazy("With these very cards, rescuing was better still."),
    Move.INSURE: lazy("With these very cards, insuring was better still."),
    Move.DECLINE: lazy("With these very cards, declining was better still."),
}
_INDEX_PLAY_WAS = {
    Move.HIT: lazy("At your count, though, the index play was to hit."),
    Move.STAND: lazy("At your count, though, the index play was to stand."),
    Move.DOUBLE: lazy("At your count, though, the index play was to double."),
    Move.SPLIT: lazy("At your count, though, the index play was to split."),
    Move.SURRENDER: lazy("At your count, though, the index play was to surrender."),
    Move.RESCUE: lazy("At your count, though, the index play was to rescue."),
    Move.INSURE: lazy("At your count, though, the index play was to insure."),
    Move.DECLINE: lazy("At your count, though, the index play was to decline."),
}


def comment(decision: Decision, rules: Rules, posed: bool = False) -> str:
    """Comment on a move: in the past tense at the table, and in the present for a `posed` hand, still on show."""
    move = decision.move if decision.correct else decision.taught
    made, advised, missed = _openings(decision, rules, move)
    opening = advised if posed else made if decision.correct else missed
    closing = _better_move(decision) if decision.correct else price(decision, rules)
    return sentences(opening.format(hand=_hand_name(decision)), _lesson(decision, rules, move), closing)


def hint(decision: Decision, rules: Rules) -> str:
    """Advise the move that `decision` holds."""
    _made, advised, _missed = _openings(decision, rules, decision.move)
    aside = decision.cost >= _NEGLIGIBLE and _BEATS_THE_HINT[decision.best]
    return sentences(advised.format(hand=_hand_name(decision)), _lesson(decision, rules, decision.move), aside)


def _openings(decision: Decision, rules: Rules, move: Move) -> tuple[Message, Message, Message]:
    if move is Move.DOUBLE and decision.stake.doubles:
        return _REDOUBLE_OPENINGS
    return (_EVEN_MONEY_OPENINGS if _is_even_money(decision, rules) else _OPENINGS)[move]


def _hand_name(decision: Decision) -> str:
    """Below 17, players leave out the word "hard"."""
    row, up = decision.cell
    if row == Row("hard", row.number) and row.number < 17:
        return rules_of_thumb.against(str(row.number), (up,))
    return cell_name(decision.cell)


def _is_even_money(decision: Decision, rules: Rules) -> bool:
    is_a_natural_that_may_push = decision.hand.is_21 and not rules.variant.natural_beats_natural
    return decision.cell == INSURANCE and is_a_natural_that_may_push and rules.pays == "3:2"


def _lesson(decision: Decision, rules: Rules, move: Move) -> str:
    """Say where `move` comes from: the chart, the count, or the cards that are left."""
    if move is decision.basic:
        if decision.cell != INSURANCE:
            return _("Rule: {rule}", rule=rules_of_thumb.rule(rule_of_thumb(rules, decision)))
        if decision.counted is Move.DECLINE and decision.by_own_indices:
            return _("Your own indices do not insure at this count.")
        if decision.counted is Move.DECLINE:
            return _("Insurance pays only at a high count.")
        if _is_even_money(decision, rules):
            return _("Even money is insurance by another name: never take it unless you count cards.")
        return _("Never take insurance unless you count cards.")
    chart = MOVE_WORDS[decision.basic]
    if move is decision.counted and decision.by_own_indices:
        return _("That is your own index play at this count; the chart alone says “{chart}”.", chart=chart)
    if move is decision.counted and decision.is_running_count:
        return _("That is the index play for your running count; the chart alone says “{chart}”.", chart=chart)
    if move is decision.counted:
        return _("That is the index play for your count; the chart alone says “{chart}”.", chart=chart)
    if cost_of(decision.values, decision.basic) < _NEGLIGIBLE:
        return _("The chart says “{chart}”, and with these very cards the two are as good.", chart=chart)
    return _BEATS_THE_CHART[move].format(chart=chart)


def _better_move(decision: Decision) -> Message | None:
    """Name the move that would have been better still than a correct one, if there is one."""
    is_passed_up = decision.move is decision.basic is not decision.counted
    if decision.counted and is_passed_up and (decision.cost or decision.by_own_indices):
        return _INDEX_PLAY_WAS[decision.counted]
    if decision.cost < _NEGLIGIBLE:
        return None
    return (_A_SHADE_BETTER if decision.cost < _SLIGHT else _BETTER_STILL)[decision.best]
