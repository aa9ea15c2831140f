"""What a real table's sign and felt say, and what each line means."""

from typing import NamedTuple

from webapp.features.guide.signs import Cost, Sign
from webapp.rules import Rules
from webapp.text import names
from webapp.text.i18n import Message, _, lazy
from webapp.text.numbers import decimal, percent
from webapp.text.rules import PAYOUTS

_DOUBLES = {
    "any": lazy("Double on any two cards"),
    "9-11": lazy("Double on 9 to 11 only"),
    "10-11": lazy("Double on 10 or 11 only"),
}


class Note(NamedTuple):
    heading: Message
    meaning: Message
    condition: Message
    """The label of the note's price: usually, what another table might have instead."""


NOTES = {
    "pays": Note(
        lazy("What a blackjack pays"),
        lazy("Look here first. On a $10 bet, 3 to 2 pays $15, and 6 to 5 only $12. If the felt does not say, ask."),
        lazy("If it pays 6 to 5"),
    ),
    "soft17": Note(
        lazy("The dealer’s soft 17"),
        lazy("That is a 17 with an ace counted as 11. A dealer who draws to it often ends with a better hand."),
        lazy("If the dealer hits it"),
    ),
    "insurance": Note(
        lazy("Insurance"),
        lazy("A side bet that the dealer has a blackjack. It is on nearly every felt, and you can ignore it."),
        lazy("If you take it"),
    ),
    "limits": Note(
        lazy("The limits"),
        lazy("The least and the most that you may bet on a hand. What you lose grows with what you bet."),
        lazy("If the minimum is {minimum}"),
    ),
    "decks": Note(
        lazy("The decks"),
        lazy("Fewer are a little better, as long as the other rules stay the same."),
        lazy("With {decks} decks"),
    ),
    "double": Note(
        lazy("What you may double"),
        lazy("Some tables forbid it on 9 and on soft hands."),
        lazy("If only on a total of 10 or 11"),
    ),
    "das": Note(
        lazy("Doubling after a split"),
        lazy("It makes more pairs worth splitting. Charts call it DAS."),
        lazy("Without it"),
    ),
    "surrender": Note(
        lazy("Surrender"),
        lazy("It lets you give up a bad hand for half the bet. Few signs mention it, so ask."),
        lazy("Without it"),
    ),
    "hole_card": Note(
        lazy("No hole card"),
        lazy(
            "In much of Europe the dealer takes a second card only after you have played. "
            "A blackjack then takes your doubles and splits too."
        ),
        lazy("At such a table"),
    ),
    "shuffler": Note(
        lazy("A continuous shuffler"),
        lazy(
            "A machine takes the cards back after each round. The odds hardly change, but with no pause to shuffle "
            "you play more hands, and nobody can count."
        ),
        lazy("At {pace} hands an hour"),
    ),
}


def dollars(amount: float, places: int = 2) -> str:
    return _("${amount}", amount=decimal(amount, places))


def on_the_felt(rules: Rules) -> dict[str, str]:
    """The lines printed on the felt, by their keys in `NOTES`."""
    return {
        "pays": _("Blackjack pays {odds}", odds=PAYOUTS[rules.pays]),
        "soft17": _("Dealer must hit soft 17") if rules.soft17 == "hit" else _("Dealer must stand on all 17s"),
        "insurance": _("Insurance pays 2 to 1"),
    }


def on_the_placard(sign: Sign) -> dict[str, str]:
    """The lines of the placard, by their keys in `NOTES`. As on a real one, what is usual may go unsaid."""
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


def condition(key: str, sign: Sign) -> str:
    return NOTES[key].condition.format(minimum=dollars(sign.minimum, 0), decks=sign.rules.decks, pace=sign.pace)


def extra_an_hour(better: Cost, worse: Cost) -> float:
    """The difference between two hourly costs as they are printed, so that a reader's own subtraction agrees."""
    return round(worse.hourly, 2) - round(better.hourly, 2)


def extra_cost(usual: Cost, worse: Cost) -> str:
    more = dollars(extra_an_hour(usual, worse))
    if worse.edge == usual.edge:
        return _("the same edge, but {money} more an hour", money=more)
    return _("an edge of {edge}, and {money} more an hour", edge=percent(worse.edge, 2), money=more)


def insurance_cost(edge: float) -> str:
    return _("the house keeps {share} of that bet", share=percent(edge, 1))
