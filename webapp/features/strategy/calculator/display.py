"""The calculator's result: the value of each move and of insurance, and the dealer's chances, as bars."""

from typing import NamedTuple

from webapp.coach import display
from webapp.components.plots import Bar
from webapp.features.strategy.calculator.forms import Enquiry
from webapp.odds.position import Analysis, Position, Values, best_move, insurance_values
from webapp.rules import Move
from webapp.rules.hands import ONE_BET, Stake
from webapp.rules.moves import is_free
from webapp.rules.settlement import bonus_in_reach
from webapp.rules.tables import is_natural
from webapp.text import names
from webapp.text.i18n import Message, _, lazy
from webapp.text.numbers import all_of, one_of

_NATURAL, _BUST = 5, 6
"""The places of these two results in `Analysis.dealer`."""
_FREE_MOVES = {Move.DOUBLE: lazy("Free double"), Move.SPLIT: lazy("Free split")}


class Calculation(NamedTuple):
    enquiry: Enquiry
    analysis: Analysis
    cards: str
    stands_for: str
    """The total that was typed instead of cards."""
    insurance: list[tuple[display.Figure, Bar]]
    totals: str
    natural: bool
    natural_to_come: bool
    """True if the dealer may yet turn out to have a natural."""
    suits_matter: bool
    best: Message
    moves: list[tuple[display.Figure, Bar]]
    """Each legal move's value, the best first."""
    dealer: list[tuple[str, Bar]]


def calculation(enquiry: Enquiry, analysis: Analysis) -> Calculation:
    position = enquiry.position
    return Calculation(
        enquiry=enquiry,
        analysis=analysis,
        cards=all_of([names.rank_name(card) for card in position.hand.cards]),
        stands_for=names.row_name(enquiry.total) if enquiry.total else "",
        insurance=_insurance(position),
        totals=names.totals(position.hand, is_open=True),
        natural=is_natural(position.rules, position.hand, position.hand_count),
        natural_to_come=bool(analysis.dealer[_NATURAL]),
        suits_matter=bonus_in_reach(position.rules, position.hand) is not None,
        best=names.MOVE_WORDS[best_move(analysis.values)],
        moves=[(_labelled(figure, position), bar) for figure, bar in _ranked(analysis.values, position.stake)],
        dealer=_dealers_results(position, analysis),
    )


def _labelled(figure: display.Figure, position: Position) -> display.Figure:
    is_on_the_house = is_free(position.rules, position.hand, figure.move)
    return figure._replace(label=str(_FREE_MOVES[figure.move])) if is_on_the_house else figure


def _dealers_results(position: Position, analysis: Analysis) -> list[tuple[str, Bar]]:
    """The dealer's chances. A bust that only pushes is shown apart from those that pay."""
    results = [
        (str(names.DEALER_RESULTS[result]), Bar(chance))
        for result, chance in enumerate(analysis.dealer[:_BUST])
        if chance or result != _NATURAL
    ]
    busts = Bar(analysis.dealer[_BUST], "good")
    if not (pushing := position.rules.variant.pushing_totals):
        return [*results, (str(names.DEALER_RESULTS[_BUST]), busts)]
    push = _("{total}, a push", total=one_of([str(total) for total in pushing]))
    return [*results, (push, Bar(analysis.pushes)), (_("Other busts"), busts)]


def _insurance(position: Position) -> list[tuple[display.Figure, Bar]]:
    """Value insurance, if it is offered: under a lone ace, before the first move."""
    is_as_dealt = len(position.hand.cards) == 2 and position.hand_count == 1
    if not (position.rules.betting and position.rules.naturals and position.shown == (1,) and is_as_dealt):
        return []
    return _ranked(insurance_values(position.unseen[9] / sum(position.unseen)))


def _ranked(values: Values, stake: Stake = ONE_BET) -> list[tuple[display.Figure, Bar]]:
    figures = sorted(display.figures(values, stake), key=lambda figure: -figure.value)
    widest = max(0.5, *map(abs, values.values()))
    return [(figure, _from_the_middle(figure.value / widest)) for figure in figures]


def _from_the_middle(share: float) -> Bar:
    return Bar(share / 2, "good", 0.5) if share > 0 else Bar(-share / 2, "bad", 0.5 + share / 2)
