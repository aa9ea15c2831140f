"""What a counted game wins an hour, and at what risk: from the player's question, through its runs, to the figures.

An `Inquiry` may leave its tactics and its bets open. The tactics are chosen on its `survey`, which makes it a `Trial`.
The bets are chosen on that trial's pilot run, and the `Forecast` is judged on its main run, which had no say in either.
"""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from webapp.coach.bet_plans import BetPlan, CountedGame
from webapp.rules import Chips
from webapp.simulation.bankrolls import Trip
from webapp.simulation.best_ramp import Means, best_ramp
from webapp.simulation.best_tactics import Question, best_tactics
from webapp.simulation.chunks import Run, survey_of
from webapp.simulation.ramps import SURE, Outlook, Ramp, outlook
from webapp.simulation.risk import Walk
from webapp.simulation.setup import Setup
from webapp.simulation.tally import Tally

Tallies = Mapping[Run, Tally]
"""Each run, as far as it has come."""

_SKETCH_ROUNDS = 2_000_000
_best_ramp = lru_cache(maxsize=64)(best_ramp)
"""A list of games asks for each one's ramp several times in a request."""


class Inquiry(NamedTuple):
    game: CountedGame
    rounds: int
    seed: int
    means: Means
    ramp: Ramp | None
    """The player's own ramp, or None to find the best."""
    pace: int
    """Rounds an hour, at the table."""
    hours: float
    """The length of a trip."""
    leave_at: int | None
    """The player's own count to leave at. Without one, `means` says whether the best may be found."""
    mid_shoe: bool
    walk_minutes: float
    """The time from leaving a shoe to the first bet of a fresh one."""
    trip_bankroll: Chips | None
    """The cash that is taken on a trip, unless that is the whole bankroll."""
    goal: Chips | None
    """The win at which a trip would end."""

    @property
    def walk_rounds(self) -> float:
        return self.walk_minutes * self.pace / 60

    @property
    def survey(self) -> Run | None:
        """The run that `trial` needs, if any tactic is to be chosen."""
        return survey_of(self.game.setup) if self._question.has_a_choice else None

    @property
    def _question(self) -> Question:
        return Question(self.game.setup, self.means, self.ramp, self.leave_at, self.mid_shoe, self.walk_rounds)

    def trial(self, tallies: Tallies) -> "Trial":
        survey, question = self.survey, self._question
        return Trial(self, question.setup.using(best_tactics(question, tallies[survey]) if survey else question.fixed))

    @property
    def sketch(self) -> "Inquiry":
        """A rough stand-in that is answered in a third of the time, because it has no index plays to work out."""
        return self._replace(game=self.game._replace(indices=0), rounds=min(self.rounds, _SKETCH_ROUNDS))

    @property
    def plain_run(self) -> Run:
        """A long enough run without tactics, which knows the edge at every count."""
        run = self.game.run(self.rounds, self.seed)
        return max(run, run.pilot, key=lambda each: each.rounds)

    def as_plan(self, ramp: Ramp, plain: Tally) -> BetPlan:
        """The ramp to save. `plain` is a tally of the game without tactics."""
        means = self.means
        return BetPlan(
            ramp,
            self.game,
            means.bankroll,
            tuple(plain.usual_rows()),
            min_bet=means.min_bet,
            max_bet=means.max_bet,
            spread=means.spread,
            risk=round(100 * means.risk, 6),
            sit_out=means.sits_out,
            pace=self.pace,
            hours=self.hours,
            leave_at=self.leave_at,
            mid_shoe=self.mid_shoe,
            may_leave=means.may_leave,
            most_hands=means.most_hands,
            step=means.step,
            walk_minutes=self.walk_minutes,
            trip_bankroll=self.trip_bankroll,
            goal=self.goal,
        )


class Trial(NamedTuple):
    """An inquiry whose tactics are settled."""

    inquiry: Inquiry
    setup: Setup

    @property
    def run(self) -> Run:
        return Run(self.setup, self.inquiry.rounds, self.inquiry.seed)

    @property
    def runs(self) -> tuple[Run, ...]:
        """The run that judges the ramp, and then any on which the best ramp is chosen."""
        return (self.run,) if self.inquiry.ramp else (self.run, self.run.pilot)

    def forecast(self, tallies: Tallies) -> "Forecast":
        ramp = self.inquiry.ramp or _best_ramp(self.setup, tallies[self.run.pilot], self.inquiry.means)
        return Forecast(self.inquiry, self.setup, tallies[self.run], ramp, outlook(tallies[self.run], ramp))


class Forecast(NamedTuple):
    inquiry: Inquiry
    setup: Setup
    tally: Tally
    ramp: Ramp
    outlook: Outlook
    """The figures for a round. Those below are for an hour, of which walking takes its share."""

    @property
    def pace(self) -> float:
        return self.inquiry.pace * self.tally.share_seated(self.inquiry.walk_rounds)

    @property
    def win(self) -> float:
        return self.pace * self.outlook.mean

    @property
    def margin(self) -> float:
        """The simulation's own error in the win, 19 times in 20."""
        return self.pace * SURE * self.outlook.error

    @property
    def sd(self) -> float:
        return self.outlook.sd * math.sqrt(self.pace)

    @property
    def walk(self) -> Walk | None:
        """The bankroll as a random walk with a round for its step, or None if no round was played."""
        mean, sd = self.outlook.mean, self.outlook.sd
        return Walk(mean, sd, self.inquiry.means.bankroll.tenths / 10) if sd else None

    @property
    def ruin(self) -> float | None:
        """The risk of ruin for life. It is 1 unless the ramp surely wins, and None if no round was played."""
        return self.walk and (self.walk.ruin() if self.outlook.surely_wins else 1.0)

    @property
    def is_too_risky(self) -> bool:
        """Whether the risk of ruin is above the one accepted, by more than the run's own error."""
        hopeful = self.walk and self.walk._replace(mean=self.outlook.mean + self.outlook.error)
        return hopeful is not None and hopeful.ruin() > self.inquiry.means.risk

    @property
    def trip(self) -> Trip | None:
        if self.walk is None:
            return None
        cash, rounds = self.inquiry.trip_bankroll or self.inquiry.means.bankroll, round(self.pace * self.inquiry.hours)
        return Trip(self.setup, self.tally, self.ramp, self.walk._replace(bankroll=cash.tenths / 10), max(rounds, 1))

    def alternatives(self) -> dict[str, Inquiry | None]:
        """For each tactic in use, the same inquiry without it. One that is allowed and was not chosen has None."""
        inquiry, means, tactics, boxes = self.inquiry, self.inquiry.means, self.setup.tactics, self.setup.boxes
        if own := inquiry.ramp:
            usual_hands = inquiry._replace(ramp=Ramp.of(dict(own.steps)))
            raised = {count: bet or min(own.bets) for count, bet in own.steps}
            never_out = inquiry._replace(ramp=Ramp.of(raised, dict(own.hands)))
        else:
            usual_hands = inquiry._replace(means=means._replace(most_hands=1))
            never_out = inquiry._replace(means=means._replace(sits_out=False))
        staying = inquiry._replace(leave_at=None, means=means._replace(may_leave=False))
        may_spread, may_sit_out = not own and means.most_hands > boxes, not own and means.sits_out
        is_barred = not tactics.mid_shoe or (not inquiry.mid_shoe and (may_spread or may_sit_out))
        # Whether each is in use, whether it is allowed, and the inquiry without it.
        cases = {
            "hands": (any(hands not in (0, boxes) for _, hands in tactics.hands), may_spread, usual_hands),
            "leave": (tactics.leave_at is not None, means.may_leave, staying),
            "sit_out": (tactics.sits_out, may_sit_out, never_out),
            "mid_shoe": (is_barred, False, inquiry._replace(mid_shoe=True)),
        }
        return {
            key: without if is_used else None
            for key, (is_used, is_allowed, without) in cases.items()
            if self.setup.cut and (is_used or is_allowed)
        }
