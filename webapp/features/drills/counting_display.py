"""The questions of the counting drills, as their pages draw them."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from webapp.coach.text.ramps import other_game_warning, ramp_in_a_line
from webapp.counting.systems import SYSTEMS, System
from webapp.features.drills import counting_text
from webapp.features.drills.model.full_table import RoundsQuestion
from webapp.features.drills.model.marking import Stretch, stretches
from webapp.features.drills.model.runs import CountdownQuestion, RunQuestion
from webapp.features.drills.model.sittings import Sitting
from webapp.features.drills.model.trays import BetQuestion, TrayQuestion
from webapp.felt.motion import on_beat
from webapp.felt.racks import Rack, Tray, large_tray, rack
from webapp.felt.scene import Cues, Scene, scene
from webapp.felt.text import counting, narration, results
from webapp.player.state import CASINO_TABLE, Player
from webapp.rules import Card
from webapp.rules.events import HandPaid, StakePlaced
from webapp.rules.seating import Seating
from webapp.rules.sight import Sight

_LOADING_SECONDS = 10
"""The time that a page is allowed to reach the player, however quick its cards."""
_BEATS_A_CARD = 2
"""A card's average share of a round's animation, with the dealer's pauses. The stylesheet's beats match."""

Tagged = list[tuple[Card, int]]


class RunView(NamedTuple):
    start: int
    cards: Tagged
    tags: list[tuple[str, str]]
    has_passed: bool
    """Whether the cards have gone by, and stay hidden until the question is answered."""


class CountdownView(NamedTuple):
    cards: Tagged
    held_back: Tagged
    tags: list[tuple[str, str]]
    begun: bool
    has_passed: bool
    good_time: str


class RoundsView(NamedTuple):
    scene: Scene
    timing: str
    """The classes that pace a timed round, and name the beat of its last card."""
    tray: Rack
    tags: list[tuple[str, str]]
    start: int | None
    """The count to start from, shown only during the question's first round. After that, the player carries it."""
    is_new_shoe: bool
    is_dealing: bool
    has_passed: bool
    stretches: tuple[Stretch, ...]
    """What each round did to the count, once the question is answered."""


class TrayView(NamedTuple):
    running: int
    decks: int
    tray: Tray
    in_words: str
    tolerance: str


class BetView(NamedTuple):
    tray: TrayView
    needs_the_tray: bool
    seating: Seating
    ramp: str
    """The ramp's bets, once the question is answered."""
    is_outdated: bool
    is_for_another_game: bool


def run_view(question: RunQuestion, sitting: Sitting, was_refused: bool, now: datetime) -> RunView:
    plan, system = sitting.plan, SYSTEMS[sitting.plan.system]
    has_passed = was_refused or _is_over(sitting, len(question.cards) / plan.group, now)
    return RunView(question.start, _tagged(question.cards, system), counting.tags(system), has_passed)


def countdown_view(question: CountdownQuestion, sitting: Sitting, was_refused: bool) -> CountdownView:
    system = SYSTEMS[sitting.plan.system]
    return CountdownView(
        cards=_tagged(question.cards, system),
        held_back=_tagged(question.held_back, system),
        tags=counting.tags(system),
        begun=question.begun,
        has_passed=was_refused,
        good_time=counting_text.good_time(),
    )


def rounds_view(question: RoundsQuestion, sitting: Sitting, now: datetime) -> RoundsView:
    pace, system = sitting.plan.pace, SYSTEMS[sitting.plan.system]
    felt, timing, has_passed = scene(question.empty_felt())._replace(betting=False), "", False
    if question.is_dealing:
        sight = question.on_the_felt()
        dealt = cards_alone(sight if pace else sight.at_rest())
        has_passed = _is_over(sitting, dealt.motion.end / _BEATS_A_CARD, now)
        if not has_passed:
            timing = on_beat(f"timed pace-{pace}", dealt.motion.end) if pace else ""
            felt = dealt._replace(layout=f"{dealt.layout} full-table {timing}")
    return RoundsView(
        scene=felt,
        timing=timing,
        tray=rack(question.bounds[question.swept + has_passed], len(question.shoe)),
        tags=counting.tags(system),
        start=None if question.swept else question.start(system),
        is_new_shoe=question.is_new_shoe,
        is_dealing=question.is_dealing,
        has_passed=has_passed,
        stretches=stretches(question.start(system), question.rounds, system) if sitting.answered else (),
    )


def tray_view(question: TrayQuestion, is_answered: bool) -> TrayView:
    has_ruler, tray = question.ruler or is_answered, large_tray(question.discarded, question.decks)
    return TrayView(
        running=question.running,
        decks=question.decks,
        tray=tray if has_ruler else tray._replace(marks=[]),
        in_words=counting_text.tray_in_words(question, has_ruler),
        tolerance=counting_text.tolerance(question),
    )


def bet_view(question: BetQuestion, player: Player, is_answered: bool) -> BetView:
    ramp_now = player.plan.ramp if player.plan else None
    return BetView(
        tray=tray_view(question.tray, is_answered),
        needs_the_tray=question.system.is_balanced,
        seating=question.seating,
        ramp=ramp_in_a_line(question.plan.ramp) if is_answered else "",
        is_outdated=ramp_now != question.plan.ramp,
        is_for_another_game=bool(other_game_warning(question.plan, player.rules_in_force[CASINO_TABLE])),
    )


def _tagged(cards: Iterable[Card], system: System) -> Tagged:
    return [(card, system.count([card])) for card in cards]


def _is_over(sitting: Sitting, steps: float, now: datetime) -> bool:
    """Tell whether timed cards have had their time, so that a reload does not show them again."""
    pace = sitting.plan.pace
    return bool(pace) and (now - sitting.asked).total_seconds() > max(steps * pace / 1000, _LOADING_SECONDS)


def cards_alone(sight: Sight) -> Scene:
    """Draw a round as an onlooker sees it, with no stakes or results, and no Skip button to lay out every card."""
    events = tuple([event for event in sight.events if not isinstance(event, StakePlaced | HandPaid)])
    whole = scene(sight._replace(events=events))
    seated = sorted([*sight.hands, *sight.others], key=lambda hand: hand.seat)
    hands = [
        view._replace(
            owner="other",
            name="",
            label=narration.other_hand(sight, hand),
            totals=results.others_total(sight, hand),
            motion=view.motion._replace(highlight=""),
            stake="",
            outcome="",
            badge="",
        )
        for view, hand in zip(whole.hands, seated, strict=True)
    ]
    news = counting_text.round_in_words(seated, sight.dealer)
    return whole._replace(hands=hands, result=None, remark="", news=news, cues=Cues(), last_spotlight=None)
