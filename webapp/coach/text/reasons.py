"""Why one move beats another. Each reason is given only where the decision's own figures bear it out."""

from dataclasses import replace

from webapp.coach.verdicts import Decision, cost_of
from webapp.odds.cells import INSURANCE
from webapp.rules import Move
from webapp.rules.moves import RAISING_MOVES
from webapp.rules.settlement import HALF
from webapp.text.i18n import _, lazy
from webapp.text.names import ByCard
from webapp.text.numbers import percent, sentences

_USUALLY_BEST = {
    Move.HIT: lazy("There, hitting does best against this up card."),
    Move.STAND: lazy("There, standing does best against this up card."),
    Move.DOUBLE: lazy("There, doubling does best against this up card."),
    Move.SPLIT: lazy("There, splitting does best against this up card."),
    Move.SURRENDER: lazy("There, surrendering does best against this up card."),
    Move.RESCUE: lazy("There, rescuing does best against this up card."),
}
_EXCEPTION = {
    Move.HIT: lazy("These very cards are an exception, where hitting does better."),
    Move.STAND: lazy("These very cards are an exception, where standing does better."),
    Move.DOUBLE: lazy("These very cards are an exception, where doubling does better."),
    Move.SPLIT: lazy("These very cards are an exception, where splitting does better."),
    Move.SURRENDER: lazy("These very cards are an exception, where surrendering does better."),
    Move.RESCUE: lazy("These very cards are an exception, where rescuing does better."),
}
_BETTER_STILL = {
    Move.HIT: lazy("With these very cards, hitting would be better still."),
    Move.STAND: lazy("With these very cards, standing would be better still."),
    Move.DOUBLE: lazy("With these very cards, doubling would be better still."),
    Move.SPLIT: lazy("With these very cards, splitting would be better still."),
    Move.SURRENDER: lazy("With these very cards, surrendering would be better still."),
    Move.RESCUE: lazy("With these very cards, rescuing would be better still."),
}
_BUT_FOR_A_NATURAL = {
    Move.DOUBLE: lazy("But for that, doubling would be better."),
    Move.SPLIT: lazy("But for that, splitting would be better."),
}

# By the value of the pair's cards.
_SPLIT_WINS = ByCard(
    lazy("Here {total} is a loser on average, and two hands that each start from an ace are winners."),
    lazy("Here {total} is a loser on average, and two hands that each start from an 8 are winners."),
    lazy("Here {total} is a loser on average, and two hands that each start from a {card} are winners."),
)
_SPLIT_WINS_MORE = ByCard(
    lazy("Here, two bets on hands that each start from an ace win more than one bet on {total}."),
    lazy("Here, two bets on hands that each start from an 8 win more than one bet on {total}."),
    lazy("Here, two bets on hands that each start from a {card} win more than one bet on {total}."),
)
_SPLIT_LOSES_LESS = ByCard(
    lazy("Nothing wins here, but two hands that each start from an ace lose less than one {total}."),
    lazy("Nothing wins here, but two hands that each start from an 8 lose less than one {total}."),
    lazy("Nothing wins here, but two hands that each start from a {card} lose less than one {total}."),
)
_SPLIT_WINS_LESS = ByCard(
    lazy("Here {total} is already a winner on average. Two hands that each start from an ace do worse."),
    lazy("Here {total} is already a winner on average. Two hands that each start from an 8 do worse."),
    lazy("Here {total} is already a winner on average. Two hands that each start from a {card} do worse."),
)
_SPLIT_LOSES_MORE = ByCard(
    lazy("Here, splitting puts a second bet on hands that start from an ace, and loses more."),
    lazy("Here, splitting puts a second bet on hands that start from an 8, and loses more."),
    lazy("Here, splitting puts a second bet on hands that start from a {card}, and loses more."),
)

# By the dealer's up card.
_ONLY_A_BUST_WINS = ByCard(
    lazy("Standing on {total} wins only if the dealer busts, which from an ace happens {busts} of the time."),
    lazy("Standing on {total} wins only if the dealer busts, which from an 8 happens {busts} of the time."),
    lazy("Standing on {total} wins only if the dealer busts, which from a {card} happens {busts} of the time."),
)
_BEATEN_AND_SAFE = ByCard(
    lazy("From an ace the dealer beats {total} in {beats} of hands, and one more card cannot bust you."),
    lazy("From an 8 the dealer beats {total} in {beats} of hands, and one more card cannot bust you."),
    lazy("From a {card} the dealer beats {total} in {beats} of hands, and one more card cannot bust you."),
)
_BEATEN = ByCard(
    lazy("From an ace the dealer beats {total} in {beats} of hands, and only {risk} of the cards left bust you."),
    lazy("From an 8 the dealer beats {total} in {beats} of hands, and only {risk} of the cards left bust you."),
    lazy("From a {card} the dealer beats {total} in {beats} of hands, and only {risk} of the cards left bust you."),
)
_DEALER_MUST_DRAW = ByCard(
    lazy("The dealer must draw, and from an ace busts {busts} of the time."),
    lazy("The dealer must draw, and from an 8 busts {busts} of the time."),
    lazy("The dealer must draw, and from a {card} busts {busts} of the time."),
)


def reason(decision: Decision) -> str:
    """Say why the move that the coach names beats the one made, or else the runner-up. An exception comes second."""
    named, values = decision.move if decision.correct else decision.taught, decision.values
    if decision.cell == INSURANCE:
        return _about_insurance(decision, named)
    if len(values) == 1:
        return _("This hand has no other move.")
    if not cost_of(values, named):
        return _for_the_best_move(decision)
    if decision.correct:
        if named is decision.basic:
            source = _("The chart is for hands like this in a typical shoe.")
        else:
            source = _("An index is for hands like this in a typical shoe at your count.")
        return sentences(source, _USUALLY_BEST[named], _EXCEPTION[decision.best])
    no_better = {move: value for move, value in values.items() if value <= values[named]}
    return sentences(_for_the_best_move(replace(decision, values=no_better)), _BETTER_STILL[decision.best])


def _about_insurance(decision: Decision, named: Move) -> str:
    tens = percent(decision.unseen[9] / sum(decision.unseen), 1)
    if not cost_of(decision.values, named):
        return _(
            "Insurance is a side bet that the dealer’s second card counts ten. "
            "It breaks even when a third of the unseen cards do, and here {tens} do.",
            tens=tens,
        )
    if named is Move.DECLINE:
        return _(
            "Insurance is a side bet that the dealer’s second card counts ten. It needs a third of the unseen cards "
            "to do so, and usually fewer do, so it loses over time. This shoe is an exception: {tens} do.",
            tens=tens,
        )
    return _(
        "Insurance is a side bet that the dealer’s second card counts ten. It needs a third of the unseen cards "
        "to do so, and at your count more usually do. This shoe is an exception: {tens} do.",
        tens=tens,
    )


def _for_the_best_move(decision: Decision) -> str:
    values, better = decision.values, decision.best
    others = [move for move in values if move is not better]
    worse = max(others, key=values.__getitem__) if decision.move is better else decision.move
    if values[better] - values[worse] < 0.0005:
        return _("The two best moves are worth almost exactly the same.")
    if decision.stake.doubles or not isinstance(decision.cell.up, int):
        return ""
    if Move.SURRENDER in (better, worse):
        played = max(value for move, value in values.items() if move is not Move.SURRENDER)
        return sentences(_about_surrender(values[Move.SURRENDER], played), _about_surrendering_early(decision))
    only_a_natural_spoils_it = not decision.obo and values[worse] + decision.natural_to_come > values[better]
    if worse in RAISING_MOVES and better not in RAISING_MOVES and only_a_natural_spoils_it:
        risk = _(
            "The dealer still makes blackjack {chance} of the time, and it would take your second bet too.",
            chance=percent(decision.natural_to_come),
        )
        return sentences(risk, _BUT_FOR_A_NATURAL[worse])
    if Move.SPLIT in (better, worse):
        return _about_splitting(decision)
    if Move.DOUBLE in (better, worse):
        return _about_doubling(decision, better)
    return _for_hitting(decision) if better is Move.HIT else _for_standing(decision)


def _about_surrendering_early(decision: Decision) -> str:
    if not decision.natural_to_come:
        return ""
    chance = percent(decision.natural_to_come)
    if decision.values[Move.SURRENDER] < -HALF:
        return _(
            "The dealer makes blackjack {chance} of the time, and then a late surrender loses the whole bet.",
            chance=chance,
        )
    if decision.best is Move.SURRENDER:
        return _("It keeps half even if the dealer makes blackjack, as happens {chance} of the time.", chance=chance)
    return ""


def _about_surrender(surrendered: float, played: float) -> str:
    if surrendered > played:
        message = lazy("Played on, this hand loses {lost} of its bet on average. Surrendering loses only {given_up}.")
    elif played > 0:
        message = lazy("Surrendering gives up {given_up} of the bet, on a hand that is a winner on average.")
    else:
        message = lazy(
            "Surrendering gives up {given_up} of the bet. Played well, this hand loses only {lost} on average."
        )
    return message.format(given_up=percent(-surrendered, 1), lost=percent(abs(played), 1))


def _about_splitting(decision: Decision) -> str:
    split = decision.values[Move.SPLIT]
    unsplit = max(value for move, value in decision.values.items() if move not in (Move.SPLIT, Move.SURRENDER))
    if split > unsplit:
        message = _SPLIT_WINS_MORE if unsplit > 0 else _SPLIT_WINS if split > 0 else _SPLIT_LOSES_LESS
    else:
        message = _SPLIT_WINS_LESS if unsplit > 0 else _SPLIT_LOSES_MORE
    return message.format(decision.hand.cards[0].points, total=decision.hand.total)


def _about_doubling(decision: Decision, better: Move) -> str:
    natural = decision.natural_to_come
    # What the double wins in the rounds in which the dealer has no natural.
    doubled = decision.values[Move.DOUBLE] + natural * (1 if decision.obo else 2)
    if better is Move.DOUBLE and doubled > 0 and natural and decision.obo:
        return _(
            "A dealer’s blackjack would take only your first bet. Otherwise you win more often than you lose "
            "with just one more card, so it pays to have twice the bet out."
        )
    if better is Move.DOUBLE and doubled > 2 * natural:
        return _("With just one more card you win more often than you lose, so it pays to have twice the bet out.")
    if better is Move.DOUBLE:
        return _("With the cards that are left, one more card is all that this hand needs.")
    if better is Move.STAND and decision.bust > 0:
        risk = percent(decision.bust)
        return _("A double must take a card, which busts you {risk} of the time, for twice the bet.", risk=risk)
    if better is Move.STAND:
        share, total = percent(1 - decision.improves), decision.hand.total
        return _("A double must take a card, and {share} of them do not improve {total}.", share=share, total=total)
    if doubled < 0:
        return _("With just one more card you lose more often than you win, so twice the bet means a larger loss.")
    return _("A double gets just one card. Here the freedom to hit again is worth more than the larger bet.")


def _for_hitting(decision: Decision) -> str:
    total, up, risk = decision.hand.total, decision.cell.up, percent(decision.bust)
    if total >= 17:
        message = _BEATEN if decision.bust else _BEATEN_AND_SAFE
        return message.format(up, total=total, beats=percent(decision.dealer_beats), risk=risk)
    if not decision.bust:
        return _("One more card cannot bust you, and standing on {total} wins only if the dealer busts.", total=total)
    return sentences(
        _ONLY_A_BUST_WINS.format(up, total=total, busts=percent(decision.dealer[-1])),
        _("A card busts you {risk} of the time, and is still the better chance.", risk=risk),
    )


def _for_standing(decision: Decision) -> str:
    total, risk = decision.hand.total, percent(decision.bust)
    if total < 17:
        return sentences(
            _("One more card busts you {risk} of the time, and you lose at once.", risk=risk),
            _DEALER_MUST_DRAW.format(decision.cell.up, busts=percent(decision.dealer[-1])),
        )
    if not (improves := decision.improves):
        return _("No card that is left can improve {total}.", total=total)
    if decision.bust:
        return _("One more card busts you {risk} of the time, and {total} can win as it is.", risk=risk, total=total)
    share = percent(improves)
    return _("Only {share} of the cards left improve {total}, which can win as it is.", share=share, total=total)
