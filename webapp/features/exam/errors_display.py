"""A test's errors: each in a line for the list, and explained for its replay."""

import math
from typing import NamedTuple, assert_never

from webapp.coach import display
from webapp.coach.bet_prices import BetPrice
from webapp.coach.text.bets import price_in_words
from webapp.counting.systems import System
from webapp.features.exam.model.errors import BetError, Error, PlayError, RunningCountError, TrueCountError
from webapp.features.exam.model.exam import Exam
from webapp.features.exam.model.marking import tray_to_the_half_deck
from webapp.features.exam.model.results import caused_by
from webapp.features.exam.model.terms import Terms
from webapp.features.exam.table_display import Racks, racks
from webapp.features.exam.text import chips_lost
from webapp.felt import buttons
from webapp.felt.scene import Scene, scene
from webapp.rules import Card
from webapp.rules.deck import cards_dealt
from webapp.rules.sight import Sight, see
from webapp.rules.tables import deck_size
from webapp.text import names
from webapp.text.i18n import _, lazy, ngettext
from webapp.text.numbers import amount, decimal, halves, sentences, signed, signed_halves


class Recount(NamedTuple):
    """The cards since the count was last asked."""

    text: str
    tagged_cards: list[tuple[Card, float]]


class ReplayView(NamedTuple):
    scene: Scene
    racks: Racks | None
    count_then: str
    verdict: display.Verdict
    blame: str
    moves: tuple[buttons.Button, ...]
    recount: Recount | None


def replay_view(exam: Exam, place: int) -> ReplayView:
    """The table as it lay at the error whose index is `place`."""
    terms, error = exam.terms, exam.errors[place]
    sight = see(error.moment.game)
    running, verdict = terms.system.running_count(sight), _verdict(exam, place, sight)
    return ReplayView(
        scene=scene(sight),
        racks=racks(sight),
        count_then=_count_then(terms, running, sum(sight.unseen)) if terms.is_counted else "",
        verdict=verdict,
        blame="" if error.cause is None else _put_down_to(exam.errors[error.cause], error.cause + 1),
        moves=buttons.answer_buttons(sight, verdict) if isinstance(error, PlayError) else (),
        recount=_recount(terms.system, error, running) if isinstance(error, RunningCountError) else None,
    )


def in_a_line(error: Error, terms: Terms) -> str:
    match error:
        case PlayError(decision=decision):
            return _(
                "You chose “{chosen}”, not “{right}”: {hand}",
                chosen=names.MOVE_WORDS[decision.move],
                right=names.MOVE_WORDS[decision.taught],
                hand=names.cell_name(decision.cell),
            )
        case BetError() if not terms.has_true_count:
            return _("At a running count of {at_count} you bet {placed}, not {planned}", **_bet_values(error))
        case BetError():
            return _("At a count of {at_count} you bet {placed}, not {planned}", **_bet_values(error))
        case RunningCountError(given=given):
            running = terms.system.running_count(see(error.moment.game))
            return _(
                "You gave a running count of {given}, not {right}",
                given=signed_halves(given),
                right=signed_halves(running),
            )
        case TrueCountError():
            return _(
                "You turned a running count of {running} into a true count of {given}",
                running=signed_halves(error.running),
                given=_as_given(error.given),
            )
        case _:
            assert_never(error)


def _count_then(terms: Terms, running: float, unseen: int) -> str:
    system, deck = terms.system, deck_size(terms.rules)
    if not terms.has_true_count:
        return _(
            "The {system} running count was {running}.",
            system=names.system_name(system.key),
            running=signed_halves(running),
        )
    return _(
        "{system} was {running} with {decks} decks unseen: true {true}.",
        system=names.system_name(system.key),
        running=signed_halves(running),
        decks=decimal(unseen / deck, 1),
        # Rounded down, so that the figure reaches an index exactly when the count does.
        true=signed(math.floor(running * 10 * deck / unseen) / 10, 1),
    )


def _verdict(exam: Exam, place: int, sight: Sight) -> display.Verdict:
    error, led_to = exam.errors[place], _consequences(caused_by(exam.errors, place))
    match error:
        case PlayError():
            return _wrong_move(error, sight)
        case BetError():
            explanation = _wrong_bet(error)
        case RunningCountError():
            explanation = sentences(_wrong_running_count(error, exam.terms.system.running_count(sight)), led_to)
        case TrueCountError():
            decks_left = sight.rules.decks - tray_to_the_half_deck(sight) / deck_size(sight.rules)
            explanation = sentences(_wrong_true_count(error, decks_left), led_to)
        case _:
            assert_never(error)
    return display.Verdict(correct=False, cost=error.cost, text=explanation)


def _wrong_move(error: PlayError, sight: Sight) -> display.Verdict:
    said, rule = display.verdict(error.decision, sight.rules, posed=True), error.rule
    if error.decision.is_running_count:
        sentence = lazy("Index: “{above}” at a running count of {index} or higher; below that, “{below}”.")
    else:
        sentence = lazy("Index: “{above}” at {index} or higher; below that, “{below}”.")
    index = rule and sentence.format(
        above=names.MOVE_WORDS[rule.above],
        index=signed(rule.at_count),
        below=names.MOVE_WORDS[rule.below],
    )
    return said._replace(text=sentences(said.text, index))


def _wrong_bet(error: BetError) -> str:
    if error.moment.game.deck is None:
        lead = _("On a new shoe, at {at_count}, the ramp bets {planned}. You bet {placed}.", **_bet_values(error))
    else:
        lead = _("After these cards, at {at_count}, the ramp bets {planned}. You bet {placed}.", **_bet_values(error))
    if error.risk_cost:
        return sentences(lead, price_in_words(BetPrice(error.cost - error.risk_cost, error.risk_cost)))
    if error.cost:
        return sentences(lead, _("On average, that costs {cost} chips.", cost=chips_lost(error.cost)))
    if error.placed > error.planned:
        return sentences(lead, _("The edge was yours, so that costs nothing on average, but it adds risk."))
    return sentences(lead, _("The edge was the house’s, so that cost nothing, but it is not the plan."))


def _wrong_running_count(error: RunningCountError, running: float) -> str:
    said = _(
        "You said {given}, and the count was {right}.", given=signed_halves(error.given), right=signed_halves(running)
    )
    other = _(
        "Carrying on from your last answer, {other} would have done too.", other=signed_halves(running + error.drift)
    )
    return sentences(said, other if error.drift else "")


def _wrong_true_count(error: TrueCountError, decks_left: float) -> str:
    return ngettext(
        "You said {given}. By the tray there was about {count} deck to come, "
        "and your {running} divided by {count} is {true}.",
        "You said {given}. By the tray there were about {count} decks to come, "
        "and your {running} divided by {count} is {true}.",
        decks_left,
        given=_as_given(error.given),
        running=signed_halves(error.running),
        true=signed(error.running / decks_left, 1),
    )


def _consequences(caused: list[Error]) -> str:
    if not caused:
        return _("No bet or move is put down to it, so it is priced at nothing.")
    return ngettext(
        "It led to {count} wrong bet or move, which cost {cost} chips.",
        "It led to {count} wrong bets or moves, which cost {cost} chips.",
        len(caused),
        cost=chips_lost(sum([error.cost for error in caused])),
    )


def _put_down_to(cause: Error, number: int) -> str:
    """Say which wrong count explains a bet or a move. `number` is that count's place in the list of errors."""
    if isinstance(cause, RunningCountError):
        return _("It was right by your own running count, so it is put down to that slip, error {n}.", n=number)
    return _("It was right by the true count that you had just given, so it is put down to that, error {n}.", n=number)


def _recount(system: System, error: RunningCountError, running: float) -> Recount:
    deck = error.moment.game.deck
    cards = cards_dealt(deck, error.since) if deck else ()
    tags = list(map(system.tag_of, cards))
    added, taken = sum(tag for tag in tags if tag > 0), -sum(tag for tag in tags if tag < 0)
    start = running - added + taken
    if error.since:
        lead = _("At the question before, it was {start}.", start=signed_halves(start))
    else:
        lead = _("The shoe began at {start}.", start=signed_halves(start))
    total = _(
        "The low cards add {added} and the high cards take away {taken}, which makes {total}.",
        added=halves(added),
        taken=halves(taken),
        total=signed_halves(running),
    )
    return Recount(sentences(lead, total), list(zip(cards, tags, strict=True)))


def _bet_values(error: BetError) -> dict[str, str]:
    return {"at_count": signed(error.at_count), "placed": amount(error.placed), "planned": amount(error.planned)}


def _as_given(count: float) -> str:
    return signed(count, 0 if count.is_integer() else 1)
