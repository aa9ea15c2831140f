"""The rule to remember for one decision.

`{hands}` is the whole name of a part of the chart, such as "12 to 16 against 2 to 6". `{cards}` is a list of up cards.
"""

from webapp.coach.rules_of_thumb import PairRule, Patch
from webapp.coach.text.chart_summary import pairs_name, span, up_cards
from webapp.odds.cells import UP_CARDS
from webapp.rules import Move
from webapp.text.i18n import _, lazy, per_language_cache
from webapp.text.names import ByCard, row_name

_PLAY = {
    Move.HIT: lazy("Hit {hands}."),
    Move.STAND: lazy("Stand on {hands}."),
    Move.DOUBLE: lazy("Double {hands}."),
    Move.SURRENDER: lazy("Surrender {hands}."),
}
_ALWAYS = {
    Move.HIT: lazy("Always hit {hands}."),
    Move.STAND: lazy("Always stand on {hands}."),
    Move.DOUBLE: lazy("Always double {hands}."),
    Move.SURRENDER: lazy("Always surrender {hands}."),
}
_BUT_FOR_SURRENDERS = {
    Move.HIT: lazy("Hit {hands}, apart from surrenders."),
    Move.STAND: lazy("Stand on {hands}, apart from surrenders."),
    Move.DOUBLE: lazy("Double {hands}, apart from surrenders."),
    Move.SPLIT: lazy("Split {hands}, apart from surrenders."),
}
_DOUBLE_OR_ELSE = {
    Move.HIT: lazy("Double {hands} if you can, or else hit."),
    Move.STAND: lazy("Double {hands} if you can, or else stand."),
    Move.SURRENDER: lazy("Double {hands} if you can, or else surrender."),
}
_AGAINST_ONE_CARD = ByCard(
    lazy("{hands} against an ace"),
    lazy("{hands} against an 8"),
    lazy("{hands} against a {card}"),
)


@per_language_cache
def rule(thumb: Patch | PairRule) -> str:
    if isinstance(thumb, PairRule):
        return _pair_rule(thumb)
    hands = against(_rows_name(thumb), thumb.ups)
    if thumb.instead:
        return _DOUBLE_OR_ELSE[thumb.instead].format(hands=hands)
    if thumb.has_surrenders:
        return _BUT_FOR_SURRENDERS[thumb.move].format(hands=hands)
    if thumb.ups == UP_CARDS:
        return _ALWAYS[thumb.move].format(hands=_rows_name(thumb))
    return _PLAY[thumb.move].format(hands=hands)


def against(hands: str, ups: tuple[int, ...]) -> str:
    """Name a part of the chart by its rows and up cards: "12 to 16 against 2 to 6"."""
    if ups == UP_CARDS:
        return _("{hands} against any card", hands=hands)
    if len(ups) == 1:
        return _AGAINST_ONE_CARD.format(ups[0], hands=hands)
    return _("{hands} against {cards}", hands=hands, cards=up_cards(ups))


def _pair_rule(thumb: PairRule) -> str:
    number, ups, is_aces = thumb.value, thumb.split_against, thumb.value == 1
    if not ups and number == 5:
        return _("Never split 5s: play them as a 10.")
    if not ups:
        return _("Never split aces.") if is_aces else _("Never split {number}s.", number=number)
    if thumb.has_surrenders:
        return _BUT_FOR_SURRENDERS[Move.SPLIT].format(hands=against(pairs_name(number), ups))
    if ups == UP_CARDS:
        return _("Always split aces.") if is_aces else _("Always split {number}s.", number=number)
    if is_aces:
        return _("Split aces only against {cards}.", cards=up_cards(ups))
    return _("Split {number}s only against {cards}.", number=number, cards=up_cards(ups))


def _rows_name(patch: Patch) -> str:
    kind, first, last = patch.rows[0].kind, patch.rows[0].number, patch.rows[-1].number
    if kind == "pair":
        return row_name(patch.rows[0])
    totals = span(first, last)
    if first != last and patch.reaches_lowest != patch.reaches_highest:
        totals = _("{total} or less", total=last) if patch.reaches_lowest else _("{total} or more", total=first)
    if kind == "soft":
        return _("soft {totals}", totals=totals)
    # Below 12 no total is soft, and from 12 to 16 players leave the word out.
    return _("hard {totals}", totals=totals) if last >= 17 else totals
