"""Why to double or split, or why not."""

from webapp.coach.comparisons import Comparison
from webapp.rules import Move
from webapp.rules.hands import Outcome
from webapp.text.i18n import _, lazy
from webapp.text.names import ByCard
from webapp.text.numbers import percent, sentences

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


def about_splitting(moves: Comparison) -> str:
    decision = moves.decision
    split = decision.values[Move.SPLIT]
    unsplit = max(value for move, value in decision.values.items() if move not in (Move.SPLIT, Move.SURRENDER))
    if split > unsplit:
        message = _SPLIT_WINS_MORE if unsplit > 0 else _SPLIT_WINS if split > 0 else _SPLIT_LOSES_LESS
    elif moves.is_free(Move.SPLIT):
        return _("The split is free, but these cards do better together than apart.")
    else:
        message = _SPLIT_WINS_LESS if unsplit > 0 else _SPLIT_LOSES_MORE
    return message.format(decision.hand.cards[0].points, total=decision.hand.total)


def about_doubling(moves: Comparison) -> str:
    if moves.is_free(Move.DOUBLE):
        if moves.better is Move.DOUBLE:
            return _("You have twice as much to win, and no more to lose.")
        return _("The double is free, but it takes exactly one card, which does not suit this hand.")
    if not moves.decision.stake.paid:
        return _about_doubling_a_free_hand(moves)
    if moves.better is Move.STAND:
        return _against_one_more_card(moves)
    if moves.decision.stake.doubles:
        return _(
            "A doubled hand gets another card only by doubling again. "
            "That is worth it here, where standing on {total} wins only {wins} of the time.",
            total=moves.decision.hand.total,
            wins=percent(moves.by_standing(Outcome.WIN)),
        )
    return _about_a_double_that_goes_on(moves) if moves.rules.variant.rescue else _about_a_final_double(moves)


def _about_doubling_a_free_hand(moves: Comparison) -> str:
    if moves.better is Move.DOUBLE:
        return _("You pay for this double, but the hand is free: a win pays two bets, and a loss costs only one.")
    return _("This hand is free, so it cannot lose you a chip. A double would put your own chips on it, for one card.")


def _against_one_more_card(moves: Comparison) -> str:
    decision = moves.decision
    if decision.bust > 0:
        risk = percent(decision.bust)
        return _("A double must take a card, which busts you {risk} of the time, for twice the bet.", risk=risk)
    if decision.improves > 0.5:
        return _("One more card would often help, but not by enough to pay for twice the bet.")
    share, total = percent(1 - decision.improves), decision.hand.total
    return _("A double must take a card, and {share} of them do not improve {total}.", share=share, total=total)


def _about_a_double_that_goes_on(moves: Comparison) -> str:
    """With a rescue or a redouble still to come, a double's value does not tell how often it wins."""
    is_a_winner = moves.decision.values[Move.DOUBLE] > 0
    if moves.better is not Move.DOUBLE:
        if is_a_winner:
            return _("A doubled hand cannot hit. Here the freedom to hit again is worth more than the larger bet.")
        return _("Doubled, this hand is a loser on average, even with the chance to rescue it.")
    return sentences(
        is_a_winner and _("Doubled, this hand is a winner on average, so it pays to have twice the bet out."),
        _("After the card you may double again, or rescue half of your chips.")
        if moves.rules.redouble
        else _("After a poor card you may still rescue half of your chips."),
    )


def _about_a_final_double(moves: Comparison) -> str:
    decision, is_better = moves.decision, moves.better is Move.DOUBLE
    natural = decision.natural_to_come
    # What the double wins in the rounds in which the dealer has no natural.
    doubled = decision.values[Move.DOUBLE] + natural * (1 if decision.obo else 2)
    if is_better and doubled > 0 and natural and decision.obo:
        return _(
            "A dealer’s blackjack would take only your first bet. Otherwise you win more often than you lose "
            "with just one more card, so it pays to have twice the bet out."
        )
    if is_better and doubled > 2 * natural:
        return _("With just one more card you win more often than you lose, so it pays to have twice the bet out.")
    if is_better:
        return _("With the cards that are left, one more card is all that this hand needs.")
    if doubled < 0:
        return _("With just one more card you lose more often than you win, so twice the bet means a larger loss.")
    return _("A double gets just one card. Here the freedom to hit again is worth more than the larger bet.")
