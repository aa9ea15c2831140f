"""What there is to learn under some rules, most valuable first."""

from webapp.computed import chart, index_plays, plays_of
from webapp.counting.indices import IndexPlay
from webapp.counting.systems import SYSTEMS, System
from webapp.odds.cells import INSURANCE, Cell, Row, cell_named, chart_rows
from webapp.odds.strategy import Advice
from webapp.rules import Move, Rules
from webapp.rules.penetration import with_a_cut_card

FOCUSES = ("hard", "soft", "pairs", "surrender", "everything", "mistakes")
INDEX_PLAYS = 24
"""How many of the most valuable index plays are drilled."""

# Nobody hits a 20, however dear that would be: past this price a mistake is no more worth drilling.
_DEAREST = 0.15
# Surrender is drilled together with the cells that come this close to it, or its answer would always be yes.
_NEAR_SURRENDER = 0.07
_ONLY_PAIRS = {Row("hard", 4), Row("hard", 20), Row("soft", 12)}


def can_ask(rules: Rules, cell: Cell) -> bool:
    return cell == INSURANCE or cell.row in chart_rows(rules)


def is_drilled(rules: Rules, row: Row) -> bool:
    """Whether the drills ask about a row. A total that is only ever dealt as a pair is learnt with the pairs."""
    return row not in _ONLY_PAIRS or rules.split_hands == 1


def cells_in(rules: Rules, focus: str) -> dict[Cell, Advice]:
    """The cells of a focus, the costly and common ones first."""

    def belongs(cell: Cell, advice: Advice) -> bool:
        if not is_drilled(rules, cell.row):
            return False
        if focus == "surrender":
            surrendered = advice.values.get(Move.SURRENDER)
            return surrendered is not None and advice.values[advice.move] - surrendered < _NEAR_SURRENDER
        return focus in ("everything", "pairs" if cell.row.kind == "pair" else cell.row.kind)

    def importance(advice: Advice) -> float:
        *_, runner_up, best = sorted(advice.values.values())
        return advice.chance * min(best - runner_up, _DEAREST)

    cells = [(cell, advice) for cell, advice in chart(rules).cells.items() if belongs(cell, advice)]
    return dict(sorted(cells, key=lambda each: -importance(each[1])))


def index_topics(rules: Rules, system: System) -> dict[str, IndexPlay]:
    plays = index_plays(with_a_cut_card(rules), system.tags)
    return {index_topic(system, play): play for play in plays[:INDEX_PLAYS]}


def index_topic(system: System, play: IndexPlay) -> str:
    return f"{system.key}: {play.cell}, {play.below} or {play.above}"


def system_of(name: str) -> System | None:
    """The system of an index play's topic."""
    return SYSTEMS.get(name.partition(": ")[0])


def cell_of(name: str) -> Cell | None:
    """The cell that a topic of either kind is about."""
    try:
        return cell_named(name.rpartition(": ")[2].partition(",")[0])
    except KeyError:
        return None


def play_of(rules: Rules, name: str) -> IndexPlay | None:
    """The index play that a topic names, if these rules have it."""
    system, cell = system_of(name), cell_of(name)
    plays = plays_of(rules, system.tags, cell) if system and cell else []
    return next((play for play in plays if system and index_topic(system, play) == name), None)
