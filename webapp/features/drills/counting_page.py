"""The page about counting, from which its drills start."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from webapp.coach.text.indices import whose_indices
from webapp.coach.text.ramps import other_game_warning, plan_in_a_line
from webapp.components.plots import tone_of
from webapp.computed import betting_correlation
from webapp.counting.removal import insurance_correlation
from webapp.counting.systems import System, system_named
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
from webapp.rules.tables import deck_size
from webapp.text import names
from webapp.text.numbers import signed_halves
from webapp.text.refusals import cause
from webapp.web.links import link


class SystemRow(NamedTuple):
    system: System
    tags: list[tuple[str, str]]
    """The tags of the cards from 2 to ace, each with the class that colours it."""
    betting: float
    insurance: float
    starting_count: float


def counting_context(
    player: Player, drills: Drills, chosen: System, scores: Mapping[str, list[Score]], best_times: Mapping[str, Score]
) -> dict[str, Any]:
    """Describe the page. `chosen` is the system that its forms offer first."""
    game, plan, sitting = player.tables[CASINO_TABLE].game, player.plan, drills.under_way
    rules = game.rules
    objection, systems = objection_to_bets(player), names.system_options(player.system, chosen.key)
    rows = [_system_row(rules, system_named(key)) for key in systems]
    return {
        "rows": rows,
        "mine": system_named(player.system),
        "chosen": chosen,
        "systems": systems,
        "balanced": {key: name for key, name in systems.items() if system_named(key).is_balanced(rules)},
        "game": names.GAMES[rules.game],
        "has_tens": "T" in rules.variant.ranks,
        "deck_size": deck_size(rules),
        "paces": {pace: counting_text.pace(pace) for pace in PACES},
        "round_paces": {pace: counting_text.round_pace(pace) for pace in PACES},
        "groups": {group: group for group in GROUPS},
        "last_chosen": drills,
        "held_back": HELD_BACK,
        "good_time": counting_text.good_time(),
        "best_times": [
            (name, best_times[key]) for key, name in names.system_options(*best_times).items() if key in best_times
        ],
        "seats": seats_for(rules),
        "rules": rules,
        "seating": game.seating,
        "ramp_system": system_named(plan.game.system) if plan else None,
        "bets_by_running_count": not (system_named(plan.game.system) if plan else chosen).is_balanced(rules),
        "bets": plan_in_a_line(plan) if plan else "",
        "other_game": other_game_warning(plan, rules) if plan else "",
        "why_no_bets": cause(objection) if objection else "",
        "whose_indices": whose_indices(player.index_sets, rules, chosen),
        "index_list": link(
            "strategy.show", **as_query(CASINO_TABLE, with_a_cut_card(rules)), system=chosen.key, _anchor="indices"
        ),
        "scores": {
            drill: [(names.system_name(each.subject), each) for each in recent] for drill, recent in scores.items()
        },
        "unfinished": text.title(sitting.plan.drill, sitting.plan.focus) if sitting else "",
    }


def _system_row(rules: Rules, system: System) -> SystemRow:
    tags = {value: system.tags[value - 1] for value in UP_CARDS}
    # A phone has no room for plus signs.
    shown = {value: (signed_halves(tag).removeprefix("+"), tone_of(tag)) for value, tag in tags.items()}
    if system.counts_red_sevens:
        shown[7] = "1†", tone_of(1)
    correlations = betting_correlation(rules, system), insurance_correlation(rules, system)
    return SystemRow(system, list(shown.values()), *correlations, system.starting_count(rules))
