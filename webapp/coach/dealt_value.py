"""What a round was worth once its cards were dealt."""

from collections.abc import Sequence

from webapp.coach.verdicts import Decision, position_of
from webapp.odds.cells import INSURANCE
from webapp.odds.position import NATURAL, analyse, insurance_values, settled_value
from webapp.rules import Chips, Deck, Game, Hand, Rules
from webapp.rules.deck import Counts, cards_dealt, counts_left
from webapp.rules.moves import RAISING_MOVES
from webapp.rules.settlement import offers_insurance
from webapp.rules.tables import is_natural, peeks_under


def dealt_value(game: Game, shoe: Deck, decisions: Sequence[Decision]) -> float:
    """What the finished `game` was worth as dealt, under best play, in chips or points.

    `shoe` is as it was just before the deal. Side bets are settled by the deal, so they count at their result.
    """
    rules, bets = game.rules, game.wager.played
    seats = game.seating.others + len(bets)
    after = Deck(shoe.order, shoe.dealt + 2 * seats + 1)
    cards, unseen = cards_dealt(after, shoe.dealt), counts_left(after)
    up, side_net = cards[seats].points, sum([each.net.tenths for each in game.side_results])
    spare = game.bankroll - game.net - game.bet + Chips(side_net)
    room = None if game.most_hands is None else game.most_hands - seats

    value = side_net / 10
    for seat, bet in enumerate(bets, game.seating.first_seat):
        first = next((each for each in decisions if each.seat == seat and each.cell != INSURANCE), None)
        hand = Hand((cards[seat], cards[seats + 1 + seat]))
        value += (bet.tenths / 10 or 1) * box_value(rules, hand, up, unseen, spare >= bet, room, first)
    if offers_insurance(rules, up, game.bet, spare):
        value += game.bet.tenths / 10 * max(insurance_values(unseen[9] / sum(unseen)).values())
    return value


def box_value(
    rules: Rules, hand: Hand, up: int, unseen: Counts, funded: bool, room: int | None, first: Decision | None
) -> float:
    """What one box was worth as dealt, in initial bets, before the peek.

    By its `first` decision the player has also seen the cards of the seats before, and best play gains a little from
    that. So the value is taken there. Taken at the deal, that gain would pass for luck.
    """
    natural = unseen[10 - up] / sum(unseen) if rules.naturals and up in (1, 10) else 0.0
    if is_natural(rules, hand):
        return settled_value(rules, NATURAL, natural)
    peeked = natural if peeks_under(rules, up) else 0.0
    if first and not peeked:
        return max(first.values.values())
    if peeked == 1:
        return -1.0
    values = analyse(position_of(rules, hand, up, unseen, 1, room)).values
    at_the_deal = max(value for move, value in values.items() if funded or move not in RAISING_MOVES)
    return (max(first.values.values()) if first else at_the_deal) - peeked * (1 + at_the_deal)
