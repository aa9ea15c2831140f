"""Why a move may be illegal. The rules stand alone and these sentences are part of their API, so they live here."""

from enum import Enum


class Objection(Enum):
    """Each value is a whole sentence, with the `move` and the `rules` as named values."""

    NOT_DEALT = "You cannot {move} now: no hand has been dealt."
    INSURANCE_FIRST = "You cannot {move} now: the dealer is offering insurance."
    HAND_IN_PLAY = "You cannot {move} now: a hand is in play."
    ROUND_OVER = "You cannot {move} now: the round is over."
    BELOW_MINIMUM = "You have too few chips for the minimum bet of {minimum}."
    UNFUNDED = "Not enough chips to {move}."
    NOT_OFFERED = "You cannot {move} at this table."
    ON_21 = "A hand of 21 takes no more cards."
    NO_PAIR = "Only two cards of equal value can be split."
    SPLIT_LIMIT = "This table splits to {rules.split_hands} hands at most."
    NO_RESPLIT = "Aces cannot be split again."
    NO_ROOM = "The shoe has too few cards left for another hand."
    SPLIT_ACE = "A split ace gets one card only."
    SPLIT_ACE_DOUBLE = "A split ace cannot double."
    SURRENDER_TO_ACE = "This table has no surrender against an ace."
    FIRST_TWO_ONLY = "You can {move} only on your first two cards."
    SPLIT_SURRENDER = "A split hand cannot surrender."
    SPLIT_DOUBLE = "This table has no double after a split."
    DOUBLE_9_TO_11 = "This table doubles only on hard 9 to 11."
    DOUBLE_10_TO_11 = "This table doubles only on hard 10 to 11."
