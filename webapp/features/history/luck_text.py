"""How unusual a player's luck has been."""

from statistics import NormalDist

from webapp.coach.luck_and_skill import ROUNDS_TO_JUDGE_LUCK, Totals

# Each is a pair: for bad luck, and for good.
_ORDINARY = (
    "That is ordinary luck: about {share:.0%} of players would have been unluckier with the same hands.",
    "That is ordinary luck: about {share:.0%} of players would have been luckier with the same hands.",
)
_NOTABLE = (
    "That is bad luck: about 1 player in {one_in} would have been unluckier.",
    "That is good luck: about 1 player in {one_in} would have been luckier.",
)
_UNUSUAL = (
    "That is unusually bad luck: about 1 player in {one_in} would have been unluckier.",
    "That is unusually good luck: about 1 player in {one_in} would have been luckier.",
)
_EXTRAORDINARY = (
    "That is extraordinarily bad luck: fewer than 1 player in 1,000 would have been unluckier.",
    "That is extraordinarily good luck: fewer than 1 player in 1,000 would have been luckier.",
)


def luck_in_words(totals: Totals) -> str:
    if totals.rounds < ROUNDS_TO_JUDGE_LUCK:
        return f"It takes {ROUNDS_TO_JUDGE_LUCK} rounds to say how unusual your luck is."
    size, is_good = abs(totals.luck_in_deviations), totals.luck_in_deviations > 0
    share = NormalDist().cdf(-size)
    if share < 0.001:
        return _EXTRAORDINARY[is_good]
    forms = _ORDINARY if size < 1 else _NOTABLE if size < 2 else _UNUSUAL
    return forms[is_good].format(share=share, one_in=round(1 / share))
