"""The trainer's path, and starting a sitting."""

from random import Random

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from webapp.odds.chart import chart
from webapp.odds.indices import index_plays
from webapp.odds.removal import betting_correlation, effects_of_removal
from webapp.player import practice
from webapp.player.records import Change
from webapp.player.state import CASINO_TABLE, TABLES, Player
from webapp.store import progress
from webapp.training import path
from webapp.training.counting import SYSTEMS
from webapp.training.lessons import lesson
from webapp.training.sittings import GROUPS, PACES, Drill, Plan, Score, mistakes_waiting
from webapp.training.syllabus import FOCUSES
from webapp.views import rates, typed, visit
from webapp.views.grid import grid
from webapp.views.rule_fields import as_query
from webapp.views.templating import link, render

blueprint = Blueprint("train", __name__)

_RECENT = 50


@blueprint.get("/train")
def show(alert: str = "") -> str:
    player = visit.player()
    table = typed.choice(request.args.get("table") or CASINO_TABLE, "The table", TABLES)
    rules, system = player.seats[table].game.rules, SYSTEMS[player.system]
    blocks, reviews = grid(table, rules, drilled=True), progress.reviews(visit.database(), visit.owner())
    stages = path.strategy_stages(table, rules, reviews)
    lessons = {stage.focus: lesson(rules, stage.focus) for stage in stages if stage.focus != "everything"}
    if table == CASINO_TABLE:
        stages += path.counting_stages(system, reviews, [*_scores(Drill.RUNNING), *_scores(Drill.TRUE)])
    return render(
        "train.html",
        alert,
        table=table,
        token=player.tokens["train"].value,
        rules=rules,
        system=system,
        stages=stages,
        lessons=lessons,
        next_step=path.next_step(stages, table, reviews, visit.now()),
        unfinished=bool(player.sitting and player.sitting.question),
        mistakes=len(mistakes_waiting(reviews)),
        blocks=blocks,
        mastery=path.mastery(table, rules, reviews),
        scores=_scores(Drill.STRATEGY)[:5],
        focuses=FOCUSES,
    )


@blueprint.get("/train/counting")
def counting() -> str:
    player = visit.player()
    rules = player.seats[CASINO_TABLE].game.rules
    rates.rationed(effects_of_removal, rules)
    return render(
        "counting.html",
        table=CASINO_TABLE,
        token=player.tokens["train"].value,
        rules=rules,
        systems=[(system, betting_correlation(rules, system.tags)) for system in SYSTEMS.values()],
        mine=player.system,
        index_list=link(
            "strategy.show",
            **as_query(CASINO_TABLE, rules),
            system=player.system if SYSTEMS[player.system].is_balanced else "hi-lo",
            _anchor="indices",
        ),
        paces=PACES,
        groups=GROUPS,
        scores={drill: _scores(drill) for drill in (Drill.RUNNING, Drill.TRUE, Drill.INDICES, "table")},
        names={key: system.name for key, system in SYSTEMS.items()},
    )


@blueprint.post("/train")
def start() -> ResponseReturnValue:
    def act(player: Player) -> Change:
        plan = _read_plan(player)
        prepare(player, plan)
        return practice.start(player, plan, progress.reviews(visit.database(), visit.owner()), visit.now(), Random())

    return visit.submit("train", act, link("drills.show"), show)


def prepare(player: Player, plan: Plan) -> None:
    """Compute, within the rate limit, what the plan's questions come from."""
    rules, system = player.seats[plan.table].game.rules, SYSTEMS[plan.system]
    if plan.drill in (Drill.STRATEGY, Drill.INDICES):
        rates.rationed(chart, rules)
    if plan.drill is Drill.INDICES and system.is_balanced:
        rates.rationed(index_plays, rules, system.tags)


def _read_plan(player: Player) -> Plan:
    form = request.form
    drill = typed.choice(form.get("drill"), "The drill", tuple(Drill))
    table = typed.choice(form.get("table", CASINO_TABLE), "The table", TABLES)
    return Plan(
        drill=drill,
        table=table if drill is Drill.STRATEGY else CASINO_TABLE,
        system=typed.choice(form.get("system", player.system), "The counting system", SYSTEMS),
        focus=typed.choice(form.get("focus") or "everything", "What to practise", FOCUSES),
        pace=int(typed.choice(form.get("pace", "1500"), "The pace", [str(pace) for pace in PACES])),
        group=int(typed.choice(form.get("group", "1"), "The cards at a time", [str(group) for group in GROUPS])),
    )


def _scores(drill: str) -> list[Score]:
    return progress.recent_scores(visit.database(), visit.owner(), drill, _RECENT)
