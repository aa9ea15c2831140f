"""The list of finished rounds, and each one's replay."""

from operator import itemgetter

from flask import Blueprint, abort, request

from webapp.player.state import CASINO_TABLE, TABLES
from webapp.rules.sight import Sight
from webapp.store import history
from webapp.training.rounds import Round, replay
from webapp.training.verdicts import Decision, regraded
from webapp.views import coaching, paging, typed, visit
from webapp.views.calculator import calculator_link
from webapp.views.scene import scene
from webapp.views.templating import render

blueprint = Blueprint("history", __name__)

_PAGE = 20
_NUMBER = f"<int(min=1, max={paging.LARGEST_NUMBER}):number>"


@blueprint.get("/history")
def index() -> str:
    before, mistakes = paging.before(), request.args.get("mistakes", "") not in ("", "no", "0")
    table = typed.choice(request.args["table"], "The table", TABLES) if request.args.get("table") else ""
    database, owner = visit.database(), visit.owner()
    rounds, older = paging.page_of(history.rounds(database, owner, _PAGE + 1, before, table, mistakes), _PAGE)
    top_ups = []
    if table in ("", CASINO_TABLE) and not mistakes:
        top_ups = history.top_ups(database, owner, older or 0, before and before - 1)
    # A top-up follows the round whose number it carries, so the stable sort leaves it above that round.
    entries = sorted([*top_ups, *rounds], key=itemgetter(0), reverse=True)
    return render("history.html", entries=entries, older=older, paged=before is not None, only=table, mistakes=mistakes)


@blueprint.get(f"/history/{_NUMBER}")
@blueprint.get(f"/history/{_NUMBER}/<int(min=1, max=999):step>")
def show(number: int, step: int = 1) -> str:
    played, sight, decision = _step(number, step)
    return render(
        "replay.html",
        table=played.table,
        number=number,
        played=played,
        step=step,
        steps=len(played.decisions) + 1,
        scene=scene(sight),
        decision=decision,
        verdict=coaching.verdict(decision, played.rules.betting) if decision else None,
        figures=coaching.figures(decision.values) if decision else None,
        calculator=decision
        and calculator_link(
            played.table, played.rules, decision.hand, decision.cell.up, decision.unseen, len(sight.hands)
        ),
    )


@blueprint.get(f"/history/{_NUMBER}/<int(min=1, max=999):step>/again")
def again(number: int, step: int) -> str:
    """Pose a past decision. The answer is a GET, because it changes nothing."""
    played, sight, decision = _step(number, step)
    if decision is None:
        abort(404)
    answer = next((move for move in decision.values if move == request.args.get("answer")), None)
    return render(
        "again.html",
        table=played.table,
        number=number,
        step=step,
        scene=scene(sight),
        buttons=coaching.hand_buttons(sight),
        insurance=coaching.insurance_buttons(sight),
        first_try=decision.move,
        verdict=coaching.verdict(regraded(decision, answer), played.rules.betting) if answer else None,
    )


def _step(number: int, step: int) -> tuple[Round, Sight, Decision | None]:
    played = history.one_round(visit.database(), visit.owner(), number)
    if played is None or step > len(played.decisions) + 1:
        abort(404)
    return played, list(replay(played))[step - 1], (*played.decisions, None)[step - 1]
