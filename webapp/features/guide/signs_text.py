"""What a real table's sign and felt say, and what each line means."""

from typing import NamedTuple

from webapp.features.guide.signs import Cost, Sign
from webapp.rules import Rules
from webapp.text import names
from webapp.text.numbers import decimal, percent
from webapp.text.rules import PAYOUTS

_DOUBLES = {"any": "Double on any two cards", "9-11": "Double on 9 to 11 only", "10-11": "Double on 10 or 11 only"}


class Note(NamedTuple):
    heading: str
    meaning: str
    worse: str = ""
    """What another table might have instead."""


NOTES = {
    "pays": Note(
        "What a blackjack pays",
        "Look here first. On a $10 bet, 3 to 2 pays $15, and 6 to 5 only $12. If the felt does not say, ask.",
        "If it pays 6 to 5",
    ),
    "soft17": Note(
        "The dealer’s soft 17",
        "That is a 17 with an ace counted as 11. A dealer who draws to it often ends with a better hand.",
        "If the dealer hits it",
    ),
    "insurance": Note(
        "Insurance", "A side bet that the dealer has a blackjack. It is on nearly every felt, and you can ignore it."
    ),
    "limits": Note(
        "The limits",
        "The least and the most that you may bet on a hand. What you lose grows with what you bet.",
        "If the minimum is ${minimum}",
    ),
    "decks": Note("The decks", "Fewer are a little better, as long as the other rules stay the same.", "With {decks}"),
    "double": Note(
        "What you may double", "Some tables forbid it on 9 and on soft hands.", "If only on a total of 10 or 11"
    ),
    "das": Note("Doubling after a split", "It makes more pairs worth splitting. Charts call it DAS.", "Without it"),
    "surrender": Note(
        "Surrender", "It lets you give up a bad hand for half the bet. Few signs mention it, so ask.", "Without it"
    ),
    "hole_card": Note(
        "No hole card",
        "In much of Europe the dealer takes a second card only after you have played. "
        "A blackjack then takes your doubles and splits too.",
        "At such a table",
    ),
    "shuffler": Note(
        "A continuous shuffler",
        "A machine takes the cards back after each round. The odds hardly change, but with no pause to shuffle "
        "you play more hands, and nobody can count.",
        "At {pace} hands an hour",
    ),
}


def money(dollars: float) -> str:
    return f"${decimal(dollars, 2)}"


def on_the_felt(rules: Rules) -> dict[str, str]:
    """Its lines, by their keys in `NOTES`."""
    return {
        "pays": f"Blackjack pays {PAYOUTS[rules.pays]}",
        "soft17": "Dealer must hit soft 17" if rules.soft17 == "hit" else "Dealer must stand on all 17s",
        "insurance": "Insurance pays 2 to 1",
    }


def on_the_placard(sign: Sign) -> dict[str, str]:
    """Its lines, by their keys in `NOTES`. As on a real one, what is usual may go unsaid."""
    rules = sign.rules
    lines = {
        "limits": f"${sign.minimum:,} to ${sign.maximum:,}",
        "decks": {1: "Single deck", 2: "Double deck"}.get(rules.decks, names.decks(rules.decks)),
        "double": _DOUBLES[rules.double],
        "das": "Double after split" if rules.das else "No double after split",
        "surrender": "Surrender allowed" if rules.surrender else "No surrender",
        "hole_card": "" if rules.hole_card else "Dealer takes no hole card",
        "shuffler": "" if rules.penetration else "Continuous shuffler",
    }
    return {key: line for key, line in lines.items() if line}


def instead(key: str, worse: Sign) -> str:
    return NOTES[key].worse.format(minimum=worse.minimum, decks=names.decks(worse.rules.decks), pace=worse.pace)


def extra_cost(usual: Cost, worse: Cost) -> str:
    more = money(round(worse.hourly, 2) - round(usual.hourly, 2))
    if worse.edge == usual.edge:
        return f"the same edge, but {more} more an hour"
    return f"an edge of {percent(worse.edge, 2)}, and {more} more an hour"


def insurance_cost(edge: float) -> tuple[str, str]:
    return "If you take it", f"the house keeps {percent(edge, 1)} of that bet"
