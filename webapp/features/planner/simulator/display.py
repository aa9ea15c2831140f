"""The simulator's page: its form, one or two games' figures and plots, and the links onward."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from flask import url_for

from webapp.coach.bet_plans import BetPlan, CountedGame
from webapp.coach.text.ramps import ramp_in_a_line
from webapp.components.columns import Columns, columns, labelled
from webapp.components.plots import axis
from webapp.components.rule_selects import RuleSelects, rule_selects
from webapp.features.planner.labels import LABELS, OPTIONS, index_options
from webapp.features.planner.simulator import text, typed_ramps
from webapp.features.planner.simulator.fan_chart import Fan, fan, frame
from webapp.features.planner.simulator.forms import (
    DEFAULTS,
    GAME_FIELDS,
    as_rival,
    game_query,
    read_game,
    without_defaults,
)
from webapp.features.planner.simulator.report import Report
from webapp.forms.fields import BadInput, entered
from webapp.forms.rules import as_written, limits_in, typed_shorthand
from webapp.rules import CASINO
from webapp.rules.penetration import as_played
from webapp.rules.seating import MOST_SEATS, Seating
from webapp.simulation.ramps import SURE
from webapp.simulation.risk import Walk
from webapp.text.i18n import Message, _
from webapp.text.numbers import percent, signed
from webapp.text.rule_fields import OTHERS

_LONGEST_CARRIED = 3000


class SimulatorForm(NamedTuple):
    typed: dict[str, str]
    labels: Mapping[str, Message]
    options: Mapping[str, Mapping[str, object]]
    selects: RuleSelects
    shorthand: str
    usual_pace: int
    carried: list[tuple[str, str]]
    """The query's fields that no control shows."""


class GameView(NamedTuple):
    name: str
    """What sets it apart from the other game, if there is one."""
    in_a_line: str
    count_name: str
    report: Report
    rounds: str
    frequency: Columns | None
    edges: Columns | None
    fan: Fan | None


class BetField(NamedTuple):
    name: str
    label: str
    typed: str


class SimulatorView(NamedTuple):
    games: list[GameView]
    terms: list[tuple[str, text.Term]]
    bet_fields: list[BetField]
    pasted: str
    is_best: bool
    is_off_limits: bool
    has_count: bool
    awaits_a_change: bool
    """Whether the game is being compared with itself."""
    done: float
    rounds_asked: str
    links: dict[str, str]
    rivals: list[tuple[str, str]]


class SavedRamp(NamedTuple):
    bets: str
    game: str
    href: str


def address(query: Mapping[str, str], **changes: str) -> str:
    """The shortest link that means the same as `query`, with some fields changed. An empty one is dropped."""
    own = {name: query.get(name, "").strip() for name in (*DEFAULTS, "versus", "at")} | _counter_fields(query)
    whole = as_written(query) | without_defaults(own | limits_in(query) | changes)
    return url_for("simulator.show", **whole)  # type: ignore[arg-type]


def _counter_fields(query: Mapping[str, str]) -> dict[str, str]:
    """The count and the seats, spelt as the form's lists spell them."""
    read = game_query(read_game({name: query.get(name, "") for name in GAME_FIELDS}))
    return {name: read.get(name, DEFAULTS[name]) for name in GAME_FIELDS}


def simulator_form(query: Mapping[str, str], is_refused: bool) -> SimulatorForm:
    """Fill in the form. Shorthand that was read is shown by the other fields, so it cannot overrule a later change."""
    typed, game = {name: entered(query, name).strip() or usual for name, usual in DEFAULTS.items()}, CountedGame(CASINO)
    with suppress(BadInput):
        typed |= _counter_fields(query)
        game = read_game(query)
        typed |= limits_in(query)
    return SimulatorForm(
        typed=typed | {"sit_out": typed["sit_out"].lower()},
        labels=LABELS | {"others": OTHERS.label},
        options={**OPTIONS, "indices": index_options(typed["indices"]), "others": OTHERS.options},
        selects=rule_selects(query),
        shorthand=typed_shorthand(query) if is_refused else "",
        usual_pace=game.usual_pace,
        carried=[(name, query[name][:_LONGEST_CARRIED]) for name in ("bets", "versus", "at") if query.get(name)],
    )


def simulator_view(query: Mapping[str, str], reports: Sequence[Report], posted: Mapping[str, str]) -> SimulatorView:
    """Lay out the answer. `posted` is a refused ramp, whose bets are shown again."""
    first, sits_out = reports[0], any(each.outlook.played < 1 for each in reports)
    inquiry, means = first.inquiry, first.inquiry.means
    return SimulatorView(
        games=[_game_view(each, reports) for each in reports],
        terms=[(key, term) for key, term in text.TERMS.items() if key != "played" or sits_out],
        bet_fields=[
            BetField(name, row.bet_label, entered(posted, name, row.bet))
            for row in first.rows
            for name in [typed_ramps.field_for(row.true_count)]
        ],
        pasted=posted.get("pasted", "")[: 2 * typed_ramps.LONGEST],
        is_best=inquiry.ramp is None,
        is_off_limits=not all(means.min_bet <= bet <= means.max_bet for bet in first.ramp.bets),
        has_count=inquiry.game.setup.cut > 0,
        awaits_a_change=len(reports) == 1 and bool(query.get("versus")),
        done=min(each.tally.rounds for each in reports) / inquiry.rounds,
        rounds_asked=text.rounds_in_words(inquiry.rounds),
        links={
            "here": address(query),
            "hold": address(query, hold="yes"),
            "best": address(query, bets=""),
            "alone": address(query, versus=""),
            "keep": address(query, versus=as_rival(inquiry, is_fixed=True)),
        },
        rivals=[
            (label, address(query, versus=as_rival(inquiry._replace(game=game))))
            for label, game in _rivals(inquiry.game)
        ],
    )


def saved_ramp(plan: BetPlan, table: str) -> SavedRamp:
    """Describe the saved ramp, with a link to all that it was made with.

    A ramp that was saved without limits gets some that hold its bets.
    """
    game, bets = plan.game, plan.ramp.bets
    made_with = {
        "bankroll": f"{plan.bankroll.tenths // 10:,}",
        "min_bet": plan.min_bet or min(*bets, Seating().min_bet),
        "max_bet": plan.max_bet or max(*bets, Seating().max_bet),
        "spread": plan.spread,
        "risk": plan.risk and f"{plan.risk:g}",
        "sit_out": plan.sit_out and "yes",
        "pace": plan.pace != game.usual_pace and plan.pace,
        "hours": plan.hours and f"{plan.hours:g}",
    }
    query = game_query(game) | {name: str(value) for name, value in made_with.items() if value}
    href = address(query, bets=typed_ramps.as_text(plan.ramp), at=table)
    return SavedRamp(ramp_in_a_line(plan.ramp), "; ".join(text.game_parts(game)), href)


def _game_view(own: Report, reports: Sequence[Report]) -> GameView:
    """Describe and plot one game, on scales that it shares with all the `reports`."""
    parts, counts, prospect = own.parts, [row.true_count for row in own.rows], own.outlook
    shares, edges = [100 * row.share for row in own.rows], [100 * row.edge for row in own.rows]
    rows = [row for each in reports for row in each.rows]
    walks = {each.inquiry: walk for each in reports if (walk := _hourly_walk(each))}
    share_scale, edge_scale = (
        axis([0, *(100 * row.share for row in rows)]),
        axis([0, *(100 * row.edge for row in rows)]),
    )
    frequency = columns(shares, [""] * len(counts), share_scale, lambda tick: percent(tick / 100))
    edge = columns(edges, [row.tone for row in own.rows], edge_scale, lambda tick: percent(tick / 100, sign=True))
    return GameView(
        name=", ".join(part for part in parts if any(part not in each.parts for each in reports)),
        in_a_line="; ".join(parts),
        count_name=text.count_name(own.inquiry.game),
        report=own,
        rounds=text.rounds_in_words(own.tally.rounds),
        frequency=labelled(frequency, counts, signed) if counts[1:] else None,
        edges=labelled(edge, counts, signed) if counts[1:] else None,
        fan=fan(walks[own.inquiry], *frame(list(walks.values())), SURE * prospect.error * own.inquiry.pace)
        if own.inquiry in walks
        else None,
    )


def _hourly_walk(report: Report) -> Walk | None:
    """The bankroll's walk with an hour for its step. None while the run cannot tell which way it drifts."""
    walk, pace = report.walk, report.inquiry.pace
    if walk is None or not (report.outlook.surely_wins or report.outlook.surely_loses):
        return None
    return Walk(walk.mean * pace, walk.sd * pace**0.5, walk.bankroll)


def _rivals(game: CountedGame) -> list[tuple[str, CountedGame]]:
    """The games one step away that a counter most often weighs."""
    rules = game.rules
    changed = [
        (_("Blackjack at 6:5"), replace(rules, pays="6:5")),
        (_("Blackjack at 3:2"), replace(rules, pays="3:2")),
        (_("A cut at 50%"), replace(rules, penetration=50)),
        (_("A cut at 75%"), replace(rules, penetration=75)),
    ]
    if as_played(deep := replace(rules, penetration=85)) == deep:
        changed.append((_("A cut at 85%"), deep))
    changed.append(
        (_("Six decks"), replace(rules, decks=6)) if rules.decks <= 2 else (_("Two decks"), replace(rules, decks=2))
    )
    rivals = [(label, game._replace(rules=each)) for label, each in changed if as_played(each) != as_played(rules)]
    if game.boxes != 2 and game.others + 2 <= MOST_SEATS:
        rivals.append((_("Two hands"), game._replace(boxes=2)))
    if game.setup.has_indices:
        rivals.append((_("No index plays"), game._replace(indices=0)))
    return rivals
