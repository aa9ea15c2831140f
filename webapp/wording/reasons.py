"""Why one move beats another."""

from webapp.odds.cells import INSURANCE
from webapp.rules import Move
from webapp.training.verdicts import Decision
from webapp.wording.names import value_name
from webapp.wording.numbers import percent

_SURRENDER = (
    (
        "You bust {bust} of the time, and a dealer's {up} makes 17 or more {stands} of the time: "
        "half a bet is the smaller loss."
    ),
    (
        "One card cannot bust you, and a dealer's {up} makes 17 or more {stands} of the time: half "
        "a bet is the smaller loss."
    ),
    (
        "You bust {bust} of the time, and a dealer's {up} beats {total} in {beats} of hands: half "
        "a bet is the smaller loss."
    ),
    "One card cannot bust you, and a dealer's {up} beats {total} in {beats} of hands: half a bet is the smaller loss.",
)
_HIT = (
    "You bust {bust} of the time, but a dealer's {up} makes 17 or more {stands} of the time.",
    "One card cannot bust you, and a dealer's {up} makes 17 or more {stands} of the time.",
    "You bust {bust} of the time, but a dealer's {up} beats {total} in {beats} of hands.",
    "One card cannot bust you, and a dealer's {up} beats {total} in {beats} of hands.",
)


def reason(decision: Decision, worse: Move, better: Move) -> str:
    if decision.cell == INSURANCE:
        tens = percent(decision.unseen[9] / sum(decision.unseen), 1)
        return f"Of the unseen cards, {tens} count ten; insurance pays when more than a third do."
    hand = decision.hand
    return _form(decision, worse, better).format(
        total=hand.total,
        single=value_name(hand.cards[0].points),
        up=value_name(decision.cell.up),
        bust=percent(decision.bust),
        dealer_busts=percent(decision.dealer[-1]),
        stands=percent(1 - decision.dealer[-1]),
        beats=percent(decision.dealer_beats),
        strong=percent(decision.lands_on(18, 21)),
        weak=percent(1 - decision.lands_on(18, 21)),
        made=percent(decision.lands_on(17, 21)),
        improves=percent(decision.lands_on(hand.total + 1, 21)),
    )


def _form(decision: Decision, worse: Move, better: Move) -> str:
    hand = decision.hand
    is_made, is_safe = hand.total >= 17, hand.totals[0] <= 11
    if better is Move.SURRENDER:
        return _SURRENDER[2 * is_made + is_safe]
    if better is Move.SPLIT:
        return (
            "Two hands that start from {single}s do better than one {total} when a dealer's {up} busts "
            "{dealer_busts} of the time."
        )
    if worse is Move.SPLIT:
        return (
            "Two hands that start from {single}s do worse than one {total} when a dealer's {up} busts "
            "{dealer_busts} of the time."
        )
    if better is Move.DOUBLE:
        return "One card gives you 18 to 21 in {strong} of hands, and a dealer's {up} busts {dealer_busts} of the time."
    if worse is Move.SURRENDER and better is Move.HIT:
        return "One card gives you 17 to 21 in {made} of hands: play it out."
    if worse is Move.SURRENDER and is_made:
        return (
            "It is worth playing out: a dealer's {up} beats {total} in {beats} of hands, and busts in {dealer_busts}."
        )
    if worse is Move.SURRENDER:
        return (
            "It is worth playing out: a dealer's {up} makes 17 or more {stands} of the time, and busts "
            "in {dealer_busts}."
        )
    if worse is Move.DOUBLE and better is Move.HIT:
        return (
            "A double gets one card, which misses 18 to 21 in {weak} of hands, and a dealer's {up} "
            "busts in {dealer_busts}."
        )
    if better is Move.HIT:
        return _HIT[2 * is_made + is_safe]
    if not is_made and is_safe:
        return (
            "One card cannot bust you, and a dealer's {up} busts {dealer_busts} of the time: let the "
            "dealer take the risk."
        )
    if not is_made:
        return (
            "You bust {bust} of the time, and a dealer's {up} busts {dealer_busts} of the time: let "
            "the dealer take the risk."
        )
    if not decision.lands_on(hand.total + 1, 21):
        return "No card that is left can improve {total}."
    return (
        "One card improves {total} in only {improves} of hands, and a dealer's {up} busts {dealer_busts} of the time."
    )
