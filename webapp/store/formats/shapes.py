"""Every stored shape, in its latest format. Cards are text such as "AS TD", and amounts are whole tenths of a chip.

Any change to a shape, even an added field, raises the `format` of each `Versioned` shape that holds it, and adds a
step to `upgrades`. Otherwise an older process would read the record, and write it back without the field.
"""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct


class Versioned(Struct, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = 1


class Rules(Struct, frozen=True):
    decks: int
    soft17: Literal["stand", "hit"]
    pays: Literal["3:2", "6:5", "1:1"]
    double: Literal["any", "9-11", "10-11", "never"]
    das: bool
    split_hands: int
    resplit_aces: bool
    surrender: bool
    peek: bool
    penetration: int
    betting: bool
    naturals: bool
    on_21: Literal["stand", "ask", "win"]
    ties: Literal["push", "win"]
    hole_card: bool
    peek_ten: bool
    obo: bool
    surrender_when: Literal["late", "early-10", "early"]
    hit_split_aces: bool


class Seating(Struct, frozen=True):
    others: int
    min_bet_tenths: int
    max_bet_tenths: int


class Wager(Struct, frozen=True):
    bets_tenths: tuple[int, ...]
    pairs_tenths: int
    poker_tenths: int


class SideResult(Struct):
    bet: str
    seat: int
    stake_tenths: int
    combination: str | None


class Hand(Struct):
    cards: str
    stake_tenths: int
    outcome: str | None
    net_tenths: int
    seat: int


class Decision(Struct):
    cell: str
    hand: str
    unseen: Annotated[tuple[int, ...], Meta(min_length=10, max_length=10)]
    values: dict[str, float]
    bust: float
    dealer: tuple[float, ...]
    move: str
    basic: str
    correct: bool
    cost: float
    hinted: bool
    bet_tenths: int
    seat: int
    hand_number: int
    counted: str | None
    true_count: int | None
    obo: bool


class Event(Struct, array_like=True):
    kind: str
    seat: int = 0
    hand: int = 0
    word: str = ""
    """A card, a move or an outcome."""
    tenths: int = 0


class Game(Struct):
    rules: Rules
    deck: bytes | None
    dealt: int
    bankroll_tenths: int
    phase: str
    hands: list[Hand]
    active: int
    dealer: str
    bet_tenths: int
    insurance_tenths: int
    events: list[Event]
    seating: Seating
    wager: Wager
    side_results: list[SideResult]
    others: list[Hand]
    others_moves: list[str]
    most_hands: int | None


class Shoe(Struct):
    seed: str
    phrase: str
    phrase_came_later: bool
    stack: str
    rounds: int


class Recap(Struct, array_like=True):
    rounds: int
    decisions: int
    correct: int
    net_tenths: int
    cost: float


class BetVerdict(Struct):
    system: str
    count: int
    planned_tenths: int
    sits_out: bool
    placed_tenths: int
    correct: bool
    cost: float


class TableState(Struct):
    game: Game
    next_seed: str
    phrase_came_later: bool
    shoe: Shoe | None
    tally: tuple[int, int, int]
    decisions: list[Decision]
    hinted: bool
    count_check: tuple[int, int] | None
    final_unseen: tuple[int, ...] | None
    recap: Recap | None
    best_bankroll_tenths: int
    bet_verdict: BetVerdict | None


class MissedHand(Struct):
    rules: Rules
    hands: list[str]
    active: int
    up: str
    unaffordable: list[str]
    taught: str
    wrong: str | None
    cost: float
    system: str
    true_count: int | None


class HandQuestion(Struct, tag="hand"):
    table: str
    topic: str
    answer: str
    rules: Rules
    cell: str
    hand: str
    up: str
    system: str
    true_count: int | None
    missed: MissedHand | None


class RunQuestion(Struct, tag="run"):
    start: int
    cards: str


class CountdownQuestion(Struct, tag="countdown"):
    cards: str
    begun: bool


class RoundsQuestion(Struct, tag="rounds"):
    rules: Rules
    seats: int
    shoe: bytes
    bounds: Annotated[tuple[int, ...], Meta(min_length=2)]
    swept: int


class TrayQuestion(Struct, tag="tray"):
    running: int
    decks: int
    discarded: int
    ruler: bool


class BetPlan(Struct):
    steps_tenths: list[tuple[int, int]]
    rules: Rules
    system: str
    indices: int | None
    boxes: int
    others: int
    bankroll_tenths: int
    by_count: list[tuple[int, int, int, int]]
    estimate: str
    min_bet_tenths: int | None
    max_bet_tenths: int | None
    spread: int | None
    risk: float | None
    sit_out: bool | None
    pace: int | None
    hours: float | None


class BetQuestion(Struct, tag="bet"):
    tray: TrayQuestion
    plan: BetPlan
    seating: Seating


Question = HandQuestion | RunQuestion | CountdownQuestion | RoundsQuestion | TrayQuestion | BetQuestion


class Answer(Struct):
    kind: str
    cell: str | None
    count: int | None
    decks_left: float | None
    table: str
    topic: str
    given: str
    right: str
    correct: bool
    cost: float
    seconds: float


class Sitting(Struct):
    drill: str
    table: str
    system: str
    focus: str
    pace: int
    group: int
    ruler: bool
    length: int
    question: Question | None
    started: datetime
    asked: datetime
    answered: bool
    answers: list[Answer]


class Player(Versioned, kw_only=True, rename={"tables": "seats"}):
    format: int = 3
    tables: dict[str, TableState]
    tokens: dict[str, tuple[str, str]]
    last_table: str
    phrase: str
    coach: str
    count_mode: str
    system: str
    shortcuts: bool
    speed: str
    streak: tuple[int, int]
    plan: BetPlan | None


class Drills(Versioned, kw_only=True):
    format: int = 3
    sitting: Sitting | None
    pace: int
    group: int
    round_pace: int
    ruler: bool


class Round(Versioned, kw_only=True):
    format: int = 2
    table: str
    at: datetime
    rules: Rules
    cards: str
    hands: list[Hand]
    dealer: str
    bet_tenths: int
    insurance_tenths: int
    net_tenths: int
    bankroll_tenths: int
    decisions: list[Decision]
    dealt_value: float
    commitment: str
    phrase: str
    stacked: bool
    seating: Seating
    wager: Wager
    side_results: list[SideResult]
    side_expected: float
    others: list[Hand]
    others_moves: list[str]
    most_hands: int | None
    bet_verdict: BetVerdict | None


class RetiredShoe(Versioned):
    table: str
    at: datetime
    seed: str
    phrase: str
    phrase_came_later: bool
    decks: int
    stack: str
    dealt: str
    shuffle: Literal[1] = 1


class TopUp(Versioned):
    kind: Literal["buy-in", "start-over"]
    at: datetime
    amount_tenths: int
    bankroll_tenths: int


class Totals(Versioned, kw_only=True):
    format: int = 2
    rounds: int
    wins: int
    losses: int
    pushes: int
    net_tenths: int
    dealt: float
    cost: float
    luck_squares: float
    decisions: int
    correct: int
    side_staked_tenths: int
    side_net_tenths: int
    side_expected: float
    bets_graded: int
    bets_too_small: int
    bets_too_large: int
    bet_cost: float


class Memory(Struct):
    answer: str
    state: int
    step: int | None
    stability: float
    difficulty: float
    reviewed: datetime


class Review(Versioned, kw_only=True):
    format: int = 3
    memory: Memory | None
    hands: list[MissedHand]


class Score(Versioned):
    drill: str
    subject: str
    at: datetime
    asked: int
    correct: int
    seconds: float
