"""How a round ended, and what the dealer says along the way."""

from collections import Counter
from typing import NamedTuple

from webapp.felt.text import side_bets
from webapp.rules import Move
from webapp.rules.hands import Outcome, PlayerHand
from webapp.rules.settlement import HALF, insurance_net
from webapp.rules.sight import Sight
from webapp.rules.state import Phase
from webapp.rules.tables import is_natural
from webapp.text import names
from webapp.text.numbers import amount, sentences, signed_amount
from webapp.text.refusals import translated

_HEADLINES = {Outcome.WIN: "You win.", Outcome.LOSE: "You lose.", Outcome.PUSH: "It’s a tie."}
_TALLIES = {
    Outcome.WIN: "{count} won",
    Outcome.LOSE: "{count} lost",
    Outcome.PUSH: "{count} pushed",
    Outcome.SURRENDER: "{count} surrendered",
}
_BADGES = {
    Outcome.WIN: "Win",
    Outcome.LOSE: "Lose",
    Outcome.PUSH: "Push",
    Outcome.BLACKJACK: "Blackjack",
    Outcome.SURRENDER: "Surrender",
}


class Result(NamedTuple):
    why: str
    headline: str
    tone: Outcome
    """A win, a loss or a push."""


def result(sight: Sight) -> Result:
    why = _why(sight) if len(sight.hands) == 1 else _why_of_several(sight)
    if not sight.rules.betting:
        tone = sight.hands[0].outcome or Outcome.PUSH
        return Result(why, _HEADLINES[tone], tone)
    if sight.insurance and sight.is_even_money:
        why = "You took even money."
    elif sight.insurance:
        net = insurance_net(sight.rules, sight.insurance, sight.dealer)
        why = sentences(why, f"Insurance pays {amount(net)}." if net.tenths > 0 else f"Insurance loses {amount(net)}.")
    why = sentences(why, side_bets.outcome(sight.side_results))
    if sight.net.tenths > 0:
        return Result(why, f"You win {amount(sight.net)}.", Outcome.WIN)
    if sight.net:
        return Result(why, f"You lose {amount(sight.net)}.", Outcome.LOSE)
    pushed = not sight.side_results and all(hand.outcome is Outcome.PUSH for hand in sight.hands)
    return Result(why, "It’s a push." if pushed else "You break even.", Outcome.PUSH)


def badge(sight: Sight, hand: PlayerHand) -> str:
    """Without a stake, the result across the felt says it all."""
    if hand.outcome is Outcome.LOSE and hand.stake and not hand.net:
        return "Returned"
    if hand.is_bust:
        return "Bust"
    if hand.outcome and sight.insurance and sight.is_even_money:
        return "Even money"
    return _BADGES[hand.outcome] if hand.outcome and hand.stake else ""


def payment(sight: Sight, hand: PlayerHand) -> str:
    """Even money pays one bet, however the insurance and the hand divide it."""
    if hand.outcome and sight.insurance and sight.is_even_money:
        return signed_amount(hand.stake)
    return signed_amount(hand.net) if hand.net else ""


def own_total(sight: Sight, index: int) -> str:
    """A soft hand reads both ways only while it may still draw, which a 21 that stands by itself may not."""
    hand = sight.hands[index]
    stands = hand.is_21 and sight.rules.on_21 != "ask"
    return names.totals(hand, sight.phase.is_open and index >= sight.active and not stands)


def others_total(sight: Sight, hand: PlayerHand) -> str:
    if hand.outcome is Outcome.SURRENDER:
        return "Out"
    return "Bust" if hand.is_bust else "BJ" if sight.is_natural(hand) else str(hand.total)


def tells_side_bets(sight: Sight) -> bool:
    """Whether the remark announces the side bets, as it does until the player's first move."""
    is_opening = sight.last_move in (Move.DEAL, None) and all(len(hand.cards) == 2 for hand in sight.hands)
    return is_opening and len(sight.hands) == len(sight.wager.played)


def remark(sight: Sight) -> str:
    """What a dealer would say: an offer, or why a move that seems to apply does not."""
    paid = side_bets.outcome(sight.side_results) if tells_side_bets(sight) else ""
    if sight.phase is Phase.INSURANCE:
        return sentences(paid, insurance_offer(sight))
    if sight.phase is not Phase.PLAYER:
        return ""
    remarks = [paid, *(translated(why) for _, why in sight.objections)]
    if sight.insurance:
        stake = amount(sight.insurance)
        remarks.append(f"No blackjack: insurance loses {stake}." if sight.rules.peek else f"Insured for {stake}.")
    return sentences(*remarks)


def insurance_offer(sight: Sight) -> str:
    if sight.is_even_money:
        return "You have blackjack. Even money?"
    if len(sight.hands) > 1:
        return f"Insure all your boxes for {amount(sight.bet * HALF)}? It pays 2 to 1 if I have blackjack."
    return "Insurance? It pays 2 to 1 if I have blackjack."


def _why(sight: Sight) -> str:
    rules, hand, dealer = sight.rules, sight.hands[0], sight.dealer
    if is_natural(rules, hand):
        return "You both have blackjack." if is_natural(rules, dealer) else "Blackjack!"
    if hand.outcome is Outcome.SURRENDER:
        return "You surrender half your bet."
    if is_natural(rules, dealer) and (rules.obo or not hand.is_bust):
        return _dealers_natural(sight)
    if hand.is_bust:
        return f"You bust with {hand.total}."
    if hand.is_21 and rules.on_21 == "win":
        return "You reach 21 first."
    if dealer.is_bust:
        return f"Dealer busts with {dealer.total}."
    if hand.total == dealer.total and rules.ties == "win":
        return f"You both have {hand.total}, and ties go to you."
    if hand.total == dealer.total:
        return f"You both have {hand.total}."
    if hand.total > dealer.total:
        return f"Your {hand.total} beats the dealer’s {dealer.total}."
    return f"Dealer’s {dealer.total} beats your {hand.total}."


def _why_of_several(sight: Sight) -> str:
    dealer = sight.dealer
    if is_natural(sight.rules, dealer):
        return _dealers_natural(sight)
    if all(hand.is_bust for hand in sight.hands):
        return "Every hand busts."
    counts = Counter[Outcome | None](
        Outcome.WIN if hand.outcome is Outcome.BLACKJACK else hand.outcome for hand in sight.hands
    )
    if counts.keys() == {Outcome.WIN} and dealer.is_bust:
        return f"Dealer busts with {dealer.total}, so every hand wins."
    tally = ", ".join(text.format(count=counts[outcome]) for outcome, text in _TALLIES.items() if counts[outcome])
    return f"Dealer busts with {dealer.total}: {tally}." if dealer.is_bust else f"Dealer has {dealer.total}: {tally}."


def _dealers_natural(sight: Sight) -> str:
    if any(hand.outcome is Outcome.LOSE and hand.net != -hand.stake for hand in sight.hands):
        return "Dealer has blackjack, and takes original bets only."
    return "Dealer has blackjack."
