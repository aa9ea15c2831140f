"""Rounds at a full table to count, from a shoe of their own, with every seat played by the chart."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from random import Random

from webapp.coach.other_players import by_the_chart
from webapp.counting.systems import System
from webapp.features.drills.model.subjects import Kind, Subject
from webapp.rules import Card, Deck, Game, Move, Rules
from webapp.rules.bets import Wager
from webapp.rules.deck import cards_dealt, new_shoe
from webapp.rules.engine import advance
from webapp.rules.penetration import with_a_cut_card
from webapp.rules.seating import MOST_SEATS, Seating
from webapp.rules.sight import Sight, see
from webapp.rules.state import Phase
from webapp.rules.tables import cut_card

_ROUNDS = (2, 3)
"""How many rounds are dealt between one question and the next, if the shoe lasts."""
_CARDS_A_HAND = 3.5
"""An allowance of cards for each hand, which is more than nearly every round takes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundsQuestion:
    """Asks for the shoe's running count after these rounds."""

    rules: Rules
    seats: int
    shoe: bytes
    bounds: tuple[int, ...]
    """How many cards have been dealt before each round, and after the last."""
    swept: int = 0
    """How many of the rounds have left the felt."""

    @property
    def subject(self) -> Subject:
        return Subject(Kind.ROUNDS, None, len(self.rounds))

    @property
    def rounds(self) -> list[tuple[Card, ...]]:
        return [cards_dealt(Deck(self.shoe, end), start) for start, end in pairwise(self.bounds)]

    @property
    def is_dealing(self) -> bool:
        return self.swept < len(self.bounds) - 1

    @property
    def is_new_shoe(self) -> bool:
        return not self.bounds[0]

    def start(self, system: System) -> float:
        """The count before the first of these rounds."""
        return system.starting_count(self.rules) + system.count(cards_dealt(Deck(self.shoe, self.bounds[0])))

    def on_the_felt(self) -> Sight:
        """The round that is being dealt, at its end, with all of its events."""
        return see(_play_round(_table(self.rules, self.seats, Deck(self.shoe, self.bounds[self.swept]))))

    def empty_felt(self) -> Sight:
        return see(_table(self.rules, self.seats, Deck(self.shoe, self.bounds[self.swept])))


def seats_for(rules: Rules) -> int:
    """The most seats that leave the shoe a second round, so that there is a count to carry."""
    rules = with_a_cut_card(rules)
    fitting = [seats for seats in range(2, MOST_SEATS + 1) if cut_card(rules, seats) >= _CARDS_A_HAND * (seats + 1)]
    return max(fitting, default=2)


def rounds_question(rules: Rules, last: RoundsQuestion | None, random: Random) -> RoundsQuestion:
    """Deal more rounds from the `last` question's shoe, or a new shoe if that is finished or the rules changed."""
    rules, seats = with_a_cut_card(rules), seats_for(rules)
    deck = Deck(last.shoe, last.bounds[-1]) if last and last.rules == rules else None
    if deck is None or _table(rules, seats, deck).needs_shuffle:
        cards = new_shoe(rules).order
        deck = Deck(bytes(random.sample(cards, len(cards))))
    bounds = [deck.dealt]
    for _ in range(random.choice(_ROUNDS)):
        game = _table(rules, seats, Deck(deck.order, bounds[-1]))
        if game.needs_shuffle:
            break
        after = _play_round(game).deck
        assert after is not None
        bounds.append(after.dealt)
    return RoundsQuestion(rules=rules, seats=seats, shoe=deck.order, bounds=tuple(bounds))


def _table(rules: Rules, seats: int, deck: Deck) -> Game:
    return Game(rules, deck, seating=Seating(others=seats - 1))


def _play_round(game: Game) -> Game:
    """Play one round by the chart. The engine plays the other seats, and this function the player's."""
    chart = partial(by_the_chart, game.rules)
    game = advance(game, Move.DEAL, Wager((game.seating.min_bet,)), chart)
    events = game.events
    while game.phase.is_open:
        move = Move.DECLINE
        if game.phase is Phase.PLAYER:
            move = chart(game.hands[game.active], see(game).dealer, game.legal_moves)
        game = advance(game, move, strategy=chart)
        events += game.events
    return replace(game, events=events)
