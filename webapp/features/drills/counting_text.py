"""What the counting drills ask, and the working behind each answer."""

from collections.abc import Sequence

from webapp.features.drills.model.marking import BetMark, CountdownMark, RunMark, TrayMark
from webapp.features.drills.model.runs import GOOD_SECONDS, HELD_BACK, QUICKEST, SLOWEST, is_a_time
from webapp.features.drills.model.trays import BetQuestion, TrayQuestion
from webapp.features.drills.text import written_count
from webapp.rules import Hand
from webapp.rules.hands import PlayerHand
from webapp.rules.seating import Seating
from webapp.text import names
from webapp.text.numbers import all_of, amount, decimal, plural, sentences, signed

RULER = {"no": "Only after I answer", "yes": "Always shown"}
GOOD_TIME = f"A good time is {GOOD_SECONDS} seconds or less, and a minute is a fair start."
_SLACK = {0.5: "half a deck", 0.25: "a quarter of a deck", 0.125: "an eighth of a deck"}


def round_pace(milliseconds: int) -> str:
    if not milliseconds:
        return "At my own pace"
    return plural(milliseconds / 1000, "About 1 second a card", "About {count} seconds a card")


def duration(seconds: float) -> str:
    if seconds > SLOWEST:
        return f"over {SLOWEST // 60} minutes"
    return f"{decimal(seconds, 1)} seconds"


def limits(seating: Seating) -> str:
    return f"{amount(seating.min_bet)} to {amount(seating.max_bet)}"


def tray_in_words(tray: TrayQuestion, has_ruler: bool) -> str:
    """Without the ruler it gives what a glance does, which is near enough for the drills' tolerance."""
    if has_ruler:
        return f"The tray holds about {tray.decks - tray.decks_left:g} of the {names.decks(tray.decks)}."
    percent = 10 * round(10 * tray.discarded / (52 * tray.decks))
    fill = f"about {percent}% full" if percent else "almost empty"
    return f"The tray of this {tray.decks}-deck shoe is {fill}."


def round_in_words(hands: Sequence[PlayerHand], dealer: Hand) -> str:
    """Every card of a round, for a screen reader."""
    seats = [f"Seat {hand.seat + 1}: {_ranks(hand)}." for hand in hands]
    return sentences(*seats, f"Dealer: {_ranks(dealer)}.")


def _ranks(hand: Hand) -> str:
    return ", ".join([card.rank for card in hand.cards])


def tolerance(tray: TrayQuestion) -> str:
    if tray.ruler:
        return "Read the tray to the nearest half deck." if tray.decks > 2 else "Read the tray to the nearest quarter."
    return f"You may be out by {_SLACK[tray.slack]}."


def explain_run(mark: RunMark) -> str:
    first, count = mark.stretches[0], written_count(mark.right)
    if len(mark.stretches) > 1:
        steps = all_of([signed(stretch.end) for stretch in mark.stretches])
        return f"The count is {count}. From {signed(first.start)}, the rounds took it to {steps}."
    return (
        f"The count is {count}. "
        f"From {signed(first.start)}, the low cards add {first.added} and the high cards take away {first.taken}."
    )


def explain_countdown(mark: CountdownMark, seconds: float) -> str:
    return (
        f"The count is {written_count(mark.right)}: a whole deck makes {signed(mark.whole_deck)}, "
        f"and the {HELD_BACK} cards held back make {signed(mark.held_back)}. You took {duration(seconds)}."
    )


def countdown_result(correct: bool, seconds: float, is_best: bool) -> str:
    if not correct:
        return "Only a right count sets a best time. Slow down until you are right, and the speed will follow."
    if seconds < QUICKEST:
        return f"Nobody reads a deck in under {QUICKEST} seconds, so that sets no best time."
    if not is_a_time(seconds):
        return "The clock ran on while you were away, so that sets no best time."
    pace = f"That is within the {GOOD_SECONDS} seconds that make a good time." if seconds <= GOOD_SECONDS else GOOD_TIME
    return sentences("This is your best time yet." if is_best else "", pace)


def explain_tray(mark: TrayMark) -> str:
    tray = mark.tray
    return sentences(
        f"The true count is {written_count(mark.right)}. The tray holds {names.decks(tray.discarded / 52)}, "
        f"which leaves {tray.decks_left:g}, so divide {signed(tray.running)} by {tray.decks_left:g}.",
        "Yours is near enough by eye." if mark.by_eye else "",
    )


def explain_bet(mark: BetMark) -> str:
    question, allowance = mark.question, ""
    if mark.read_as is not None and mark.read_as != question.count:
        allowance = f"Your bet suits {signed(mark.read_as)}, which is a fair reading of the tray too."
    return sentences(_working(question), _bet(question), allowance)


def _working(question: BetQuestion) -> str:
    tray = question.tray
    if not question.system.is_balanced:
        return f"{question.system.name} bets by the running count."
    exact = tray.running / tray.decks_left
    left, running = names.decks(tray.decks_left), signed(tray.running)
    if exact.is_integer():
        return f"With about {left} left, {running} ÷ {tray.decks_left:g} is {signed(exact)}."
    return (
        f"With about {left} left, {running} ÷ {tray.decks_left:g} is {signed(exact, 1)}, "
        f"which rounds down to {signed(question.count)}."
    )


def _bet(question: BetQuestion) -> str:
    count, wanted = signed(question.count), question.plan.ramp.bet_at(question.count)
    bet = question.bet_at(question.count)
    if not wanted:
        return f"At {count} your ramp sits out: bet nothing, or the minimum of {amount(bet)}."
    if wanted > bet:
        return f"At {count} your ramp bets {amount(wanted)}, but the table’s maximum is {amount(bet)}."
    if wanted < bet:
        return f"At {count} your ramp bets {amount(wanted)}, but the table’s minimum is {amount(bet)}."
    return f"At {count} your ramp bets {amount(bet)}."
