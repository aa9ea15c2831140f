"""The forms that start a sitting and answer its questions."""

from collections.abc import Mapping

from webapp.player.state import CASINO_TABLE, TABLES, Player
from webapp.training.counting import SYSTEMS
from webapp.training.questions import HandQuestion, Question, RunQuestion
from webapp.training.sittings import GROUPS, PACES, Drill, Plan
from webapp.training.syllabus import FOCUSES
from webapp.views.forms import fields


def read_plan(form: Mapping[str, str], player: Player) -> Plan:
    drill = fields.choice(form.get("drill"), "The drill", tuple(Drill))
    table = fields.choice(form.get("table", CASINO_TABLE), "The table", TABLES)
    return Plan(
        drill=drill,
        table=table if drill is Drill.STRATEGY else CASINO_TABLE,
        system=fields.choice(form.get("system", player.system), "The counting system", SYSTEMS),
        focus=fields.choice(form.get("focus") or "everything", "What to practise", FOCUSES),
        pace=int(fields.choice(form.get("pace", str(player.pace)), "The pace", [str(pace) for pace in PACES])),
        group=int(
            fields.choice(form.get("group", str(player.group)), "The cards at a time", [str(group) for group in GROUPS])
        ),
    )


def read_answer(form: Mapping[str, str], question: Question) -> str:
    if isinstance(question, HandQuestion):
        return str(fields.choice(form.get("move"), "The move", question.moves))
    text = form.get("count", "")
    if isinstance(question, RunQuestion):
        return str(fields.whole_number(text, "The running count", -999, 999))
    if abs(count := fields.number(text, "The true count")) > 999:
        raise fields.BadInput("The true count must be between −999 and 999.")
    return f"{float(count):g}"
