"""What a real table's sign and felt say, and what each line costs."""

from collections.abc import Mapping

from webapp.features.guide.signs import EXAMPLE, WORSE, Cost, Sign, insurance_edge
from webapp.rules import Rules
from webapp.text import names
from webapp.text.i18n import _, lazy
from webapp.text.numbers import decimal, percent
from webapp.text.rules import PAYOUTS

_DOUBLES = {
    "any": lazy("Double on any two cards"),
    "9-11": lazy("Double on 9 to 11 only"),
    "10-11": lazy("Double on 10 or 11 only"),
}


def dollars(amount: float, places: int = 2) -> str:
    return _("${amount}", amount=decimal(amount, places))


def on_the_felt(rules: Rules) -> dict[str, str]:
    """The lines printed on the felt, each keyed by the rule that it states."""
    return {
        "pays": _("Blackjack pays {odds}", odds=PAYOUTS[rules.pays]),
        "soft17": _("Dealer must hit soft 17") if rules.soft17 == "hit" else _("Dealer must stand on all 17s"),
        "insurance": _("Insurance pays 2 to 1"),
    }


def on_the_placard(sign: Sign) -> dict[str, str]:
    """The lines of the placard, by rule. As on a real one, what is usual may go unsaid."""
    rules = sign.rules
    lines = {
        "limits": _("{lowest} to {highest}", lowest=dollars(sign.minimum, 0), highest=dollars(sign.maximum, 0)),
        "decks": {1: _("Single deck"), 2: _("Double deck")}.get(rules.decks, names.decks(rules.decks)),
        "double": str(_DOUBLES[rules.double]),
        "das": _("Double after split") if rules.das else _("No double after split"),
        "surrender": _("Surrender allowed") if rules.surrender else _("No surrender"),
        "hole_card": "" if rules.hole_card else _("Dealer takes no hole card"),
        "shuffler": "" if rules.penetration else _("Continuous shuffler"),
    }
    return {key: line for key, line in lines.items() if line}


def extra_an_hour(better: Cost, worse: Cost) -> float:
    """The difference between two hourly costs as they are printed, so that a reader's own subtraction agrees."""
    return round(worse.hourly, 2) - round(better.hourly, 2)


def prices(costs: Mapping[Sign, Cost]) -> dict[str, str]:
    """What each change to the example sign would cost. Only insurance has a price while `costs` is empty."""
    changes = {key: _extra_cost(costs[EXAMPLE], costs[sign]) for key, sign in WORSE.items() if costs}
    insurance = _("the house keeps {share} of that bet", share=percent(insurance_edge(EXAMPLE.rules), 1))
    return changes | {"insurance": insurance}


def _extra_cost(usual: Cost, worse: Cost) -> str:
    more = dollars(extra_an_hour(usual, worse))
    if worse.edge == usual.edge:
        return _("the same edge, but {money} more an hour", money=more)
    return _("an edge of {edge}, and {money} more an hour", edge=percent(worse.edge, 2), money=more)
