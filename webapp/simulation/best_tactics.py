"""The tactics that win most an hour, among those that are allowed.

Each set of tactics deals other cards, and to simulate them all would take minutes. So they are compared on a model: how
often each count comes up with each number of hands is taken from sample shoes, and a hand's edge at that count from a
smooth curve through a short run. The model only chooses. The bets are sized, and the result judged, on real cards.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from webapp.odds.draws import Floats
from webapp.rules.seating import MOST_BOXES
from webapp.simulation.bands import in_bands
from webapp.simulation.best_ramp import Means, best_ramp
from webapp.simulation.ramps import Ramp, outlook
from webapp.simulation.risk import Walk
from webapp.simulation.sample_shoes import COUNTS, sample
from webapp.simulation.setup import Setup
from webapp.simulation.tactics import Tactics
from webapp.simulation.tally import HANDS_CORRELATION, AtCount, Tally

_SHOES, _MODEL_ROUNDS = 2000, 50_000_000
_ENTERING_EDGES, _SPREADING_EDGES = (-0.003, 0.015), (0, 0.02)
"""The edges between which it may pay to start playing, and to add hands."""
_MOST_TRIED = 5
"""How many counts are tried for each tactic."""
_WORTH_LEARNING = 0.02
"""A change of tactics must gain at least this share."""


class Question(NamedTuple):
    """What is fixed, and what is allowed."""

    setup: Setup
    means: Means
    ramp: Ramp | None
    """The player's own bets and hands, which leave only the count to leave at to be chosen."""
    leave_at: int | None
    mid_shoe: bool
    walk_rounds: float
    """How many rounds could be played in the time that it takes to find a fresh shoe."""

    @property
    def fixed(self) -> Tactics:
        """The tactics if nothing is chosen. Cards that are shuffled for every round give no cause to leave."""
        return _tactics(self, _Choice(leave_at=self.leave_at if self.setup.cut else None))

    @property
    def has_a_choice(self) -> bool:
        may_vary_hands = self.ramp is None and (self.means.sits_out or self.means.most_hands > self.setup.boxes)
        return self.setup.cut > 0 and (may_vary_hands or (self.means.may_leave and self.leave_at is None))


class _Choice(NamedTuple):
    enter_at: int | None = None
    leave_at: int | None = None
    spread: tuple[int, int] | None = None
    """The count from which to play more hands, and how many."""


@lru_cache(maxsize=64)
def best_tactics(question: Question, survey: Tally) -> Tactics:
    """Improve one tactic at a time, twice over. `survey` is a run of the game without tactics."""
    if not survey.by_count[1:]:
        return question.fixed
    merits: dict[Tactics, tuple[int, float]] = {}

    def merit(choice: _Choice) -> tuple[int, float]:
        if (tactics := _tactics(question, choice)) not in merits:
            merits[tactics] = _merit(question, tactics, survey)
        return merits[tactics]

    best, options = _Choice(leave_at=question.leave_at), _options(question, survey)
    for name in [*options] * 2:
        rival = max((best._replace(**{name: option}) for option in options[name]), key=merit)  # type: ignore[arg-type]
        grade, value = merit(best)
        if merit(rival) > (grade, value + _WORTH_LEARNING * abs(value)):
            best = rival
    # In a game that cannot be beaten, tactics would only find ways not to play.
    return _tactics(question, best) if merit(best)[1] > 0 else question.fixed


def _tactics(question: Question, choice: _Choice) -> Tactics:
    boxes = question.setup.boxes
    hands = question.ramp.hands_by_step(boxes) if question.ramp else {int(COUNTS[0]): boxes}
    if choice.enter_at is not None:
        hands = {int(COUNTS[0]): 0, choice.enter_at: boxes}
    if choice.spread:
        count, number = choice.spread
        hands[max(count, *hands)] = number
    return Tactics.of(hands, boxes, choice.leave_at, question.mid_shoe)


def _options(question: Question, survey: Tally) -> dict[str, list[object]]:
    """What to try for each field of a `_Choice` that is free."""
    setup, means, edges = question.setup, question.means, _edges(survey)
    counts = [row.true_count for row in in_bands(setup, survey).usual_rows()[1:]]
    poor = [count for count in counts if count <= setup.fresh_count][-_MOST_TRIED:]

    def with_an_edge(lowest: float, highest: float) -> list[int]:
        found = [count for count in counts if lowest < edges[count - COUNTS[0]] < highest]
        return found[:: -(-len(found) // _MOST_TRIED) or 1]

    options: dict[str, list[object]] = {}
    if question.ramp is None and means.sits_out:
        # With no mid-shoe entry, whoever sits out a fresh shoe never plays.
        options["enter_at"] = [None, *(with_an_edge(*_ENTERING_EDGES) if question.mid_shoe else poor)]
    if means.may_leave and question.leave_at is None:
        options["leave_at"] = [None, *(count - 1 for count in poor)]
    if question.ramp is None:
        most = min(means.most_hands, int(setup.boxes * min(means.spread, means.step or means.spread)))
        numbers = range(setup.boxes + 1, most + 1)
        options["spread"] = [None, *((count, each) for count in with_an_edge(*_SPREADING_EDGES) for each in numbers)]
    return options


def _merit(question: Question, tactics: Tactics, survey: Tally) -> tuple[int, float]:
    """Rank as `best_ramp` does: what is within the risk by its win in a given time, and the rest by its safety."""
    setup, means = question.setup.using(tactics), question.means
    tally = _modelled(setup, survey)
    prospect = outlook(tally, question.ramp or best_ramp(setup, tally, means))
    win = prospect.mean * tally.share_seated(question.walk_rounds)
    if question.ramp or win <= 0:
        return 0, win
    is_safe = Walk(prospect.mean, prospect.sd, means.bankroll.tenths / 10).ruin() <= means.risk
    return (2, win) if is_safe else (1, prospect.mean / prospect.sd**2)


@lru_cache(maxsize=256)
def _modelled(setup: Setup, survey: Tally) -> Tally:
    """The tally that a long run of this setup should come near."""
    dealt, hands, edges = sample(setup, _SHOES), np.arange(MOST_BOXES + 1), _edges(survey)
    scale = _MODEL_ROUNDS // len(dealt.counts)
    kinds = (dealt.counts - COUNTS[0]) * len(hands) + dealt.hands
    rounds = scale * np.bincount(kinds, minlength=len(COUNTS) * len(hands)).reshape(len(COUNTS), -1)  # (counts, hands)
    variances = hands + hands * (hands - 1) * HANDS_CORRELATION
    squares = variances / variances[setup.boxes] * sum([row.squares for row in survey.by_count]) / survey.rounds
    columns = COUNTS, rounds.sum(axis=1), 10 * edges * (rounds @ hands), rounds @ squares, rounds @ hands, rounds[:, 0]
    rows = np.array(columns).T[rounds.any(axis=1)].astype(np.int64).tolist()
    return Tally(tuple(AtCount(*row) for row in rows), (), scale * _SHOES, scale * dealt.departures)


@lru_cache(maxsize=16)
def _edges(survey: Tally) -> Floats:
    """(COUNTS,): a hand's edge, by the parabola that best fits the survey."""
    counts, edges, rounds = zip(*((row.true_count, row.edge, row.rounds) for row in survey.by_count), strict=True)
    curve = np.polyfit(counts, edges, min(len(counts) - 1, 2), w=np.sqrt(rounds))
    return np.polyval(curve, COUNTS.clip(counts[0], counts[-1]))
