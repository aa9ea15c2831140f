"""Simulated runs. A run is played in chunks with seeds of their own, so it can be resumed or shared between cores."""

from typing import NamedTuple

import numpy as np

from webapp.simulation.setup import Setup
from webapp.simulation.tally import AtCount, Tally

CHUNK_ROUNDS = 1_000_000
MOST_SEED = 2**63 - 1
_PILOT_ROUNDS = 2_000_000, 50_000_000


class Run(NamedTuple):
    setup: Setup
    rounds: int
    seed: int = 0

    @property
    def chunks(self) -> int:
        return -(-self.rounds // CHUNK_ROUNDS)

    @property
    def pilot(self) -> "Run":
        """A shorter run of other cards, on which to choose a ramp that this one will judge."""
        fewest, most = _PILOT_ROUNDS
        return Run(self.setup, min(max(self.rounds // 4, fewest), most), self.seed + MOST_SEED + 1)


def play_chunks(run: Run, numbers: range) -> Tally:
    """Play some of a run's chunks. Threads may call it side by side. The first call loads Numba, which takes 100 MB."""
    from webapp.simulation import loop
    from webapp.simulation.plays import coded_shoe, tables_for

    tables = tables_for(run.setup)
    shoe = coded_shoe(run.setup)
    results, shoes = np.zeros((2 * loop.MOST_COUNT + 1, 2 * loop.MOST_TENTHS + 1), np.int64), 0
    for number in numbers:
        (generator,) = np.random.SeedSequence([run.seed, number]).generate_state(1, np.uint64)
        rounds = min(CHUNK_ROUNDS, run.rounds - number * CHUNK_ROUNDS)
        shoes += loop.play(tables, np.pad(shoe, (0, loop.SPARE_CARDS), constant_values=9), rounds, generator, results)

    tenths = np.arange(-loop.MOST_TENTHS, loop.MOST_TENTHS + 1)
    by_count = [
        AtCount(int(index) - loop.MOST_COUNT, *(int(results[index] @ tenths**power) for power in range(3)))
        for index in np.flatnonzero(results.any(axis=1))
    ]
    by_result = [each for each in zip(tenths.tolist(), results.sum(axis=0).tolist(), strict=True) if each[1]]
    return Tally(tuple(by_count), tuple(by_result), shoes)
