"""What each pair of the quiz teaches."""

from typing import NamedTuple

from webapp.text.i18n import Message, lazy


class Lesson(NamedTuple):
    title: Message
    text: Message


LESSONS = {
    "single-deck": Lesson(
        lazy("A single deck at 6 to 5"),
        lazy(
            "“Single deck” is the bait. You are dealt a blackjack about once in 21 hands, and at 6 to 5 each one is "
            "paid short. That takes back far more than the single deck gives."
        ),
    ),
    "soft-17": Lesson(
        lazy("The dealer hits soft 17"),
        lazy(
            "A dealer who hits soft 17 busts a little more often, but also turns many a weak 17 into a winner. "
            "That line on the felt matters much more than two extra decks."
        ),
    ),
    "low-minimum": Lesson(
        lazy("A low minimum at 6 to 5"),
        lazy(
            "The cheapest seats often have the worst rules. At 6 to 5, a small bet can lose more than a much larger "
            "one at a good table. The larger bet does swing further, so it needs more cash behind it."
        ),
    ),
    "shuffler": Lesson(
        lazy("A continuous shuffler"),
        lazy(
            "The machine is not rigged, and the rules are the same. But its dealer never stops to shuffle, so you bet "
            "more often, and the house takes its share each time. The figures allow for a fifth more hands."
        ),
    ),
    "double-deck": Lesson(
        lazy("Two decks, or surrender"),
        lazy(
            "When a blackjack still pays 3 to 2 and you may double freely, fewer decks really are better. "
            "Surrender helps too, but only on a few hands."
        ),
    ),
    "no-hole-card": Lesson(
        lazy("No hole card"),
        lazy(
            "A dealer with a hole card checks for blackjack before you play. Without one, you might double or split "
            "first and then lose both bets to it, so you must pass up some good doubles and splits."
        ),
    ),
    "small-print": Lesson(
        lazy("Two decks, with small print"),
        lazy(
            "Doubling is how you get more money out when you are ahead. A table that allows it only on 10 or 11, and "
            "never after a split, takes back more than its two decks give."
        ),
    ),
    "high-limit": Lesson(
        lazy("The best rules, at a high minimum"),
        lazy(
            "The lowest edge is not always the cheapest seat. The house takes its share of every dollar that you bet, "
            "so better rules rarely make up for a bet several times the size."
        ),
    ),
}
