"""What the first lessons say."""

from webapp.features.lessons.text.scripts import HIT_A_HIGH_TOTAL, Script, Step
from webapp.rules import Move
from webapp.text.i18n import lazy

_DOUBLE_A_HIGH_TOTAL = lazy(
    "Doubling takes a card, which would bust you {bust} of the time, with twice the bet at stake."
)
_STAND_ON_A_LOW_TOTAL = lazy("Standing on {total} wins only if the dealer busts. No card can bust you, so double.")
_HIT_INSTEAD_OF_DOUBLING = lazy(
    "Hitting is good, but it wins less: on average {by_hit} chips for every 100 bet, where doubling wins {by_double}."
)

SCRIPTS = {
    "values": Script(
        lazy("What cards are worth"),
        (
            Step(
                lazy(
                    "You play against the dealer. The aim is to get closer to 21 than the dealer does, without going "
                    "over. Each lesson lends you a bet of {bet} chips. Press Deal."
                )
            ),
            Step(
                lazy(
                    "A number card counts its number. A jack, queen or king counts 10. Suits don’t matter. Your king "
                    "and {second_card} make {total}, which is close to 21: press Stand to keep it."
                ),
                {Move.HIT: lazy("Hit takes another card, and {bust} of the cards would put you over 21. Press Stand.")},
            ),
        ),
        lazy(
            "The dealer turned over the hidden card, and has {dealer_total}. Your {total} is closer to 21, so you keep "
            "your bet and win as much again."
        ),
        lazy("Get closer to 21 than the dealer. A jack, queen or king counts 10."),
    ),
    "hit": Script(
        lazy("Taking a card"),
        (
            Step(
                lazy(
                    "Your {first_card} and {second_card} make only {total}, a long way from 21. Press Hit to take "
                    "another card."
                ),
                {
                    Move.STAND: lazy(
                        "Standing ends your turn on {total}. No card can take you over 21, so one can only help."
                    )
                },
            ),
            Step(
                lazy("That makes {total}. You may hit as often as you like. Is it enough?"),
                {
                    Move.STAND: lazy(
                        "Even a king would only bring your {total} to {with_a_ten}, so another card is free."
                    )
                },
            ),
            Step(lazy("The queen counts 10, which makes {total}. Hit again, or stand?"), {Move.HIT: HIT_A_HIGH_TOTAL}),
        ),
        lazy("On 11 or less no card can take you over 21, so never stand there."),
        lazy("Never stand on 11 or less."),
    ),
    "bust": Script(
        lazy("Going bust"),
        (
            Step(
                lazy(
                    "Going over 21 is called a bust. It loses at once, whatever the dealer holds. You have {total}, so "
                    "you have room for only {room} more. Hit, or stand?"
                ),
                {Move.HIT: lazy("Any card worth more than {room} would bust your {total}, and {bust} of them are.")},
            ),
        ),
        lazy(
            "From 17 up, most cards would bust you, so stand. The dealer has {dealer_total} too. A tie is called a "
            "push, and you keep your bet."
        ),
        lazy("Over 21 loses at once. Stand on 17 or more, unless the hand is soft."),
    ),
    "dealer": Script(
        lazy("The dealer’s rule"),
        (
            Step(
                lazy(
                    "The dealer must hit on 16 or less, and stand on 17 or more. Starting from a {up}, the dealer "
                    "busts {dealer_busts} of the time, and then even your {total} wins. Will you risk a card?"
                ),
                {
                    Move.HIT: lazy(
                        "A card would bust you {bust} of the time, and you would lose even if the dealer was "
                        "about to bust too. Leave the risk to the dealer."
                    )
                },
            ),
        ),
        lazy(
            "The dealer’s {dealer_start} was beating your {total}, but the rule forced another card, and a bust. When "
            "the dealer shows 2 to 6, stand on 13 or more."
        ),
        lazy("The dealer must hit until 17. Against 2 to 6, stand on 13 or more."),
    ),
    "up-card": Script(
        lazy("The dealer’s up card"),
        (
            Step(
                lazy(
                    "You have {total} again, but now the dealer’s face-up card, the up card, is a {up}. From there the "
                    "dealer busts only {dealer_busts} of the time, and otherwise reaches at least 17. What now?"
                ),
                {
                    Move.STAND: lazy(
                        "Standing on {total} wins only if the dealer busts, so it loses {dealer_stands} of "
                        "the time. A card is risky, but it is your better chance."
                    )
                },
            ),
        ),
        lazy(
            "You bust, but standing would have lost to {dealer_total} too: the best move doesn’t win every hand. When "
            "the dealer shows 7 or higher, or an ace, hit until you have 17."
        ),
        lazy("Against 7 or higher, or an ace, hit until you have 17."),
    ),
    "soft": Script(
        lazy("Aces and soft hands"),
        (
            Step(
                lazy(
                    "An ace counts 1 or 11, whichever suits you, so your ace and {second_card} make {low_total} or "
                    "{total}. That is called soft {total}, and no card can bust it. Hit, or stand?"
                ),
                {
                    Move.STAND: lazy(
                        "A dealer who doesn’t bust has at least 17, so your {total} would tie at best. "
                        "A card is safe here: if it is too big, your ace counts 1."
                    )
                },
            ),
            Step(
                lazy(
                    "Your ace now has to count 1, which makes {total}. A hand like that is hard: it can bust. Look at "
                    "the up card. What now?"
                ),
                {
                    Move.STAND: lazy(
                        "From an {up} the dealer busts only {dealer_busts} of the time, and otherwise beats "
                        "{total}. Against 7 or higher, hit until you have 17."
                    )
                },
            ),
            Step(lazy("That makes a hard {total}. And now?"), {Move.HIT: HIT_A_HIGH_TOTAL}),
        ),
        lazy(
            "Standing on soft 17 would have lost to the dealer’s {dealer_total}. Stand on a hard 17, but never on a "
            "soft one."
        ),
        lazy("An ace counts 1 or 11. Never stand on soft 17 or less."),
    ),
    "blackjack": Script(
        lazy("Blackjack pays 3 to 2"),
        (
            Step(
                lazy(
                    "The best hand is an ace and a card worth 10, as your first two cards. It is called a blackjack, "
                    "and it beats any other 21. Press Deal to see one."
                )
            ),
        ),
        lazy(
            "A blackjack needs no move, and pays 3 chips for every 2 bet: your {bet} won {net}. Some casinos pay only "
            "6 to 5, which would be {at_six_to_five}. Avoid those tables."
        ),
        lazy("An ace and a card worth 10, as dealt, win half as much again."),
    ),
    "double": Script(
        lazy("Doubling"),
        (
            Step(
                lazy(
                    "On your first two cards you may double: bet as much again, and take exactly one more card. Your "
                    "{total} is a fine start, and the dealer’s {up} is weak. Make the most of it."
                ),
                {Move.HIT: _HIT_INSTEAD_OF_DOUBLING, Move.STAND: _STAND_ON_A_LOW_TOTAL},
            ),
        ),
        lazy("One card made {total}, and the doubled bet won {net}. Double on 10 or 11 when the dealer shows 2 to 9."),
        lazy("Twice the bet, and one card. Double 10 or 11 against 2 to 9."),
    ),
    "split": Script(
        lazy("Splitting"),
        (
            Step(
                lazy(
                    "Two cards of equal value may be split into two hands, for a second bet. Together, yours make a "
                    "poor {total}. Apart, each is a fair start."
                ),
                {
                    Move.HIT: lazy(
                        "A card would bust you {bust} of the time. Split, and each hand gets a fresh start."
                    ),
                    Move.STAND: lazy(
                        "Standing on {total} loses {dealer_stands} of the time against a {up}. Split, and the "
                        "same cards win more than they lose."
                    ),
                    Move.DOUBLE: lazy(
                        "Doubling keeps one hand, and its one card would bust it {bust} of the time. It is "
                        "Split that makes two hands."
                    ),
                },
            ),
            Step(
                lazy("Each hand gets a second card, and you play them in turn. The first has {total}."),
                {Move.HIT: HIT_A_HIGH_TOTAL, Move.DOUBLE: _DOUBLE_A_HIGH_TOTAL},
            ),
            Step(
                lazy("The second has {total}, in two cards, against a {up}. You have seen a hand like it before."),
                {Move.HIT: _HIT_INSTEAD_OF_DOUBLING, Move.STAND: _STAND_ON_A_LOW_TOTAL},
            ),
        ),
        lazy(
            "One poor hand became two winners. Split aces and 8s, but never 5s or cards worth 10: those are good as "
            "they are."
        ),
        lazy("A pair can become two hands. Split aces and 8s, never 5s or 10s."),
    ),
    "insurance": Script(
        lazy("Insurance"),
        (
            Step(
                lazy(
                    "With an ace up, the dealer offers insurance: an extra bet that the hidden card is worth 10. To "
                    "break even it must win a third of the time, but only {tens} of the cards are worth 10. Take it?"
                ),
                {
                    Move.INSURE: lazy(
                        "It sounds safe, but it is a separate bet, of {insurance} chips, that wins too "
                        "seldom. On average it loses {insurance_cost} of what you put on it."
                    )
                },
            ),
            Step(
                lazy(
                    "The dealer peeked at the hidden card, and has no blackjack, so the hand goes on. You have {total}."
                ),
                {Move.HIT: HIT_A_HIGH_TOTAL, Move.DOUBLE: _DOUBLE_A_HIGH_TOTAL},
            ),
        ),
        lazy("Now and then insurance wins, but it loses in the long run. Refuse it, however good your hand is."),
        lazy("It loses in the long run. Refuse it."),
    ),
}
