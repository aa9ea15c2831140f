"""A test-out's table. It has no aids, so nothing here reads a mark, a count or the exact depth of the shoe."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from webapp.features.exam import text
from webapp.features.exam.model.exam import Exam
from webapp.features.exam.model.marking import tray_to_the_half_deck
from webapp.features.exam.model.terms import Part
from webapp.felt import buttons
from webapp.felt.bet_forms import BOXES
from webapp.felt.betting import BettingView, betting_view
from webapp.felt.counters import earlier_bankroll
from webapp.felt.motion import Figure, Opening
from webapp.felt.racks import Rack, large_tray, rack
from webapp.felt.scene import Scene, scene
from webapp.felt.text import counting
from webapp.forms.fields import entered
from webapp.rules import Chips
from webapp.rules.sight import Sight, see
from webapp.rules.tables import cut_card
from webapp.text.numbers import sentences

_FINEST = 6.5
"""In cards, an eighth of a deck: about as finely as an eye reads a tray, and all that its markup tells."""


class Racks(NamedTuple):
    tray_height: float
    tray_text: str
    decks: int
    shoe: Rack


class ExamTableView(NamedTuple):
    title: str
    progress: str
    scene: Scene
    news: str
    takes_bets: bool
    racks: Racks | None
    """None if every round has a full shoe."""
    shoe_news: str
    bankroll: Chips
    earlier_bankroll: Figure
    is_open: bool
    is_over: bool
    moves: tuple[buttons.Button, ...]
    stand_ins: tuple[buttons.Button, ...]
    betting: BettingView | None
    asks: Part | None
    label: str
    entered: str
    reminder: str
    prompt: str
    """What is wanted next, if it is not simply a bet or a move."""
    tells_tray: bool
    """Whether the news describes the tray, as it does when a count is about to be needed."""


def exam_table_view(exam: Exam, form: Mapping[str, str], is_moving: bool) -> ExamTableView:
    """`form` holds what was typed or laid out. Unless it `is_moving`, the last move's cards are not dealt again."""
    terms, sight = exam.terms, see(exam.game) if is_moving else see(exam.game).at_rest()
    has_shoe = bool(terms.rules.penetration)
    is_new_shoe = has_shoe and exam.rounds_in_shoe == 1
    felt = scene(sight, Opening(sweep=exam.rounds > 1 and not is_new_shoe, shuffle=is_new_shoe))
    is_between_rounds = not (sight.phase.is_open or exam.question or exam.is_over)
    shuffles_next = has_shoe and is_between_rounds and exam.game.needs_shuffle and exam.rounds > 0
    prompt = text.NEW_SHOE_NEXT if shuffles_next else _prompt(exam)
    # The round was told before its count was asked.
    is_told = exam.counted_round == exam.rounds > 0 and not sight.phase.is_open
    return ExamTableView(
        title=text.VERSIONS[terms.version],
        progress=text.progress(exam),
        scene=felt,
        news=(prompt or text.NEXT_BET) if is_told else sentences(felt.news, prompt),
        takes_bets=Part.BETS in terms.parts,
        racks=racks(sight),
        shoe_news=str(counting.SHUFFLE_NEXT) if shuffles_next else "",
        bankroll=sight.bankroll,
        earlier_bankroll=earlier_bankroll(sight, felt.motion) if felt.motion.end else Figure(),
        is_open=sight.phase.is_open,
        is_over=exam.is_over,
        moves=buttons.insurance_buttons(sight) or buttons.hand_buttons(sight),
        stand_ins=buttons.stand_in_buttons(sight) if felt.motion.paid and felt.motion.answered else (),
        betting=_one_box(sight, form) if is_between_rounds and Part.BETS in terms.parts else None,
        asks=exam.question,
        label=text.PARTS[exam.question] if exam.question else "",
        entered=entered(form, "count"),
        reminder=text.reminder(exam),
        prompt=prompt,
        tells_tray=terms.is_counted and not (sight.phase.is_open or exam.is_over),
    )


def racks(sight: Sight) -> Racks | None:
    decks, size = sight.rules.decks, 52 * sight.rules.decks
    if not sight.rules.penetration:
        return None
    return Racks(
        tray_height=large_tray(_roughly(sight.discards), decks).height,
        tray_text=text.tray(tray_to_the_half_deck(sight) // 26, decks),
        decks=decks,
        shoe=rack(size - _roughly(size - sight.in_shoe), size, behind_cut=size - cut_card(sight.rules, sight.seats)),
    )


def _roughly(cards: int) -> int:
    """The middle of their step. No step spans two half decks, so the drawing never misleads about those."""
    return round((math.ceil(cards / _FINEST) - 0.5) * _FINEST) if cards else 0


def _one_box(sight: Sight, form: Mapping[str, str]) -> BettingView:
    whole = betting_view(sight, {**form, "spot": BOXES[0]})
    return whole._replace(circles=whole.circles[:1])


def _prompt(exam: Exam) -> str:
    if exam.question is Part.RUNNING:
        return text.running_question(exam.terms.system, is_last=exam.game.needs_shuffle)
    if exam.question is Part.TRUE:
        return text.true_question(exam.said_running)
    return text.IS_OVER if exam.is_over else ""
