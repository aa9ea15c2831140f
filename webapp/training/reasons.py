"""What the coach says about a decision. Every figure comes from the decision's own numbers."""

from webapp.odds.cells import INSURANCE
from webapp.odds.position import Values
from webapp.rules import Hand, Move
from webapp.rules.cards import CARDS
from webapp.training.verdicts import Decision
from webapp.training.words import DOING, percent, value_name


def comment(decision: Decision, betting: bool) -> str:
    """A mistake's price and reason; for a correct move, how it compares."""
    move, best, basic, values = decision.move, decision.best, decision.basic, decision.values
    if not decision.correct:
        chart = "" if basic is best else f" The chart says {basic}."
        return f"{price(values, move, best, betting)} {reason(decision, move, best)}{chart}"
    if move is best is basic:
        runner_up = max((other for other in values if other is not move), key=values.__getitem__)
        return price(values, move, runner_up, betting)
    if move is best:
        return f"The chart says {basic}, but these very cards favour you. {price(values, move, basic, betting)}"
    source = "the chart's play" if move is basic else "the index play for your count"
    return f"That is {source}, though these very cards favour {DOING[best]}. {price(values, move, best, betting)}"


def price(values: Values, first: Move, second: Move, betting: bool) -> str:
    """As in "Standing loses 48 chips per 100 bet; hitting loses 41." Close values get the decimals that part them."""
    amounts = 100 * values[first], 100 * values[second]
    places = next((places for places in (0, 1) if abs(amounts[0] - amounts[1]) >= 10**-places), 2)
    unit = " chips per 100 bet" if betting else " points per 100 hands"

    def result(amount: float, unit: str) -> str:
        if not round(amount, places):
            return "breaks even"
        size = f"{abs(amount):.{places}f}"
        return f"{'wins' if amount > 0 else 'loses'} {size}{unit.replace('s per', ' per') if size == '1' else unit}"

    opening = result(amounts[0], unit)
    closing = result(amounts[1], unit if opening == "breaks even" else "")
    return f"{DOING[first].capitalize()} {opening}; {DOING[second]} {closing}."


def reason(decision: Decision, worse: Move, better: Move) -> str:
    """Why `better` beats `worse`."""
    if decision.cell == INSURANCE:
        tens = f"{decision.unseen[9] / sum(decision.unseen):.1%}"
        return f"Of the unseen cards, {tens} count ten; insurance pays when more than a third do."

    hand, busts = decision.hand, decision.dealer[-1]
    dealer = f"a dealer's {value_name(decision.cell.up)}"
    dealer_busts = f"{dealer} busts {percent(busts)} of the time"
    if hand.total < 17:
        threat = f"{dealer} makes 17 or more {percent(1 - busts)} of the time"
    else:
        threat = f"{dealer} beats {hand.total} in {percent(sum(decision.dealer[hand.total - 16 : -1]))} of hands"
    risk = f"You bust {percent(decision.bust)} of the time" if hand.totals[0] > 11 else "One card cannot bust you"
    single = value_name(hand.cards[0].points)

    if better is Move.SURRENDER:
        return f"{risk}, and {threat}: half a bet is the smaller loss."
    if better is Move.SPLIT:
        return f"Two hands that start from {single}s do better than one {hand.total} when {dealer_busts}."
    if worse is Move.SPLIT:
        return f"Two hands that start from {single}s do worse than one {hand.total} when {dealer_busts}."
    if better is Move.DOUBLE:
        return (
            f"One card gives you 18 to 21 in {percent(_lands(decision, range(18, 22)))} of hands, and {dealer_busts}."
        )
    if worse is Move.SURRENDER:
        if better is Move.HIT:
            return f"One card gives you 17 to 21 in {percent(_lands(decision, range(17, 22)))} of hands: play it out."
        return f"It is worth playing out: {threat}, and busts in {percent(busts)}."
    if worse is Move.DOUBLE and better is Move.HIT:
        weak = percent(1 - _lands(decision, range(18, 22)))
        return (
            f"A double gets one card, which misses 18 to 21 in {weak} of hands, and {dealer} busts in {percent(busts)}."
        )
    if better is Move.HIT:
        return f"{risk}, {'but' if hand.totals[0] > 11 else 'and'} {threat}."
    if hand.total < 17:
        return f"{risk}, and {dealer_busts}: let the dealer take the risk."
    improves = _lands(decision, range(hand.total + 1, 22))
    if not improves:
        return f"No card that is left can improve {hand.total}."
    return f"One card improves {hand.total} in only {percent(improves)} of hands, and {dealer_busts}."


def _lands(decision: Decision, totals: range) -> float:
    """The share of the unseen cards that bring the hand to one of `totals`."""
    after = [Hand((*decision.hand.cards, card)).total for card in CARDS[:10]]
    return sum(count for count, total in zip(decision.unseen, after, strict=True) if total in totals) / sum(
        decision.unseen
    )
