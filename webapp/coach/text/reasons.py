"""Why one move beats another. Each reason is given only where the decision's own figures bear it out."""

from dataclasses import replace

from webapp.coach.verdicts import Decision, cost_of
from webapp.odds.cells import INSURANCE
from webapp.rules import Move
from webapp.rules.moves import RAISING_MOVES
from webapp.rules.settlement import HALF
from webapp.text.names import DOING, a_value
from webapp.text.numbers import percent, sentences


def reason(decision: Decision) -> str:
    """Why the move that the coach names beats the one made, or else the runner-up. An exception comes second."""
    named, values = decision.move if decision.correct else decision.taught, decision.values
    if decision.cell == INSURANCE:
        return _about_insurance(decision, named)
    if not cost_of(values, named):
        return _for_the_best_move(decision)
    if decision.correct:
        exception = f"These very cards are an exception, where {DOING[decision.best]} does better."
        return sentences(_for_the_book(decision), exception)
    no_better = {move: value for move, value in values.items() if value <= values[named]}
    aside = f"With these very cards, {DOING[decision.best]} would be better still."
    return sentences(_for_the_best_move(replace(decision, values=no_better)), aside)


def _for_the_book(decision: Decision) -> str:
    """Why the chart or an index gives the move made, which is not the best for the cards that are left."""
    doing, up = DOING[decision.move], a_value(decision.cell.up)
    if decision.move is decision.basic:
        return f"The chart is for hands like this in a typical shoe, and there {doing} does best against {up}."
    return f"An index is for hands like this in a typical shoe at your count, and there {doing} does best against {up}."


def _about_insurance(decision: Decision, named: Move) -> str:
    bet = "Insurance is a side bet that the dealer’s second card counts ten."
    tens = percent(decision.unseen[9] / sum(decision.unseen), 1)
    if not cost_of(decision.values, named):
        return f"{bet} It breaks even when a third of the unseen cards do, and here {tens} do."
    if named is Move.DECLINE:
        usually = "It needs a third of the unseen cards to do so, and usually fewer do, so it loses over time."
    else:
        usually = "It needs a third of the unseen cards to do so, and at your count more usually do."
    return sentences(bet, usually, f"This shoe is an exception: {tens} do.")


def _for_the_best_move(decision: Decision) -> str:
    values, better = decision.values, decision.best
    others = [move for move in values if move is not better]
    worse = max(others, key=values.__getitem__) if decision.move is better else decision.move
    if values[better] - values[worse] < 0.0005:
        return "The two best moves are worth almost exactly the same."
    if Move.SURRENDER in (better, worse):
        played = max(value for move, value in values.items() if move is not Move.SURRENDER)
        return sentences(_about_surrender(values[Move.SURRENDER], played), _about_surrendering_early(decision))
    if worse in RAISING_MOVES and better not in RAISING_MOVES and _only_a_natural_spoils(decision, worse):
        return (
            f"The dealer still makes blackjack {percent(decision.natural_to_come)} of the time, "
            f"and it would take your second bet too. But for that, {DOING[worse]} would be better."
        )
    if Move.SPLIT in (better, worse):
        unsplit = max(value for move, value in values.items() if move not in (Move.SPLIT, Move.SURRENDER))
        return _about_splitting(decision, unsplit)
    if Move.DOUBLE in (better, worse):
        return _about_doubling(decision, better)
    return _for_hitting(decision) if better is Move.HIT else _for_standing(decision)


def _only_a_natural_spoils(decision: Decision, raising: Move) -> bool:
    return not decision.obo and decision.values[raising] + decision.natural_to_come > decision.values[decision.best]


def _about_surrendering_early(decision: Decision) -> str:
    if not decision.natural_to_come:
        return ""
    chance = percent(decision.natural_to_come)
    if decision.values[Move.SURRENDER] < -HALF:
        return f"The dealer makes blackjack {chance} of the time, and then a late surrender loses the whole bet."
    if decision.best is Move.SURRENDER:
        return f"It keeps half even if the dealer makes blackjack, as happens {chance} of the time."
    return ""


def _about_surrender(surrendered: float, played: float) -> str:
    given_up, lost = percent(-surrendered, 1), percent(abs(played), 1)
    if surrendered > played:
        return f"Played on, this hand loses {lost} of its bet on average. Surrendering loses only {given_up}."
    if played > 0:
        return f"Surrendering gives up {given_up} of the bet, on a hand that is a winner on average."
    return f"Surrendering gives up {given_up} of the bet. Played well, this hand loses only {lost} on average."


def _about_splitting(decision: Decision, unsplit: float) -> str:
    split, total = decision.values[Move.SPLIT], decision.hand.total
    single, up = a_value(decision.hand.cards[0].points), a_value(decision.cell.up)
    if split > unsplit and split > 0 >= unsplit:
        return f"Against {up}, {total} is a loser on average, and two hands that each start from {single} are winners."
    if split > unsplit and split > 0:
        return f"Against {up}, two bets on hands that each start from {single} win more than one bet on {total}."
    if split > unsplit:
        return (
            f"Nothing wins against {up} here, but two hands that each start from {single} lose less than one {total}."
        )
    if unsplit > 0:
        return (
            f"Against {up}, {total} is already a winner on average. Two hands that each start from {single} do worse."
        )
    return f"Against {up}, splitting puts a second bet on hands that start from {single}, and loses more."


def _about_doubling(decision: Decision, better: Move) -> str:
    natural, total = decision.natural_to_come, decision.hand.total
    # What the double wins in the rounds in which the dealer has no natural.
    doubled = decision.values[Move.DOUBLE] + natural * (1 if decision.obo else 2)
    if better is Move.DOUBLE and doubled > 0 and natural and decision.obo:
        return (
            "A dealer’s blackjack would take only your first bet. Otherwise you win more often than you lose "
            "with just one more card, so it pays to have twice the bet out."
        )
    if better is Move.DOUBLE and doubled > 2 * natural:
        return "With just one more card you win more often than you lose, so it pays to have twice the bet out."
    if better is Move.DOUBLE:
        return "With the cards that are left, one more card is all that this hand needs."
    if better is Move.STAND and decision.bust > 0:
        return f"A double must take a card, which busts you {percent(decision.bust)} of the time, for twice the bet."
    if better is Move.STAND:
        return f"A double must take a card, and {percent(1 - _improves(decision))} of them do not improve {total}."
    if doubled < 0:
        return "With just one more card you lose more often than you win, so twice the bet means a larger loss."
    return "A double gets just one card. Here the freedom to hit again is worth more than the larger bet."


def _for_hitting(decision: Decision) -> str:
    total, up = decision.hand.total, a_value(decision.cell.up)
    busts, risk, beats = percent(decision.dealer[-1]), percent(decision.bust), percent(decision.dealer_beats)
    if total < 17 and not decision.bust:
        return f"One more card cannot bust you, and standing on {total} wins only if the dealer busts."
    if total < 17:
        return (
            f"Standing on {total} wins only if the dealer busts, which from {up} happens {busts} of the time. "
            f"A card busts you {risk} of the time, and is still the better chance."
        )
    if not decision.bust:
        return f"From {up} the dealer beats {total} in {beats} of hands, and one more card cannot bust you."
    return f"From {up} the dealer beats {total} in {beats} of hands, and only {risk} of the cards left bust you."


def _for_standing(decision: Decision) -> str:
    total, up, busts = decision.hand.total, a_value(decision.cell.up), percent(decision.dealer[-1])
    if total < 17:
        return (
            f"One more card busts you {percent(decision.bust)} of the time, and you lose at once. "
            f"The dealer must draw, and from {up} busts {busts} of the time."
        )
    if not _improves(decision):
        return f"No card that is left can improve {total}."
    if decision.bust:
        return f"One more card busts you {percent(decision.bust)} of the time, and {total} can win as it is."
    return f"Only {percent(_improves(decision))} of the cards left improve {total}, which can win as it is."


def _improves(decision: Decision) -> float:
    return decision.lands_on(decision.hand.total + 1, 21)
