"""The exact values, on one core, beside memoised recursion."""

import gc
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random

from tests.games import position, random_play
from tests.odds.recursion import Recursion
from webapp.computed import chart, effects_of_removal, index_plays, use_one_blas_thread
from webapp.counting.systems import SYSTEMS
from webapp.odds.position import Position, analyse
from webapp.rules import CASINO, Rules
from webapp.rules.sight import see


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def uncached(where, repeats):
    return statistics.median(seconds(analyse.__wrapped__, where) for _ in range(repeats))


def run(_folder):
    use_one_blas_thread()
    sights = [see(game) for seed in range(8) for _, _, game in random_play(CASINO, Random(seed), 100_000)]
    played = [
        Position(CASINO, sight.hand, sight.dealer.cards[0].points, sight.unseen, len(sight.hands))
        for sight in sights
        if sight.phase == "player"
    ]
    median = statistics.median(uncached(where, 3) for where in played)
    yield f"median of {len(played)} positions from six-deck play", f"{1e3 * median:.2f} ms"

    hardest = Rules(decks=8, soft17="hit", resplit_aces=True)
    worst, pair = max((uncached(position(hardest, pair * 2, "2"), 21), pair) for pair in "A23456789T")
    yield f"the slowest pair against a 2, eight decks ({pair},{pair})", f"{1e3 * worst:.1f} ms"
    yield "a chart with its edge", f"{seconds(chart, hardest):.2f} s; cached {1e6 * seconds(chart, hardest):.0f} µs"
    yield "Hi-Lo's index plays", f"{seconds(index_plays, hardest, SYSTEMS['hi-lo'].tags):.1f} s"
    yield "the effects of removal", f"{seconds(effects_of_removal, hardest):.1f} s"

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


def recursion_seconds(where):
    """Hit, stand and double only. With the split, recursion needs minutes and more memory than most machines have."""
    gc.disable()
    return seconds(Recursion(where.rules, where.up).options, (where.hand.cards[0].points,) * 2, where.unseen, True)
