"""The rule to remember for one decision.

`{hands}` is the whole name of a part of the chart, such as "12 to 16 against 2 to 6". `{cards}` is a list of up cards,
or of the dealer's totals.
"""

from webapp.coach.rules_of_thumb import PairRule, Patch
from webapp.coach.text.chart_summary import columns_name, pairs_name, span, totals_name
from webapp.odds.cells import DOUBLED, FREE, Column, Row
from webapp.rules import Move
from webapp.text.i18n import _, lazy, ngettext, per_language_cache
from webapp.text.names import ByCard, row_name, row_note
from webapp.text.numbers import sentences

_PLAY = {
    Move.HIT: lazy("Hit {hands}."),
    Move.STAND: lazy("Stand on {hands}."),
    Move.DOUBLE: lazy("Double {hands}."),
    Move.SPLIT: lazy("Split {hands}."),
    Move.SURRENDER: lazy("Surrender {hands}."),
    Move.RESCUE: lazy("Rescue {hands}."),
}
_ALWAYS = {
    Move.HIT: lazy("Always hit {hands}."),
    Move.STAND: lazy("Always stand on {hands}."),
    Move.DOUBLE: lazy("Always double {hands}."),
    Move.SPLIT: lazy("Always split {hands}."),
    Move.SURRENDER: lazy("Always surrender {hands}."),
    Move.RESCUE: lazy("Always rescue {hands}."),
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
    Move.SPLIT: lazy("Double {hands} if you can, or else split."),
    Move.SURRENDER: lazy("Double {hands} if you can, or else surrender."),
    Move.RESCUE: lazy("Double {hands} if you can, or else rescue."),
}
_AGAINST_ONE_CARD = ByCard(
    lazy("{hands} against an ace"),
    lazy("{hands} against an 8"),
    lazy("{hands} against a {card}"),
)
_STAKES = {"": None, FREE: lazy("{hands} on a free hand"), DOUBLED: lazy("{hands} after doubling")}


@per_language_cache
def rule(thumb: Patch | PairRule) -> str:
    play = _pair_rule(thumb) if isinstance(thumb, PairRule) else _patch_rule(thumb)
    if not thumb.exception:
        return play
    return sentences(play, _("A bonus can change that.") if thumb.exception.bonus else _("A free hand can differ."))


def against(hands: str, ups: tuple[Column, ...], is_any: bool = False) -> str:
    """Name a part of the chart by its rows and columns: "12 to 16 against 2 to 6"."""
    if is_any:
        message = lazy("{hands} against any total") if isinstance(ups[0], Row) else lazy("{hands} against any card")
        return message.format(hands=hands)
    if len(ups) == 1 and isinstance(ups[0], int):
        return _AGAINST_ONE_CARD.format(ups[0], hands=hands)
    return _("{hands} against {cards}", hands=hands, cards=columns_name(ups))


def _patch_rule(patch: Patch) -> str:
    hands = _qualified(against(_rows_name(patch), patch.ups, patch.spans_every_column), patch)
    if patch.instead:
        return _DOUBLE_OR_ELSE[patch.instead].format(hands=hands)
    if patch.has_surrenders:
        return _BUT_FOR_SURRENDERS[patch.move].format(hands=hands)
    if patch.move is Move.DOUBLE and patch.rows[0].stake == DOUBLED:
        return _("Redouble {hands}.", hands=against(_rows_name(patch), patch.ups, patch.spans_every_column))
    if patch.spans_every_column and not patch.exception:
        return _ALWAYS[patch.move].format(hands=_qualified(_rows_name(patch), patch))
    return _PLAY[patch.move].format(hands=hands)


def _pair_rule(thumb: PairRule) -> str:
    row, ups = thumb.row, thumb.split_against
    pairs = _noted(pairs_name(row.number), row)
    if not ups:
        return (
            _("Never split 5s: play them as a 10.") if row == Row("pair", 5) else _("Never split {hands}.", hands=pairs)
        )
    if thumb.has_surrenders:
        return _BUT_FOR_SURRENDERS[Move.SPLIT].format(hands=against(pairs, ups, thumb.spans_every_column))
    if thumb.spans_every_column:
        return _ALWAYS[Move.SPLIT].format(hands=pairs)
    return _("Split {hands} only against {cards}.", hands=pairs, cards=columns_name(ups))


def _rows_name(patch: Patch) -> str:
    kind, first, last = patch.rows[0].kind, patch.rows[0].number, patch.rows[-1].number
    if kind == "pair":
        return row_name(patch.rows[0])
    totals = span(first, last)
    if first != last and patch.reaches_lowest != patch.reaches_highest:
        totals = _("{total} or less", total=last) if patch.reaches_lowest else _("{total} or more", total=first)
    # Below 12 no total is soft, and from 12 to 16 players leave the word out.
    return totals_name(kind, totals) if kind == "soft" or last >= 17 else totals


def _qualified(hands: str, patch: Patch) -> str:
    """Add what else sets the patch's hands apart: their number of cards, a bonus in reach, or their stake."""
    fewest, most = patch.fewest_cards, patch.most_cards
    if fewest and not most:
        hands = ngettext(
            "{hands} with {count} or more cards", "{hands} with {count} or more cards", fewest, hands=hands
        )
    elif most and (fewest or 2) == most:
        hands = ngettext("{hands} with {count} card", "{hands} with {count} cards", most, hands=hands)
    elif most:
        hands = _("{hands} with {numbers} cards", hands=hands, numbers=span(fewest or 2, most))
    return _noted(hands, patch.rows[0])


def _noted(hands: str, row: Row) -> str:
    if row.bonus:
        return _("{hand} ({note})", hand=hands, note=row_note(row))
    return message.format(hands=hands) if (message := _STAKES[row.stake]) else hands
