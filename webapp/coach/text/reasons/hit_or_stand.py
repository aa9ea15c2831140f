"""Why to hit, or why to stand."""

from webapp.coach.comparisons import Comparison
from webapp.odds.cells import Row
from webapp.rules import Move
from webapp.rules.hands import Outcome
from webapp.text.i18n import Message, _, lazy
from webapp.text.names import ByCard
from webapp.text.numbers import one_of, percent, sentences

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
    lazy("From an ace the dealer beats {total} in {beats} of hands."),
    lazy("From an 8 the dealer beats {total} in {beats} of hands."),
    lazy("From a {card} the dealer beats {total} in {beats} of hands."),
)
_DEALER_MUST_DRAW = ByCard(
    lazy("The dealer must draw, and from an ace busts {busts} of the time."),
    lazy("The dealer must draw, and from an 8 busts {busts} of the time."),
    lazy("The dealer must draw, and from a {card} busts {busts} of the time."),
)


def about_hitting(moves: Comparison) -> str:
    """Weigh hitting against standing."""
    decision = moves.decision
    if moves.cards_to_a_charlie == 1:
        return _about_the_last_card(moves)
    if not decision.stake.paid:
        return _(
            "None of your chips are on this hand, so a loss costs nothing and a push gains nothing: only wins count. "
            "Hitting wins {by_hitting} of the time, and standing {by_standing}.",
            by_hitting=percent(decision.values[Move.HIT], 1),
            by_standing=percent(decision.values[Move.STAND], 1),
        )
    if moves.dealers_final_total:
        return _risk_worth_taking(moves) if moves.better is Move.HIT else ""
    return _for_hitting(moves) if moves.better is Move.HIT else _for_standing(moves)


def only_a_bust_wins(moves: Comparison) -> str:
    return _with_the_dealers_busts(
        moves,
        _ONLY_A_BUST_WINS,
        lazy("Standing on {total} wins only if the dealer busts, which happens {busts} of the time."),
    )


def _about_the_last_card(moves: Comparison) -> str:
    decision, cards = moves.decision, moves.rules.charlie
    if decision.natural_to_come:
        charlie = _("You are one card from a {cards}-card Charlie, which beats anything but a blackjack.", cards=cards)
    else:
        charlie = _("You are one card from a {cards}-card Charlie, which is a sure win.", cards=cards)
    if not decision.bust:
        return sentences(charlie, _("One more card cannot bust you."))
    chances = _(
        "The card fits {fits} of the time, and busts you otherwise. "
        "Standing on {total} wins {wins} of the time, and loses {loses}.",
        fits=percent(1 - decision.bust),
        total=decision.hand.total,
        wins=percent(moves.by_standing(Outcome.WIN)),
        loses=percent(moves.by_standing(Outcome.LOSE)),
    )
    return sentences(charlie, chances)


def _for_hitting(moves: Comparison) -> str:
    decision = moves.decision
    total, up, beats = decision.hand.total, decision.cell.up, percent(moves.by_standing(Outcome.LOSE))
    if total < 17 and not decision.bust:
        return _("One more card cannot bust you, and standing on {total} wins only if the dealer busts.", total=total)
    if total < 17:
        standing = only_a_bust_wins(moves)
    elif moves.rules.variant.ties_lose or isinstance(up, Row):
        standing = _("Standing on {total} loses {beats} of the time, counting any lost ties.", total=total, beats=beats)
    elif decision.bust:
        standing = _BEATEN.format(up, total=total, beats=beats)
    else:
        return _BEATEN_AND_SAFE.format(up, total=total, beats=beats)
    return sentences(standing, _risk_worth_taking(moves))


def _risk_worth_taking(moves: Comparison) -> str:
    if not (bust := moves.decision.bust):
        return _("One more card cannot bust you.")
    return _("A card busts you {risk} of the time, and is still the better chance.", risk=percent(bust))


def _for_standing(moves: Comparison) -> str:
    decision = moves.decision
    total, risk = decision.hand.total, percent(decision.bust)
    if total < 17:
        return sentences(
            _("One more card busts you {risk} of the time, and you lose at once.", risk=risk),
            _with_the_dealers_busts(
                moves, _DEALER_MUST_DRAW, lazy("The dealer must draw, and busts {busts} of the time.")
            ),
        )
    if not (improves := decision.improves):
        return _("No card that is left can improve {total}.", total=total)
    if decision.bust:
        return _("One more card busts you {risk} of the time, and {total} can win as it is.", risk=risk, total=total)
    share = percent(improves)
    return _("Only {share} of the cards left improve {total}, which can win as it is.", share=share, total=total)


def _with_the_dealers_busts(moves: Comparison, by_card: ByCard, by_total: Message) -> str:
    """Fill in the chance of a bust that pays, and say what that leaves out."""
    decision = moves.decision
    up, values = decision.cell.up, {"total": decision.hand.total, "busts": percent(decision.dealer[-1])}
    left_out = decision.pushes and _(
        "That leaves out {totals}, which comes another {pushes} of the time and only pushes.",
        totals=one_of([str(total) for total in moves.rules.variant.pushing_totals]),
        pushes=percent(decision.pushes),
    )
    return sentences(by_total.format(**values) if isinstance(up, Row) else by_card.format(up, **values), left_out)
