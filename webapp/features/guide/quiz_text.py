"""The quiz on tables' signs: what each pair teaches, and how an answer is explained."""

from typing import NamedTuple

from webapp.features.guide.signs import Cost
from webapp.features.guide.signs_text import money

TABLES = {"a": "Table A", "b": "Table B"}
EVENING_HOURS = 4


class Lesson(NamedTuple):
    title: str
    text: str


LESSONS = {
    "single-deck": Lesson(
        "A single deck at 6 to 5",
        "“Single deck” is the bait. You are dealt a blackjack about once in 21 hands, and at 6 to 5 each one is "
        "paid short. That takes back far more than the single deck gives.",
    ),
    "soft-17": Lesson(
        "The dealer hits soft 17",
        "A dealer who hits soft 17 busts a little more often, but also turns many a weak 17 into a winner. "
        "That line on the felt matters much more than two extra decks.",
    ),
    "low-minimum": Lesson(
        "A low minimum at 6 to 5",
        "The cheapest seats often have the worst rules. At 6 to 5, a small bet can lose more than a much larger one "
        "at a good table. The larger bet does swing further, so it needs more cash behind it.",
    ),
    "shuffler": Lesson(
        "A continuous shuffler",
        "The machine is not rigged, and the rules are the same. But its dealer never stops to shuffle, so you bet "
        "more often, and the house takes its share each time. The figures allow for a fifth more hands.",
    ),
    "double-deck": Lesson(
        "Two decks, or surrender",
        "When a blackjack still pays 3 to 2 and you may double freely, fewer decks really are better. "
        "Surrender helps too, but only on a few hands.",
    ),
    "no-hole-card": Lesson(
        "No hole card",
        "A dealer with a hole card checks for blackjack before you play. Without one, you might double or split first "
        "and then lose both bets to it, so you must pass up some good doubles and splits.",
    ),
    "small-print": Lesson(
        "Two decks, with small print",
        "Doubling is how you get more money out when you are ahead. A table that allows it only on 10 or 11, and "
        "never after a split, takes back more than its two decks give.",
    ),
    "high-limit": Lesson(
        "The best rules, at a high minimum",
        "The lowest edge is not always the cheapest seat. The house takes its share of every dollar that you bet, "
        "so better rules rarely make up for a bet several times the size.",
    ),
}


def verdict(is_right: bool, better: str) -> str:
    return f"Right: {better} costs less." if is_right else f"Not this time: {better} costs less."


def saving(better: Cost, worse: Cost) -> str:
    """From the figures as they are printed, so that a reader's own subtraction agrees."""
    hourly = round(worse.hourly, 2) - round(better.hourly, 2)
    return (
        f"It saves you {money(hourly)} an hour on average, "
        f"or {money(EVENING_HOURS * hourly)} in an evening of {EVENING_HOURS} hours."
    )
