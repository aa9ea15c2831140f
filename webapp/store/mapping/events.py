"""The last move's events, which wait in the record for the page that shows them."""

from typing import assert_never

from webapp.rules import Chips, Move, events
from webapp.rules.cards import BY_CODE
from webapp.rules.hands import Outcome
from webapp.rules.side_bets import SideBet
from webapp.store.formats import shapes


def dump_event(event: events.Event) -> shapes.Event:
    match event:
        case events.CardDealt(place, card):
            return shapes.Event("card", *place, card.code if card else "")
        case events.Moved(place, move):
            return shapes.Event("move", *place, move)
        case events.StakePlaced(place, amount):
            return shapes.Event("stake", *place, tenths=amount.tenths)
        case events.HandSplit(place):
            return shapes.Event("split", *place)
        case events.HoleTurned(card):
            return shapes.Event("hole", word=card.code)
        case events.HandPaid(place, outcome, net):
            return shapes.Event("paid", *place, outcome, net.tenths)
        case events.InsurancePlaced(amount):
            return shapes.Event("insured", tenths=amount.tenths)
        case events.InsurancePaid(net):
            return shapes.Event("insurance-paid", tenths=net.tenths)
        case events.SideBetPaid(place, bet, net):
            return shapes.Event("side-paid", *place, bet, net.tenths)
        case events.Peeked():
            return shapes.Event("peek")
        case _:
            assert_never(event)


def load_event(stored: shapes.Event) -> events.Event:
    place = events.Place(stored.seat, stored.hand)
    match stored.kind:
        case "card":
            return events.CardDealt(place, BY_CODE[stored.word] if stored.word else None)
        case "move":
            return events.Moved(place, Move(stored.word))
        case "stake":
            return events.StakePlaced(place, Chips(stored.tenths))
        case "split":
            return events.HandSplit(place)
        case "hole":
            return events.HoleTurned(BY_CODE[stored.word])
        case "paid":
            return events.HandPaid(place, Outcome(stored.word), Chips(stored.tenths))
        case "insured":
            return events.InsurancePlaced(Chips(stored.tenths))
        case "insurance-paid":
            return events.InsurancePaid(Chips(stored.tenths))
        case "side-paid":
            return events.SideBetPaid(place, SideBet(stored.word), Chips(stored.tenths))
        case "peek":
            return events.Peeked()
        case _:
            raise ValueError("an unknown kind of event")
