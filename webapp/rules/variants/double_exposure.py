"""Double Exposure: both of the dealer's cards show, and in return ties lose."""

from webapp.rules.variants.variant import Variant

DOUBLE_EXPOSURE = Variant(
    usual={"decks": 8, "pays": "1:1", "double": "9-11", "split_hands": 2, "surrender": False},
    needs={"hole_card": True, "peek": True, "peek_ten": True, "ties": "push"},
    shows_both_cards=True,
    natural_beats_natural=True,
    ties_lose=True,
)
