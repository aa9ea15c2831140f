"""Free Bet: the house pays for the best doubles and most splits, and in return a dealer's 22 pushes."""

from webapp.rules.variants.variant import Variant

FREE_BET = Variant(
    usual={"soft17": "hit", "resplit_aces": True, "surrender": False},
    pushing_totals=(22,),
    # No soft total is below 12, so these are hard totals.
    doubles_free=lambda hand: hand.total in (9, 10, 11),
    splits_free=lambda hand: hand.cards[0].points != 10,
)
