"""What sets a game apart from blackjack, as its felt prints it. Every line follows from the game's description."""

from fractions import Fraction
from itertools import combinations_with_replacement
from typing import NamedTuple

from webapp.rules import CASINO, Hand, Move, Rules
from webapp.rules.cards import CARDS
from webapp.rules.moves import MOST_DOUBLES, hand_moves, is_free
from webapp.rules.tables import deck_size
from webapp.rules.variants.variant import Bonus
from webapp.text import names
from webapp.text.i18n import _, lazy, per_language_cache, pgettext
from webapp.text.numbers import all_of, one_of

_PAY_TABLE = {
    "5-cards": lazy("21 in five cards"),
    "6-cards": lazy("21 in six cards"),
    "7-cards": lazy("21 in seven or more"),
    **dict.fromkeys(("mixed-678", "mixed-777"), lazy("6-7-8 or 7-7-7")),
    **dict.fromkeys(("suited-678", "suited-777"), lazy("Either, in one suit")),
    **dict.fromkeys(("spades-678", "spades-777"), lazy("Either, in spades")),
}
_BONUSES = {
    "5-cards": lazy("Bonus! A five-card 21 pays {odds}."),
    "6-cards": lazy("Bonus! A six-card 21 pays {odds}."),
    "7-cards": lazy("Bonus! 21 in seven cards or more pays {odds}."),
    "mixed-678": lazy("Bonus! 6-7-8 pays {odds}."),
    "suited-678": lazy("Bonus! 6-7-8 in one suit pays {odds}."),
    "spades-678": lazy("Bonus! 6-7-8 of spades pays {odds}."),
    "mixed-777": lazy("Bonus! 7-7-7 pays {odds}."),
    "suited-777": lazy("Bonus! 7-7-7 in one suit pays {odds}."),
    "spades-777": lazy("Bonus! 7-7-7 of spades pays {odds}."),
}


class GamePrint(NamedTuple):
    name: str
    """The game's name. Blackjack's felt has none."""
    line: str
    """The rules that change who wins, in a few words."""
    pays: tuple[tuple[str, str], ...]
    """Each bonus with its odds, and each move that is free."""
    explained: tuple[str, ...]
    """Every difference from blackjack, in sentences."""


@per_language_cache
def game_print(rules: Rules) -> GamePrint | None:
    """The print for a game's own rules; None for ordinary blackjack."""
    explained = (*_about_the_cards(rules), *_about_the_moves(rules), *_about_winning(rules))
    if not explained:
        return None
    name = "" if rules.game == CASINO.game else str(names.GAMES[rules.game])
    bonuses = [(str(_PAY_TABLE[bonus.key]), _odds(bonus.odds)) for bonus in rules.variant.bonuses]
    free = [(offer, pgettext("bet", "Free")) for offer in _free_moves(rules)]
    return GamePrint(name, " · ".join(_in_brief(rules)), tuple(dict.fromkeys(bonuses + free)), explained)


def bonus_won(bonus: Bonus) -> str:
    return _BONUSES[bonus.key].format(odds=_odds(bonus.odds))


def _odds(odds: Fraction) -> str:
    return _("{won} to {staked}", won=odds.numerator, staked=odds.denominator)


def _in_brief(rules: Rules) -> list[str]:
    game = rules.variant
    phrases = [
        (game.wins_on_21, _("your 21 always wins")),
        (game.pushing_totals, _("dealer {total} pushes", total=_pushing_totals(rules))),
        (game.ties_lose, _("ties lose")),
        (rules.charlie, _("{cards}-card Charlie wins", cards=rules.charlie)),
    ]
    return [phrase for applies, phrase in phrases if applies]


def _pushing_totals(rules: Rules) -> str:
    return one_of([str(total) for total in rules.variant.pushing_totals])


def _free_moves(rules: Rules) -> list[str]:
    """Try every two values, so that the felt offers only what this table's rules allow."""
    one_of_each = {card.points: card for card in rules.variant.deck}.values()
    hands = [Hand(cards) for cards in combinations_with_replacement(one_of_each, 2)]

    def free_for(move: Move) -> list[Hand]:
        return [hand for hand in hands if is_free(rules, hand, move) and move in hand_moves(rules, hand, up=2)]

    offers = []
    if totals := sorted({hand.total for hand in free_for(Move.DOUBLE)}):
        offers.append(_("Double on hard {totals}", totals=one_of([str(total) for total in totals])))
    if pairs := free_for(Move.SPLIT):
        values = [hand.cards[0].points for hand in hands if hand.is_pair and hand not in pairs]
        paid = [_("aces") if value == 1 else _("{number}s", number=value) for value in values]
        offers.append(_("Split any pair but {pairs}", pairs=one_of(paid)) if paid else _("Split any pair"))
    return offers


def _about_the_cards(rules: Rules) -> list[str]:
    told = []
    if missing := dict.fromkeys(names.rank_name(card) for card in CARDS if card not in rules.variant.deck):
        size, ranks = deck_size(rules), all_of(list(missing))
        told.append(_("A deck has {size} cards, because every card marked {ranks} is out.", size=size, ranks=ranks))
    if rules.variant.shows_both_cards:
        told.append(_("Both of the dealer’s cards are dealt face up, so there is no insurance."))
    return told


def _about_the_moves(rules: Rules) -> list[str]:
    game = rules.variant
    sentences = [
        (game.late_doubles, _("You may double on any number of cards.")),
        (game.rescue, _("After a double you may rescue the hand: give it up, and take back half of its stake.")),
        (rules.redouble, _("You may double a hand up to {times} times, each for its whole stake.", times=MOST_DOUBLES)),
        (
            _free_moves(rules),
            _("The house pays for the doubles and splits below. Its marker wins like chips, and is free to lose."),
        ),
    ]
    return [sentence for applies, sentence in sentences if applies]


def _about_winning(rules: Rules) -> list[str]:
    game = rules.variant
    sentences = [
        (game.wins_on_21, _("Your 21 always wins.")),
        (game.ties_lose, _("If your total equals the dealer’s, you lose.")),
        (game.natural_beats_natural, _("Your blackjack beats the dealer’s blackjack.")),
        (
            game.pushing_totals,
            _(
                "If the dealer busts with {total}, every hand that is still waiting only pushes.",
                total=_pushing_totals(rules),
            ),
        ),
        (
            rules.charlie,
            _(
                "Reach {cards} cards without a bust, and you have a Charlie. It beats anything but a blackjack.",
                cards=rules.charlie,
            ),
        ),
        (game.bonuses, _("The 21s below pay a bonus, unless you have doubled.")),
    ]
    return [sentence for applies, sentence in sentences if applies]
