"""The trainer's stages, what to do next, and why an answer was right or wrong."""

from webapp.counting.systems import SYSTEMS
from webapp.features.drills.model.marking import IndexMark, ShoeMark
from webapp.features.drills.model.questions import HandQuestion
from webapp.features.drills.model.runs import CARDS_IN_A_RUN
from webapp.features.drills.model.sittings import Answer, Drill
from webapp.features.drills.model.subjects import Kind, Subject
from webapp.odds.cells import INSURANCE
from webapp.rules import Move
from webapp.text import names
from webapp.text.numbers import one_of, plural, sentences, signed

RULES_CHANGED = "You have changed the rules. This hand is still marked by the old ones."
MISSED_UNDER_OTHER_RULES = "You missed this hand under other rules than your table’s."
NO_MORE_MISTAKES = "No more mistakes are waiting."
NOTHING_LEFT = "You have changed the rules, and the new ones leave nothing to practise in this drill."
USELESS_COUNT = (
    "Your Casino table has a continuous shuffler, so every round starts from a full shoe and counting gains nothing."
)
FOCUSES = {
    "hard": "Hard totals",
    "soft": "Soft totals",
    "pairs": "Pairs",
    "surrender": "Surrender",
    "everything": "Everything",
    "mistakes": "My mistakes",
}
_DRILLS = {
    Drill.RUNNING: "Running count",
    Drill.COUNTDOWN: "Deck countdown",
    Drill.ROUNDS: "A full table",
    Drill.TRUE: "True count",
    Drill.BETS: "Bets",
    Drill.INDICES: "Index plays",
}


def title(drill: Drill, focus: str) -> str:
    return _DRILLS.get(drill) or FOCUSES[focus]


def pace(milliseconds: int) -> str:
    return plural(milliseconds / 1000, "1 second", "{count} seconds") if milliseconds else "At my own pace"


def prompt(question: HandQuestion, has_other_rules: bool = False) -> str:
    unaffordable = question.missed.unaffordable if question.missed else ()
    short = f"You cannot afford to {one_of(unaffordable)}." if unaffordable else ""
    if question.lacks_room:
        short = "The shoe has too few cards left for a split."
    if question.true_count is None and has_other_rules:
        return sentences(short, "What is the best move under those rules?")
    if question.true_count is None:
        return sentences(short, f"What is the best move at the {names.TABLES[question.topic.table]} table?")
    system, count = SYSTEMS[question.system].name, signed(question.true_count)
    return sentences(short, f"With {system}, what is the best move at a true count of {count}?")


def subject(asked: Subject) -> str:
    """The question in a few words, for a sitting's summary."""
    if asked.cell is not None:
        cell = names.cell_name(asked.cell)
        return cell if asked.count is None else f"{cell} at {signed(asked.count)}"
    if asked.count is None:
        return "a whole deck" if asked.kind is Kind.COUNTDOWN else f"a run of {CARDS_IN_A_RUN} cards"
    if asked.kind is Kind.ROUNDS:
        return plural(asked.count, "1 round", "{count} rounds")
    if asked.decks_left is None:
        return f"a running count of {signed(asked.count)}"
    return f"{signed(asked.count)} with {names.decks(asked.decks_left)} left"


def right_answer(answer: Answer) -> str:
    return _written(answer.right, answer.subject.kind)


def given_answer(answer: Answer) -> str:
    return _written(answer.given, answer.subject.kind)


def _written(answer: str, kind: Kind) -> str:
    if kind is Kind.HAND:
        return answer
    return f"{int(answer):,}" if kind is Kind.BET else written_count(answer)


def explain_shoe(mark: ShoeMark) -> str:
    if not mark.correct:
        return (
            f"The move was to {mark.right}. In some shoes {names.DOING[mark.move]} is right with these cards, "
            "but not in the one that you were playing."
        )
    return (
        f"{names.MOVES[mark.move]}, as the coach said for the shoe that you were playing. In most shoes, {mark.usual}."
    )


def explain_index(mark: IndexMark) -> str:
    """The move, the rule to remember, and the price."""
    right, count, play = Move(mark.right), signed(mark.true_count), mark.play
    lead = f"On {names.cell_name(mark.cell)} at {count}: {right}."
    if mark.cell == INSURANCE:
        lead = f"Against an ace at {count}: {right}."
    if right is not mark.counted:
        return sentences(lead, f"Most hands of this total {mark.counted} at this count.", _price(mark, right))
    rule = ""
    if play:
        rule = f"Rule: {names.MOVES[play.above]} at {signed(play.index)} or higher; below that, {play.below}."
    if mark.correct and mark.move is not right:
        return sentences(lead, rule, f"These very cards favour {names.DOING[mark.move]}, so that is right too.")
    return sentences(lead, rule, _price(mark, right))


def _price(mark: IndexMark, right: Move) -> str:
    """Of the move made if it was wrong, and otherwise of the next best."""
    runner_up = max((move for move in mark.values if move is not right), key=mark.values.__getitem__)
    other = runner_up if mark.correct else mark.move
    cost = 100 * (mark.values[right] - mark.values[other])
    if cost <= 0:
        return ""
    if cost < 0.05:
        return f"On average, {names.DOING[other]} costs under 0.1 chips on a bet of 100."
    return f"On average, {names.DOING[other]} costs {cost:.1f} chips on a bet of 100."


def written_count(number: str) -> str:
    """From a number as Python writes it, with the same decimal places."""
    return signed(float(number), len(number.partition(".")[2]))
