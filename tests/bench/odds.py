"""The exact values, on one core, beside memoised recursion."""

import gc
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random

from tests.games import position, random_play
from tests.odds.recursion import Recursion
from webapp.coach.verdicts import position_of
from webapp.computed import chart, effects_of_removal, index_plays, use_one_blas_thread
from webapp.counting.systems import SYSTEMS
from webapp.odds.position import analyse
from webapp.rules import CASINO, Rules, usual_rules
from webapp.rules.sight import see
from webapp.rules.variants import VARIANTS

HI_LO = SYSTEMS["hi-lo"]


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def uncached(where, repeats):
    return statistics.median(seconds(analyse.__wrapped__, where) for _ in range(repeats))


def run(_folder):
    use_one_blas_thread()
    for rules in CASINO, Rules(charlie=6), *map(usual_rules, list(VARIANTS)[1:]):
        yield from game(rules)

    hardest = Rules(decks=8, soft17="hit", resplit_aces=True)
    yield "eight decks, H17, resplit aces: a chart with its edge", f"{seconds(chart, hardest):.2f} s"
    yield "its Hi-Lo index plays", f"{seconds(index_plays, hardest, HI_LO):.1f} s"
    yield "its effects of removal", f"{seconds(effects_of_removal, hardest):.1f} s"

    for pair in "A", "2":
        where = position(hardest, pair * 2, "2")
        # In a process of its own, so that its gigabyte of memoised results slows nothing else.
        with ProcessPoolExecutor(1) as pool:
            slow = pool.submit(recursion_seconds, where).result()
        fast = uncached(where, 21)
        yield (
            f"{pair},{pair} against a 2, eight decks",
            f"{1e3 * fast:.1f} ms; recursion {slow:.1f} s ({slow / fast:.0f}x)",
        )


def game(rules):
    sights = [see(game) for seed in range(6) for _, _, game in random_play(rules, Random(seed), 100_000)]
    played = [position_of(sight) for sight in sights if sight.phase == "player"]
    dealer = "2 2" if rules.variant.shows_both_cards else "2"
    times = [uncached(where, 3) for where in played + [position(rules, pair * 2, dealer) for pair in "A23456789K"]]
    name = f"{rules.game}, Charlie of {rules.charlie}" if rules.charlie else rules.game
    yield (
        f"{name}: a position's median, and its worst",
        f"{1e3 * statistics.median(times):.2f} ms, {1e3 * max(times):.1f} ms",
    )
    yield f"{name}: a chart with its edge", f"{seconds(chart, rules):.2f} s"
    yield f"{name}: Hi-Lo's index plays", f"{seconds(index_plays, rules, HI_LO):.1f} s"


def recursion_seconds(where):
    """Hit, stand and double only. With the split, recursion needs minutes and more memory than most machines have."""
    gc.disable()
    return seconds(Recursion(where.rules, *where.shown).options, (where.hand.cards[0].points,) * 2, where.unseen, True)
