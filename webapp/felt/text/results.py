"""How a round ended, and what the dealer says along the way."""

from collections import Counter
from typing import NamedTuple

from webapp.felt import side_bets
from webapp.rules import Move
from webapp.rules.hands import Outcome, PlayerHand
from webapp.rules.settlement import HALF, insurance_net
from webapp.rules.sight import Sight
from webapp.rules.state import Phase
from webapp.rules.tables import is_natural
from webapp.text import names
from webapp.text.i18n import _, lazy, nlazy, pgettext, plazy
from webapp.text.numbers import amount, sentences, signed_amount
from webapp.text.refusals import translated

_HEADLINES = {Outcome.WIN: lazy("You win."), Outcome.LOSE: lazy("You lose."), Outcome.PUSH: lazy("It’s a tie.")}
_TALLIES = {
    Outcome.WIN: nlazy("{count} won", "{count} won"),
    Outcome.LOSE: nlazy("{count} lost", "{count} lost"),
    Outcome.PUSH: nlazy("{count} pushed", "{count} pushed"),
    Outcome.SURRENDER: nlazy("{count} surrendered", "{count} surrendered"),
}
_BADGES = {
    Outcome.WIN: plazy("result", "Win"),
    Outcome.LOSE: plazy("result", "Lose"),
    Outcome.PUSH: plazy("result", "Push"),
    Outcome.BLACKJACK: plazy("result", "Blackjack"),
    Outcome.SURRENDER: plazy("result", "Surrender"),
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
        return Result(why, str(_HEADLINES[tone]), tone)
    if sight.insurance and sight.is_even_money:
        why = _("You took even money.")
    elif sight.insurance:
        net = insurance_net(sight.rules, sight.insurance, sight.dealer)
        settled = lazy("Insurance pays {chips}.") if net.tenths > 0 else lazy("Insurance loses {chips}.")
        why = sentences(why, settled.format(chips=amount(net)))
    why = sentences(why, side_bets.outcome(sight.side_results))
    if sight.net.tenths > 0:
        return Result(why, _("You win {chips}.", chips=amount(sight.net)), Outcome.WIN)
    if sight.net:
        return Result(why, _("You lose {chips}.", chips=amount(sight.net)), Outcome.LOSE)
    pushed = not sight.side_results and all(hand.outcome is Outcome.PUSH for hand in sight.hands)
    return Result(why, _("It’s a push.") if pushed else _("You break even."), Outcome.PUSH)


def badge(sight: Sight, hand: PlayerHand) -> str:
    """The word for a hand's outcome. A hand with no stake has none but "Bust": the banner says the rest."""
    if hand.outcome is Outcome.LOSE and hand.stake and not hand.net:
        return pgettext("result", "Returned")
    if hand.is_bust:
        return pgettext("result", "Bust")
    if hand.outcome and sight.insurance and sight.is_even_money:
        return _("Even money")
    return str(_BADGES[hand.outcome]) if hand.outcome and hand.stake else ""


def payment(sight: Sight, hand: PlayerHand) -> str:
    """What a hand won or lost. Even money pays one bet, however the insurance and the hand divide it."""
    if hand.outcome and sight.insurance and sight.is_even_money:
        return signed_amount(hand.stake)
    return signed_amount(hand.net) if hand.net else ""


def own_total(sight: Sight, index: int) -> str:
    """The total of one of the player's hands. A soft one reads both ways only while it may still draw."""
    hand = sight.hands[index]
    stands = hand.is_21 and sight.rules.on_21 != "ask"
    return names.totals(hand, sight.phase.is_open and index >= sight.active and not stands)


def others_total(sight: Sight, hand: PlayerHand) -> str:
    if hand.outcome is Outcome.SURRENDER:
        return pgettext("surrendered", "Out")
    if hand.is_bust:
        return pgettext("result", "Bust")
    return pgettext("short for blackjack", "BJ") if sight.is_natural(hand) else str(hand.total)


def tells_side_bets(sight: Sight) -> bool:
    """Whether the remark announces the side bets, as it does until the player's first move."""
    is_opening = sight.last_move in (Move.DEAL, None) and all(len(hand.cards) == 2 for hand in sight.hands)
    return is_opening and len(sight.hands) == len(sight.wager.played)


def remark(sight: Sight) -> str:
    """What a dealer would say: an offer, or why a move that seems to apply does not."""
    paid = side_bets.outcome(sight.side_results) if tells_side_bets(sight) else ""
    if sight.phase is Phase.INSURANCE:
        return sentences(paid, _insurance_offer(sight))
    if sight.phase is not Phase.PLAYER:
        return ""
    remarks = [paid, *(translated(why) for _move, why in sight.objections)]
    if sight.insurance:
        news = lazy("No blackjack: insurance loses {stake}.") if sight.rules.peek else lazy("Insured for {stake}.")
        remarks.append(news.format(stake=amount(sight.insurance)))
    return sentences(*remarks)


def _insurance_offer(sight: Sight) -> str:
    if sight.is_even_money:
        return _("You have blackjack. Even money?")
    if len(sight.hands) > 1:
        stake = amount(sight.bet * HALF)
        return _("Insure all your boxes for {stake}? It pays 2 to 1 if I have blackjack.", stake=stake)
    return _("Insurance? It pays 2 to 1 if I have blackjack.")


def _why(sight: Sight) -> str:
    rules, hand, dealer = sight.rules, sight.hands[0], sight.dealer
    if is_natural(rules, hand):
        return _("You both have blackjack.") if is_natural(rules, dealer) else _("Blackjack!")
    if hand.outcome is Outcome.SURRENDER:
        return _("You surrender half your bet.")
    if is_natural(rules, dealer) and (rules.obo or not hand.is_bust):
        return _dealers_natural(sight)
    if hand.is_bust:
        return _("You bust with {total}.", total=hand.total)
    if hand.is_21 and rules.on_21 == "win":
        return _("You reach 21 first.")
    if dealer.is_bust:
        return _("Dealer busts with {dealer}.", dealer=dealer.total)
    if hand.total == dealer.total and rules.ties == "win":
        return _("You both have {total}, and ties go to you.", total=hand.total)
    if hand.total == dealer.total:
        return _("You both have {total}.", total=hand.total)
    if hand.total > dealer.total:
        return _("Your {total} beats the dealer’s {dealer}.", total=hand.total, dealer=dealer.total)
    return _("Dealer’s {dealer} beats your {total}.", dealer=dealer.total, total=hand.total)


def _why_of_several(sight: Sight) -> str:
    dealer = sight.dealer
    if is_natural(sight.rules, dealer):
        return _dealers_natural(sight)
    if all(hand.is_bust for hand in sight.hands):
        return _("Every hand busts.")
    counts = Counter[Outcome | None](
        Outcome.WIN if hand.outcome is Outcome.BLACKJACK else hand.outcome for hand in sight.hands
    )
    if counts.keys() == {Outcome.WIN} and dealer.is_bust:
        return _("Dealer busts with {dealer}, so every hand wins.", dealer=dealer.total)
    tally = ", ".join([text(counts[outcome]) for outcome, text in _TALLIES.items() if counts[outcome]])
    message = lazy("Dealer busts with {dealer}: {tally}.") if dealer.is_bust else lazy("Dealer has {dealer}: {tally}.")
    return message.format(dealer=dealer.total, tally=tally)


def _dealers_natural(sight: Sight) -> str:
    if any(hand.outcome is Outcome.LOSE and hand.net != -hand.stake for hand in sight.hands):
        return _("Dealer has blackjack, and takes original bets only.")
    return _("Dealer has blackjack.")
