"""Why one move beats another. Each reason is given only where the decision's own figures bear it out."""

from dataclasses import replace

from webapp.coach.comparisons import Comparison, compared
from webapp.coach.text.reasons.games import what_the_game_changes
from webapp.coach.text.reasons.giving_up import about_rescue, about_surrender
from webapp.coach.text.reasons.hit_or_stand import about_hitting
from webapp.coach.text.reasons.raising import about_doubling, about_splitting
from webapp.coach.verdicts import Decision, cost_of
from webapp.odds.cells import INSURANCE
from webapp.rules import Move, Rules
from webapp.rules.moves import RAISING_MOVES
from webapp.text.i18n import _, lazy
from webapp.text.numbers import percent, sentences

_USUALLY_BEST = {
    Move.HIT: lazy("There, hitting does best against what the dealer shows."),
    Move.STAND: lazy("There, standing does best against what the dealer shows."),
    Move.DOUBLE: lazy("There, doubling does best against what the dealer shows."),
    Move.SPLIT: lazy("There, splitting does best against what the dealer shows."),
    Move.SURRENDER: lazy("There, surrendering does best against what the dealer shows."),
    Move.RESCUE: lazy("There, rescuing does best against what the dealer shows."),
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


def reason(decision: Decision, rules: Rules) -> str:
    """Say why the move that the coach names beats the one made, or else the runner-up. An exception comes second."""
    named, values = decision.move if decision.correct else decision.taught, decision.values
    if decision.cell == INSURANCE:
        return _about_insurance(decision, named)
    if len(values) == 1:
        return _("This hand has no other move.")
    if not cost_of(values, named):
        moves = compared(rules, decision)
        return sentences(what_the_game_changes(moves), _on_the_figures(moves))
    if decision.correct and _is_by_own_index(decision, named):
        return sentences(_("Your own index calls for this move at your count."), _BETTER_STILL[decision.best])
    if decision.correct:
        return sentences(_source(decision), _USUALLY_BEST[named], _EXCEPTION[decision.best])
    no_better = {move: value for move, value in values.items() if value <= values[named]}
    return sentences(
        what_the_game_changes(Comparison(rules, decision, named, decision.move)),
        _on_the_figures(Comparison(rules, replace(decision, values=no_better), named, decision.move)),
        _BETTER_STILL[decision.best],
    )


def _is_by_own_index(decision: Decision, move: Move) -> bool:
    return decision.by_own_indices and move is not decision.basic


def _source(decision: Decision) -> str:
    if decision.move is decision.basic:
        return _("The chart is for hands like this in a typical shoe.")
    if decision.is_running_count:
        return _("An index is for hands like this in a typical shoe at your running count.")
    return _("An index is for hands like this in a typical shoe at your count.")


def _about_insurance(decision: Decision, named: Move) -> str:
    tens = percent(decision.unseen[9] / sum(decision.unseen), 1)
    if not cost_of(decision.values, named) or _is_by_own_index(decision, named):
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


def _on_the_figures(moves: Comparison) -> str:
    decision = moves.decision
    if decision.values[moves.better] - decision.values[moves.worse] < 0.0005:
        return _("The two best moves are worth almost exactly the same.")
    if moves.involves(Move.SURRENDER):
        return about_surrender(decision)
    if moves.involves(Move.RESCUE):
        return about_rescue(moves)
    if _only_a_natural_spoils_it(moves):
        risk = _(
            "The dealer still makes blackjack {chance} of the time, and it would take your second bet too.",
            chance=percent(decision.natural_to_come),
        )
        return sentences(risk, _BUT_FOR_A_NATURAL[moves.worse])
    if moves.involves(Move.SPLIT):
        return about_splitting(moves)
    return about_doubling(moves) if moves.involves(Move.DOUBLE) else about_hitting(moves)


def _only_a_natural_spoils_it(moves: Comparison) -> bool:
    """Whether the worse move would be the better, but for the one more bet that it loses to every natural."""
    rules, decision, better, worse = moves
    if worse not in RAISING_MOVES or better in RAISING_MOVES or not decision.stake.paid:
        return False
    is_spared = decision.obo or moves.is_free(worse) or rules.variant.wins_on_21
    return not is_spared and decision.values[worse] + decision.natural_to_come > decision.values[better]
