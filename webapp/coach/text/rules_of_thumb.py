"""The rule to remember for one decision."""

from functools import lru_cache

from webapp.coach.rules_of_thumb import PairRule, Patch, TotalRule
from webapp.coach.text.chart_summary import span, up_cards
from webapp.odds.cells import UP_CARDS
from webapp.rules import Move
from webapp.text.names import a_value, value_name

INSURANCE = "Never take insurance unless you count cards."
EVEN_MONEY = "Even money is insurance by another name: never take it unless you count cards."

_AGAINST = {
    Move.HIT: "Hit {hands} against {cards}.",
    Move.STAND: "Stand on {hands} against {cards}.",
    Move.DOUBLE: "Double {hands} against {cards}.",
    Move.SURRENDER: "Surrender {hands} against {cards}.",
}
_ALWAYS = {
    Move.HIT: "Always hit {hands}.",
    Move.STAND: "Always stand on {hands}.",
    Move.DOUBLE: "Always double {hands}.",
    Move.SURRENDER: "Always surrender {hands}.",
}
_BUT_FOR_SURRENDERS = {
    Move.HIT: "Hit {hands} against {cards}, apart from surrenders.",
    Move.STAND: "Stand on {hands} against {cards}, apart from surrenders.",
    Move.DOUBLE: "Double {hands} against {cards}, apart from surrenders.",
}


@lru_cache(maxsize=1024)
def rule(thumb: TotalRule | PairRule) -> str:
    if isinstance(thumb, PairRule):
        return _pair_rule(thumb)
    patch = thumb.patch
    hands, cards = _hands(patch), _cards(patch.ups)
    if thumb.instead:
        return f"{hands.capitalize()} against {cards}: {patch.move} if you can, or else {thumb.instead}."
    forms = _BUT_FOR_SURRENDERS if patch.has_surrenders else _ALWAYS if patch.ups == UP_CARDS else _AGAINST
    return forms[patch.move].format(hands=hands, cards=cards)


def _pair_rule(thumb: PairRule) -> str:
    pair, cards = f"{value_name(thumb.value)}s", _cards(thumb.split_against)
    if not thumb.split_against:
        return "Never split 5s: play them as a 10." if thumb.value == 5 else f"Never split {pair}."
    if thumb.has_surrenders:
        return f"Split {pair} against {cards}, apart from surrenders."
    return f"Always split {pair}." if thumb.split_against == UP_CARDS else f"Split {pair} only against {cards}."


def _hands(patch: Patch) -> str:
    kind, first, last = patch.rows[0].kind, patch.rows[0].number, patch.rows[-1].number
    if kind == "pair":
        return f"a pair of {value_name(first)}s"
    totals = span(first, last)
    if first != last and patch.reaches_lowest != patch.reaches_highest:
        totals = f"{last} or less" if patch.reaches_lowest else f"{first} or more"
    if kind == "soft":
        return f"soft {totals}"
    # Below 12 no total is soft, and from 12 to 16 players leave the word out.
    return f"hard {totals}" if last >= 17 else totals


def _cards(ups: tuple[int, ...]) -> str:
    if ups == UP_CARDS:
        return "any card"
    return a_value(ups[0]) if len(ups) == 1 else up_cards(ups)
