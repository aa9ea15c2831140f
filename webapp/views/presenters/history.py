"""The list of finished rounds, and a step of a replay."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from webapp.player.records import TopUp
from webapp.rules.sight import Sight
from webapp.training.rounds import Round
from webapp.training.verdicts import Decision
from webapp.views.presenters import coaching
from webapp.views.presenters.links import Tab, calculator_link, link
from webapp.views.presenters.plots import tone_of
from webapp.views.presenters.scene import Scene, scene
from webapp.wording import history, names


class Filter(NamedTuple):
    table: str
    mistakes: bool

    def link(self, before: int | None = None) -> str:
        return link("history.index", table=self.table or None, mistakes="yes" if self.mistakes else None, before=before)

    @property
    def tabs(self) -> list[Tab]:
        tables = {"": names.ALL_TABLES, **names.TABLES}
        return [Tab(name, self._replace(table=key).link(), key == self.table) for key, name in tables.items()]

    @property
    def toggled(self) -> str:
        return self._replace(mistakes=not self.mistakes).link()


class Entry(NamedTuple):
    """A round, or else a note."""

    number: int
    note: str = ""
    played: Round | None = None
    outcome: str = ""
    tone: str = ""
    mistakes: Sequence[tuple[int, str]] = ()
    """Each with its step in the replay."""


class Step(NamedTuple):
    number: int
    played: Round
    step: int
    steps: int
    scene: Scene
    decision: Decision | None
    verdict: coaching.Verdict | None
    figures: list[coaching.Figure]
    calculator: str
    back: str
    onward: str


def entries(rounds: Sequence[tuple[int, Round | None]], top_ups: Sequence[tuple[int, TopUp]]) -> list[Entry]:
    notes = [Entry(after, history.top_up(top_up)) for after, top_up in top_ups]
    # A top-up follows the round whose number it carries, so the stable sort leaves it above that round.
    return sorted([*notes, *(_entry(*each) for each in rounds)], key=itemgetter(0), reverse=True)


def _entry(number: int, played: Round | None) -> Entry:
    if played is None:
        return Entry(number, history.unreadable(number))
    mistakes = [(step, history.mistake(each)) for step, each in enumerate(played.decisions, 1) if not each.correct]
    return Entry(number, "", played, history.outcome(played), tone_of(played.net.tenths), mistakes)


def replay_step(number: int, played: Round, step: int, sight: Sight, decision: Decision | None) -> Step:
    steps, calculator = len(played.decisions) + 1, ""
    if decision:
        position = decision.hand, decision.cell.up, decision.unseen, len(sight.hands)
        calculator = calculator_link(played.table, played.rules, *position)
    return Step(
        number=number,
        played=played,
        step=step,
        steps=steps,
        scene=scene(sight.at_rest()),
        decision=decision,
        verdict=coaching.verdict(decision, played.rules) if decision else None,
        figures=coaching.figures(decision.values) if decision else [],
        calculator=calculator,
        back=link("history.show", number=number, step=step - 1) if step > 1 else "",
        onward=link("history.show", number=number, step=step + 1) if step < steps else "",
    )
