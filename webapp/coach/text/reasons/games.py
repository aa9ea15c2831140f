"""What a game's own rules have to do with a decision. Plain blackjack has none, so there this says nothing."""

from fractions import Fraction

from webapp.coach.comparisons import BonusDraw, Comparison
from webapp.odds.cells import Row
from webapp.rules import CASINO, Move
from webapp.rules.hands import Outcome
from webapp.rules.moves import RAISING_MOVES
from webapp.rules.tables import deck_size
from webapp.text.i18n import _, lazy, ngettext
from webapp.text.names import MOVE_WORDS, row_name
from webapp.text.numbers import one_of, percent, sentences

_FREE = {
    Move.DOUBLE: lazy("This double is free: the house adds a bet that wins like chips, and costs you nothing if lost."),
    Move.SPLIT: lazy(
        "This split is free: the house stakes a hand that wins like chips, and costs you nothing if lost."
    ),
}


def what_the_game_changes(moves: Comparison) -> str:
    """Name the play that a blackjack player would expect, if it differs, and the rules that bear on this one."""
    if moves.decision.stake.doubles:
        return ""
    expected = moves.ordinary_move
    return sentences(
        expected and _("In ordinary blackjack the chart says “{chart}”.", chart=MOVE_WORDS[expected]),
        _in_plain_sight(moves),
        moves.is_free(moves.better) and _FREE[moves.better],
        _late_double(moves),
        expected and _fewer_tens(moves, expected),
        expected in RAISING_MOVES and _pushing_busts(moves),
        _bonus(moves) or (expected and _reward_for_drawing(moves)),
    )


def _in_plain_sight(moves: Comparison) -> str:
    """What the dealer's two cards tell, where both show."""
    decision = moves.decision
    up, total, final = decision.cell.up, decision.hand.total, moves.dealers_final_total
    if not isinstance(up, Row):
        return ""
    if not final:
        # Weighing hitting against standing gives the dealer's chances itself.
        if moves.involves(Move.HIT) and moves.involves(Move.STAND):
            return _("You can see that the dealer has {dealer}.", dealer=row_name(up))
        return _(
            "You can see that the dealer has {dealer}, must draw, and so busts {busts} of the time.",
            dealer=row_name(up),
            busts=percent(decision.dealer[-1]),
        )
    if moves.by_standing(Outcome.WIN):
        message = lazy("You can see that the dealer stands on {final}, so standing on {total} is a sure win.")
    elif total < final:
        message = lazy("You can see that the dealer stands on {final}, so standing on {total} is a sure loss.")
    elif moves.rules.variant.ties_lose:
        message = lazy("You can see that the dealer stands on {final} too. Ties lose, so standing is a sure loss.")
    else:
        return ""
    return message.format(final=final, total=total)


def _late_double(moves: Comparison) -> str:
    is_late = moves.better is Move.DOUBLE and len(moves.decision.hand.cards) > 2
    return _("In this game you may double on any number of cards.") if is_late else ""


def _fewer_tens(moves: Comparison, expected: Move) -> str:
    tens, size, hand = moves.rules.variant.counts[9], deck_size(moves.rules), moves.decision.hand
    if tens >= CASINO.variant.counts[9] or moves.better not in (Move.HIT, Move.STAND):
        return ""
    if expected is Move.DOUBLE and hand.total < 12:
        message = lazy("Only {tens} of this deck’s {size} cards count ten, so a double is less likely to draw one.")
    elif expected in RAISING_MOVES:
        message = lazy("Only {tens} of this deck’s {size} cards count ten, so a dealer on 12 to 16 busts less often.")
    elif moves.better is Move.HIT and not hand.is_soft and hand.total < 17:
        message = lazy(
            "Only {tens} of this deck’s {size} cards count ten, so 12 to 16 busts less often, for you and the dealer."
        )
    else:
        return ""
    return message.format(tens=tens, size=size)


def _pushing_busts(moves: Comparison) -> str:
    if not moves.decision.pushes or moves.better in RAISING_MOVES:
        return ""
    return _(
        "Here the dealer makes {totals} in {pushes} of hands, and that only pushes, so a second bet wins less.",
        totals=one_of([str(total) for total in moves.rules.variant.pushing_totals]),
        pushes=percent(moves.decision.pushes),
    )


def _bonus(moves: Comparison) -> str:
    if not moves.involves(Move.HIT) or not (draw := moves.bonus_draw):
        return ""
    if moves.better is not Move.HIT:
        return sentences(_bonus_in_reach(draw), _("That is not enough to hit for."))
    return sentences(_bonus_in_reach(draw), moves.worse is Move.DOUBLE and _("A doubled hand earns no bonus."))


def _bonus_in_reach(draw: BonusDraw) -> str:
    values = {"share": percent(draw.share), "odds": _odds(draw.odds), "best": _odds(draw.best_odds)}
    if len(cards := draw.hand.cards) > 3:
        message = lazy("A bonus is in reach: {share} of the cards left make a {cards}-card 21, which pays {odds}.")
        return message.format(cards=len(cards), **values)
    if draw.best_odds > draw.odds:
        message = lazy(
            "A bonus is in reach: {share} of the cards left make {cards}, which pays {odds}, or {best} in your suit."
        )
    else:
        message = lazy("A bonus is in reach: {share} of the cards left make {cards}, which pays {odds}.")
    return message.format(cards="-".join(map(str, sorted(card.points for card in cards))), **values)


def _odds(odds: Fraction) -> str:
    return _("{wins} to {stake}", wins=odds.numerator, stake=odds.denominator)


def _reward_for_drawing(moves: Comparison) -> str:
    """What makes a hit worth more in this game, other than a bonus or a Charlie with the very next card."""
    game, held, needed = moves.rules.variant, len(moves.decision.hand.cards), moves.cards_to_a_charlie
    if moves.better is not Move.HIT:
        return ""
    if needed and needed > 1:
        return ngettext(
            "With {count} more card and no bust, you would win with a {cards}-card Charlie.",
            "With {count} more cards and no bust, you would win with a {cards}-card Charlie.",
            needed,
            cards=moves.rules.charlie,
        )
    if game.bonus_cards and held > 2:
        return _("A 21 of many cards pays a bonus, and this hand already has {cards}.", cards=held)
    return _("Any 21 that you draw to wins at once.") if game.wins_on_21 else ""
