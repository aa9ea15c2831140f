"""The test-out: its terms, what is said at its table, and its result. `exam_errors` explains each error."""

from webapp.coach.bet_plans import BetPlan
from webapp.coach.bets import suits
from webapp.coach.syllabus import INDEX_PLAYS
from webapp.coach.text.ramps import other_game_warning
from webapp.counting.systems import SYSTEMS, System
from webapp.features.exam.model.exam import Exam
from webapp.features.exam.model.results import Outcome, PartScore, Result
from webapp.features.exam.model.terms import MOST_ERRORS, Part, Terms, Version
from webapp.rules import Chips, Rules
from webapp.rules.seating import Seating
from webapp.simulation.ramps import Ramp
from webapp.text.numbers import all_of, amount, decimal, plural, sentences, signed

ONE_BOX = "A test is played on one box, without side bets."
VERSIONS = {Version.BEGINNER: "Beginner’s test", Version.COUNTER: "Counter’s test"}
PARTS = {
    Part.STRATEGY: "Basic strategy",
    Part.RUNNING: "Running count",
    Part.TRUE: "True count",
    Part.BETS: "Bets",
    Part.INDICES: "Index plays",
}
WHAT_COUNTS = {
    Part.STRATEGY: "Every move that is not an index play.",
    Part.RUNNING: "Asked between rounds, at random, and before each shuffle.",
    Part.TRUE: "Asked next, and worked from the running count that you gave.",
    Part.BETS: "Every bet that is above the ramp’s lowest, or should be.",
    Part.INDICES: f"Every move that leaves the chart by one of the {INDEX_PLAYS} drilled plays, or should.",
}
EVERY_MOVE = "Every move, insurance included."
OUTCOMES = {
    Outcome.PASSED: "Passed",
    Outcome.FAILED: "Not passed",
    Outcome.STOPPED: "Not passed",
    Outcome.GIVEN_UP: "Given up",
}
IS_OVER = "That was the last round. Your result is ready."
NEW_SHOE_NEXT = "The next round is from a new shoe."
NEXT_BET = "Your answer is noted. Ready to deal."

_LIST_NAMES = {part: name.lower() for part, name in PARTS.items()}


def table(seating: Seating) -> str:
    limits = f"Bets are {amount(seating.min_bet)} to {amount(seating.max_bet)}."
    if not seating.others:
        return f"You play alone. {limits}"
    return sentences(plural(seating.others, "There is 1 other player.", "There are {count} other players."), limits)


def length(terms: Terms) -> str:
    return f"{terms.length} to {terms.most_rounds} rounds" if terms.is_counted else f"{terms.length} rounds"


def adjustments(terms: Terms, rules: Rules, seating: Seating) -> list[str]:
    """Where the counter's test departs from the player's own `rules` and `seating`, or leaves out a part."""
    notes = []
    if terms.rules != rules:
        notes.append(
            "Your table has a continuous shuffler, which leaves nothing to count. "
            f"This test deals the same game from a shoe, with the cut card at {terms.rules.penetration}%."
        )
    if terms.seating != seating:
        notes.append(
            "With all your table’s players, the cards would be shuffled after nearly every round. "
            f"This test seats {terms.seating.others} of the {seating.others}."
        )
    if not terms.system.is_balanced:
        notes.append(
            f"{terms.system.name} has no true count and no index plays here: play by the chart, and bet by the "
            f"running count, which starts each shoe at {signed(terms.system.starting_count(terms.rules.decks))}."
        )
    if Part.BETS not in terms.parts:
        notes.append("Your table’s limits allow only one size of bet, so bets are not scored.")
    return notes


def whose_ramp(terms: Terms, plan: BetPlan | None) -> str:
    """`plan` is the one that the player has saved."""
    if terms.saved_plan:
        own = "Bet by your saved ramp, as far as the table’s limits allow."
        sits_out = any(not bet for _, bet in terms.saved_plan.ramp.steps)
        return sentences(own, ramps_game(terms), "Where it sits out, bet the minimum." if sits_out else "")
    if plan is None:
        return "You have saved no ramp, so bet by this plain one."
    if plan.game.system != terms.system.key:
        saved_for, name = SYSTEMS[plan.game.system].name, terms.system.name
        return f"Your saved ramp is for {saved_for}, and you count with {name}, so bet by this plain one."
    if not suits(plan, terms.rules):
        return "Your saved ramp was made for other rules, so bet by this plain one."
    return "Your saved ramp makes only one size of bet within this table’s limits, so bet by this plain one."


def ramps_game(terms: Terms) -> str:
    """Empty unless the bets are marked by a saved ramp that was made for another game."""
    return other_game_warning(terms.saved_plan, terms.rules) if terms.saved_plan else ""


def count_name(system: System) -> str:
    return f"{system.name} true count" if system.is_balanced else f"{system.name} running count"


def ramp_steps(ramp: Ramp) -> list[tuple[str, str]]:
    """The counts of each step, and its bet."""
    rows, starts = [], [start for start, _ in ramp.steps]
    for (start, bet), following in zip(ramp.steps, [*starts[1:], None], strict=True):
        if following is None:
            counts = f"{signed(start)} or more"
        elif start == starts[0]:
            counts = f"{signed(following - 1)} or less"
        else:
            counts = signed(start) if following == start + 1 else f"{signed(start)} to {signed(following - 1)}"
        rows.append((counts, amount(bet)))
    return rows


def place(rounds: int, shoe: int | None) -> str:
    """`shoe` is None at a table that shuffles for every round."""
    if not rounds:
        return ""
    return f"round {rounds}" if shoe is None else f"shoe {shoe}, round {rounds}"


def progress(exam: Exam) -> str:
    rounds, terms = exam.rounds, exam.terms
    if not rounds:
        return length(terms)
    if rounds > terms.most_rounds or (exam.is_over and terms.is_counted):
        return f"round {rounds}"
    if not terms.is_counted:
        return f"round {rounds} of {terms.length}"
    if rounds < terms.length:
        return f"round {rounds} of {terms.length} or more"
    return f"round {rounds} of {terms.most_rounds} at most"


def reminder(exam: Exam) -> str:
    """Past the test's length, it says why play goes on and when it will end."""
    terms = exam.terms
    if not terms.is_counted:
        return f"Every bet is {amount(terms.seating.min_bet)}. You see your marks at the end."
    if exam.rounds < terms.length:
        return f"Count with {terms.system.name}. You see your marks at the end."
    if exam.is_in_an_extra_shoe:
        return (
            "An extra shoe: some part of the test, such as raising your bet, has come up too rarely to be marked. "
            f"The test ends as soon as each has come up twice, or after round {terms.most_rounds}."
        )
    return (
        f"You have played your {terms.length} rounds, and now finish the shoe. "
        "The test ends at the shuffle, if each of its parts has come up twice."
    )


def running_question(system: System, is_last: bool) -> str:
    if is_last:
        return f"Before the shuffle: what is the {system.name} running count, with the cards on the felt?"
    return f"What is the {system.name} running count, with the cards on the felt?"


def true_question(running: int) -> str:
    return f"You said {signed(running)}. What does that make the true count?"


def tray(half_decks: int, decks: int) -> str:
    whole, half = divmod(half_decks, 2)
    if not half_decks:
        return "The tray is empty, or nearly."
    if decks == 1:
        return "The tray holds about half of the deck."
    return f"The tray holds about {whole or ''}{'½' * half} of the {decks} decks."


def verdict(result: Result) -> str:
    if result.outcome is Outcome.GIVEN_UP:
        return "You gave this test up, so it is not passed. This is how it stood."
    if result.outcome is Outcome.STOPPED:
        return f"The test stopped early, because it had found {MOST_ERRORS} errors."
    if result.outcome is Outcome.PASSED:
        if not result.errors:
            return "You passed, without one error."
        return plural(result.errors, "You passed, with 1 error.", "You passed, with {count} errors.")
    failed = all_of([_LIST_NAMES[score.part] for score in result.scores if not score.is_passed])
    return f"There were too many errors in {failed}."


def standing(score: PartScore, outcome: Outcome) -> str:
    if not score.asked:
        return "Did not arise"
    if not score.is_passed:
        return "Not passed"
    return "Passed" if outcome in (Outcome.PASSED, Outcome.FAILED) else "Unfinished"


def extent(result: Result) -> str:
    rounds = plural(result.rounds, "1 round", "{count} rounds")
    if not (result.rules.penetration and result.shoes):
        return rounds
    return plural(result.shoes, "{rounds} from 1 shoe", "{rounds} from {count} shoes", rounds=rounds)


def chips_lost(cost: float) -> str:
    """Without the unit."""
    if 0 < cost < 0.005:
        return "under 0.01"
    return decimal(cost, 0 if not cost or cost >= 100 else 2 if cost < 10 else 1)


def hourly_price(result: Result) -> str:
    average = amount(Chips(round(result.staked.tenths / max(result.rounds, 1))))
    return (
        f"Your errors gave up {chips_lost(result.cost)} chips of expected winnings in {extent(result)}, whatever the "
        f"cards then did. At {result.pace} rounds an hour and these bets, which averaged {average}, "
        f"that is {chips_lost(result.an_hour(result.cost))} chips an hour."
    )
