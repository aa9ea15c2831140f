"""The page about counting, from which its drills start."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from webapp.coach.bet_plans import BetPlan
from webapp.coach.text.ramps import other_game_warning, ramp_in_a_line
from webapp.components.plots import tone_of
from webapp.computed import betting_correlation
from webapp.counting.systems import BALANCED, SYSTEMS, System
from webapp.features.drills import counting_text, text
from webapp.features.drills.model.full_table import seats_for
from webapp.features.drills.model.practice import Drills, objection_to_bets
from webapp.features.drills.model.runs import HELD_BACK
from webapp.features.drills.model.sittings import GROUPS, PACES
from webapp.forms.rules import as_query
from webapp.odds.cells import UP_CARDS
from webapp.player.school.scores import Score
from webapp.player.state import CASINO_TABLE, Player
from webapp.rules import Rules
from webapp.rules.penetration import with_a_cut_card
from webapp.rules.seating import Seating
from webapp.text.refusals import cause
from webapp.web.links import link

_SCORES_SHOWN = 5


class SystemRow(NamedTuple):
    system: System
    tags: list[tuple[int, str]]
    """From 2 to ace, each with its tone."""
    correlation: float
    starting_count: int


class Choice(NamedTuple):
    options: Mapping[int, object] | Mapping[str, str]
    chosen: int | str


class RampView(NamedTuple):
    system: System
    bets: str
    limits: str
    other_game: str
    """Empty if it was made for the player's table."""


class CountingView(NamedTuple):
    rows: list[SystemRow]
    mine: System
    chosen: System
    """The one that the forms offer: the link's, or else the player's."""
    systems: dict[str, str]
    balanced: dict[str, str]
    pace: Choice
    group: Choice
    round_pace: Choice
    ruler: Choice
    held_back: int
    good_time: str
    best_times: list[tuple[str, Score]]
    seats: int
    decks: int
    ramp: RampView | None
    why_no_bets: str
    index_list: str
    scores: dict[str, list[tuple[str, Score]]]
    at_the_table: Sequence[Score]
    useless_count: str
    unfinished: str
    """The title of a sitting that is under way."""


def counting_view(
    player: Player, drills: Drills, chosen: System, scores: Mapping[str, list[Score]], best_times: Mapping[str, Score]
) -> CountingView:
    game, plan, sitting = player.tables[CASINO_TABLE].game, player.plan, drills.under_way
    rules, listed = game.rules, chosen.key if chosen.is_balanced else "hi-lo"
    objection = objection_to_bets(player)
    return CountingView(
        rows=[_system_row(rules, system) for system in SYSTEMS.values()],
        mine=SYSTEMS[player.system],
        chosen=chosen,
        systems={key: system.name for key, system in SYSTEMS.items()},
        balanced={key: system.name for key, system in BALANCED.items()},
        pace=Choice({pace: text.pace(pace) for pace in PACES}, drills.pace),
        group=Choice({group: group for group in GROUPS}, drills.group),
        round_pace=Choice({pace: counting_text.round_pace(pace) for pace in PACES}, drills.round_pace),
        ruler=Choice(counting_text.RULER, "yes" if drills.ruler else "no"),
        held_back=HELD_BACK,
        good_time=counting_text.GOOD_TIME,
        best_times=[(system.name, best_times[key]) for key, system in SYSTEMS.items() if key in best_times],
        seats=seats_for(rules),
        decks=rules.decks,
        ramp=_ramp(plan, rules, game.seating) if plan else None,
        why_no_bets=cause(objection) if objection else "",
        index_list=link(
            "strategy.show", **as_query(CASINO_TABLE, with_a_cut_card(rules)), system=listed, _anchor="indices"
        ),
        scores={
            drill: [(SYSTEMS[score.subject].name, score) for score in recent[:_SCORES_SHOWN]]
            for drill, recent in scores.items()
        },
        at_the_table=scores["table"],
        useless_count="" if rules.penetration else text.USELESS_COUNT,
        unfinished=text.title(sitting.plan.drill, sitting.plan.focus) if sitting else "",
    )


def _ramp(plan: BetPlan, rules: Rules, seating: Seating) -> RampView:
    bets, other_game = ramp_in_a_line(plan.ramp), other_game_warning(plan, rules)
    return RampView(SYSTEMS[plan.game.system], bets, counting_text.limits(seating), other_game)


def _system_row(rules: Rules, system: System) -> SystemRow:
    tags = [(system.tags[value - 1], tone_of(system.tags[value - 1])) for value in UP_CARDS]
    return SystemRow(system, tags, betting_correlation(rules, system.tags), system.starting_count(rules.decks))
