"""What each game's lessons say, to someone who can already play blackjack."""

from typing import NamedTuple

from webapp.features.lessons.text.scripts import HIT_A_HIGH_TOTAL, Script, Step
from webapp.rules import Move
from webapp.text.i18n import Message, lazy
from webapp.text.names import GAMES


class Blurb(NamedTuple):
    name: Message
    about: Message
    play: Message
    """The button that leads to its table."""


BLURBS = {
    "spanish": Blurb(
        GAMES["spanish"], lazy("No 10s in the deck, but bonuses, late doubles and a rescue."), lazy("Play Spanish 21")
    ),
    "free-bet": Blurb(
        GAMES["free-bet"], lazy("Free doubles and splits, but a dealer’s 22 pushes."), lazy("Play Free Bet")
    ),
    "double-exposure": Blurb(
        GAMES["double-exposure"],
        lazy("You see both of the dealer’s cards, but ties lose and a blackjack pays only 1 to 1."),
        lazy("Play Double Exposure"),
    ),
    "charlie": Blurb(
        lazy("Six-card Charlie"), lazy("Blackjack, where six cards without a bust win."), lazy("Play six-card Charlie")
    ),
}

_KEEP_IT = Step(lazy("That makes {total}. And now?"), {Move.HIT: HIT_A_HIGH_TOTAL})

_SPANISH = {
    "no-tens": Script(
        lazy("No 10s"),
        (
            Step(
                lazy(
                    "Spanish 21 takes the 10s out of the deck, and leaves the jacks, queens and kings. So you and the "
                    "dealer both bust less often. In blackjack you would stand on {total} against a {up}. And here?"
                ),
                {
                    Move.STAND: lazy(
                        "Standing wins only if the dealer busts, which here is {dealer_busts} of the time. A card "
                        "busts you only {bust} of the time, so take one."
                    )
                },
            ),
            _KEEP_IT,
        ),
        lazy("With fewer cards worth 10, low totals hit more often. Hit every hard 12, and hit 13 against 2 to 5."),
        lazy("Hit every hard 12, and hit 13 against 2 to 5."),
    ),
    "late-double": Script(
        lazy("Late doubles"),
        (
            Step(lazy("Other rules make up for the missing 10s. You have only {total}, so start as you always would.")),
            Step(
                lazy(
                    "That makes {total}, in {cards} cards. In blackjack it would be too late to double, but here you "
                    "may double on any number of cards."
                ),
                {
                    Move.HIT: lazy(
                        "Hitting is good, but it wins less: on average {by_hit} chips for every 100 bet, where "
                        "doubling wins {by_double}."
                    )
                },
            ),
        ),
        lazy("Your doubled bet won {net} at once. In Spanish 21 your 21 always wins, so the dealer cannot tie it."),
        lazy("You may double on any number of cards, and your 21 always wins."),
    ),
    "rescue": Script(
        lazy("The rescue"),
        (
            Step(lazy("You have {total} against a {up}. Play it as you would in blackjack.")),
            Step(
                lazy(
                    "A poor card: you have {total}, and a doubled hand cannot hit. But you may rescue it, which ends "
                    "the hand and gives you back half of the doubled bet. Stand, or rescue?"
                ),
                {
                    Move.STAND: lazy(
                        "Standing on {total} loses both bets {dealer_stands} of the time, which on average costs more "
                        "than the one bet that a rescue gives up."
                    )
                },
            ),
        ),
        lazy("You lost one bet, and not two. After doubling, rescue 12 to 16 against an 8 or higher, or an ace."),
        lazy("After doubling, rescue 12 to 16 against 8 to ace."),
    ),
    "6-7-8": Script(
        lazy("A bonus in reach"),
        (
            Step(
                lazy(
                    "A hand of 6-7-8 or 7-7-7 pays 3 to 2. In one suit it pays 2 to 1, and in spades 3 to 1. Most "
                    "hands of {total} stand against a {up}, but look at your cards."
                ),
                {Move.STAND: lazy("Any 7 would make 6-7-8, and a heart would pay 2 to 1. That tips it toward a card.")},
            ),
        ),
        lazy("A 6-7-8 of hearts: your {bet} won {net}. A bonus in reach turns a close stand into a hit."),
        lazy("6-7-8 and 7-7-7 pay a bonus, which turns a close stand into a hit."),
    ),
    "long-21": Script(
        lazy("Long hands"),
        (
            Step(
                lazy(
                    "A 21 of five cards pays 3 to 2, six cards 2 to 1, and seven or more 3 to 1, unless you doubled. "
                    "You have hit twice, and have {total} in {cards} cards. Double, or hit?"
                ),
                {
                    Move.DOUBLE: lazy(
                        "A doubled hand earns no bonus. On average it wins {by_double} chips for every 100 bet here, "
                        "where hitting wins {by_hit}."
                    )
                },
            ),
        ),
        lazy("A five-card 21: your {bet} won {net}. The more cards you hold, the more often a hit is the best move."),
        lazy("A 21 of five or more cards pays a bonus, so long hands hit more."),
    ),
}

_FREE_BET = {
    "free-double": Script(
        lazy("Free doubles"),
        (
            Step(
                lazy(
                    "In Free Bet the house pays for your double on a hard 9, 10 or 11 of two cards. Its bet wins like "
                    "chips, and costs you nothing if it loses. You have {total} against a king."
                ),
                {
                    Move.HIT: lazy(
                        "That is right in blackjack, where a double risks a second bet. Here it risks nothing more, "
                        "and a win pays twice as much."
                    )
                },
            ),
        ),
        lazy("You risked {bet} and won {net}. Take every free double, whatever the dealer shows."),
        lazy("Doubling a hard 9, 10 or 11 is free. Always take it."),
    ),
    "push-22": Script(
        lazy("22 pushes"),
        (
            Step(
                lazy(
                    "The catch: a dealer who busts with exactly 22 only pushes. From a {up} that happens "
                    "{dealer_pushes} of the time. In blackjack you would stand on {total} here. And now?"
                ),
                {
                    Move.STAND: lazy(
                        "Standing on {total} wins only if the dealer goes over 22, which is just {dealer_busts} of "
                        "the time. A card is a slightly better chance."
                    )
                },
            ),
            _KEEP_IT,
        ),
        lazy("The dealer made {dealer_total}, so your {total} only pushed. That is how the house pays for free bets."),
        lazy("A dealer’s 22 pushes, so hit 13 against a 2."),
    ),
    "free-split": Script(
        lazy("Free splits"),
        (
            Step(
                lazy(
                    "Splitting is free too, for every pair but cards worth 10. In blackjack you would never split "
                    "these against a {up}."
                ),
                {Move.HIT: lazy("A split gives you a second hand that can win, and cannot lose you a chip.")},
            ),
            Step(
                lazy("Your own chips stay on the first hand, which has {total}. You have seen a hand like it before.")
            ),
            Step(
                lazy("The second hand has only a free bet on it, and {total} against a {up}."),
                {Move.STAND: lazy("Standing on {total} wins only {dealer_busts} of the time. A card does better.")},
            ),
        ),
        lazy("The bust cost nothing, and your {bet} won {net}. Split every free pair but 5s, which double for free."),
        lazy("Split every pair but 5s and cards worth 10. It is free."),
    ),
    "free-hand": Script(
        lazy("A free hand"),
        (
            Step(lazy("Another pair, against a {up}.")),
            Step(
                lazy("The first hand has your own chips on it, and a hard {total}."),
                {Move.HIT: lazy("A card would bust you {bust} of the time, and lose your own chips.")},
            ),
            Step(
                lazy(
                    "The second has {total} too, but its bet is free. Losing it costs you nothing, and a push gains "
                    "you nothing. Does that change the move?"
                ),
                {
                    Move.STAND: lazy(
                        "Only wins count on a free hand. Standing wins {by_stand} hands in 100, and hitting wins "
                        "{by_hit}."
                    )
                },
            ),
            _KEEP_IT,
        ),
        lazy(
            "The free hand won back what the first one lost. It plays only to win, so it has a chart of its own: it "
            "hits a hard 17 against a 7, 8, 9 or ace."
        ),
        lazy("Only wins count on a free hand, so it hits and doubles more."),
    ),
}

_DOUBLE_EXPOSURE = {
    "both-cards": Script(
        lazy("Both cards show"),
        (
            Step(
                lazy(
                    "In Double Exposure both of the dealer’s cards are face up, so you play against a total. Against "
                    "a king you would hit {total}, but this dealer has {dealer_total}, and must draw."
                ),
                {Move.HIT: lazy("This dealer busts {dealer_busts} of the time. Don’t risk busting first.")},
            ),
        ),
        lazy("Against a hard 12 to 16, the dealer is the one in trouble. Never take a card that could bust you."),
        lazy("Against a hard 12 to 16, never risk a bust."),
    ),
    "sure-loss": Script(
        lazy("The total to beat"),
        (
            Step(
                lazy("You have {total}, which you would never hit in blackjack. But look at the dealer’s cards."),
                {
                    Move.STAND: lazy(
                        "The dealer stands on {dealer_total}, so your {total} is sure to lose. A card busts you "
                        "{bust} of the time, but it is your only chance."
                    )
                },
            ),
        ),
        lazy("That was lucky, but standing could not have won. Against 17 or more, draw until you are ahead."),
        lazy("Against 17 or more, draw until you are ahead."),
    ),
    "ties-lose": Script(
        lazy("Ties lose"),
        (
            Step(
                lazy(
                    "Seeing both cards has a price: a blackjack pays only 1 to 1, and the dealer wins ties, unless "
                    "you have a blackjack. You both have {total}."
                ),
                {Move.STAND: lazy("There is no push here: standing on {total} loses as surely as a bust does.")},
            ),
        ),
        lazy("You bust, but the tie would have lost the same {bet}. Against 17 or more, level is not enough."),
        lazy("Ties lose, so hit when you are level with 17 or more."),
    ),
    "split-tens": Script(
        lazy("Splitting 10s"),
        (
            Step(
                lazy(
                    "In blackjack you would never break up {total}. But this dealer has {dealer_total}, and busts "
                    "{dealer_busts} of the time. How can you get more chips on the table?"
                ),
                {
                    Move.STAND: lazy(
                        "Standing is good, but it wins less: on average {by_stand} chips for every 100 bet, where "
                        "splitting wins {by_split}."
                    )
                },
            ),
            Step(lazy("The first hand has {total}."), {Move.HIT: HIT_A_HIGH_TOTAL}),
            Step(lazy("The second has {total}."), {Move.HIT: HIT_A_HIGH_TOTAL}),
        ),
        lazy("Two bets won {net}. Against a hard 13 to 16, split even cards worth 10."),
        lazy("Against a hard 13 to 16, split even cards worth 10."),
    ),
}

_CHARLIE = {
    "six-cards": Script(
        lazy("Six cards win"),
        (
            Step(
                lazy(
                    "At this table, six cards without a bust win, whatever their total. That is called a Charlie. You "
                    "have hit twice, and have {total} in {cards} cards."
                )
            ),
            Step(
                lazy("That makes {total}, in {cards} cards. One more?"),
                {
                    Move.STAND: lazy(
                        "Standing wins only {dealer_busts} of the time. A card fits {fits} of the time, and wins."
                    )
                },
            ),
        ),
        lazy("Your {total} beat the dealer’s {dealer_total}, because it has six cards. A Charlie pays 1 to 1."),
        lazy("Six cards without a bust beat any total."),
    ),
    "sure-win": Script(
        lazy("A sure win"),
        (
            Step(
                lazy("You have a soft {total}, which you would always keep in blackjack. But it has {cards} cards."),
                {Move.STAND: lazy("Your {total} could still lose. No card can bust a soft hand, and the sixth wins.")},
            ),
        ),
        lazy("The total fell to {total}, and it won anyway. With five cards, hit every soft hand."),
        lazy("With five cards, hit every soft hand."),
    ),
    "worth-the-risk": Script(
        lazy("Worth the risk"),
        (
            Step(
                lazy("In blackjack you would stand on a hard {total} against a {up}. Here you hold {cards} cards."),
                {
                    Move.STAND: lazy(
                        "Standing wins only if the dealer busts, which is {dealer_busts} of the time. A card fits "
                        "{fits} of the time, and then you are sure to win."
                    )
                },
            ),
        ),
        lazy("With five cards, any card that fits is a win. Hit a hard 15 or less, whatever the dealer shows."),
        lazy("With five cards, always hit a hard 15 or less."),
    ),
    "too-high": Script(
        lazy("When to stop"),
        (
            Step(
                lazy("You hold {cards} cards again, but now they make a hard {total}, against a {up}."),
                {Move.HIT: lazy("Only {fits} of the cards fit, and your {total} is likely to win as it is.")},
            ),
        ),
        lazy("A Charlie pays no more than any other win, so don’t chase one. Stand on a hard 18 or more."),
        lazy("Don’t chase it: stand on a hard 18 or more."),
    ),
}

SCRIPTS = _SPANISH | _FREE_BET | _DOUBLE_EXPOSURE | _CHARLIE
