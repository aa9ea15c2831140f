"""The games that can be dealt. To add one, describe it in a file of its own and list it here."""

from webapp.rules.variants.double_exposure import DOUBLE_EXPOSURE
from webapp.rules.variants.free_bet import FREE_BET
from webapp.rules.variants.spanish import SPANISH
from webapp.rules.variants.variant import Variant

VARIANTS = {"blackjack": Variant(), "spanish": SPANISH, "free-bet": FREE_BET, "double-exposure": DOUBLE_EXPOSURE}
