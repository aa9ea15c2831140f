"""A round told in words: its result for everyone, and each new card for a screen reader."""

from collections import Counter
from typing import NamedTuple

from webapp.player.state import LastMove
from webapp.rules import Chips, Hand, Move
from webapp.rules.game import Phase
from webapp.rules.hands import Outcome
from webapp.rules.settlement import insurance_net
from webapp.rules.sight import Sight
from webapp.rules.tables import is_natural
from webapp.training.words import listed


class Result(NamedTuple):
    why: str
    headline: str
    tone: str
    """"win", "lose" or "push"."""


def amount(chips: Chips) -> str:
    """Its size, without a sign: "1,007.5"."""
    whole, tenth = divmod(abs(chips.tenths), 10)
    return f"{whole:,}.{tenth}" if tenth else f"{whole:,}"


def signed_amount(chips: Chips) -> str:
    return ("+" if chips.tenths > 0 else "−" if chips else "") + amount(chips)


def totals(hand: Hand, is_open: bool) -> str:
    return " or ".join(map(str, hand.totals)) if is_open else str(hand.total)


def is_even_money(sight: Sight) -> bool:
    """Insuring a natural wins exactly one bet either way only if a natural pays 3 to 2."""
    return sight.rules.pays == "3:2" and is_natural(sight.rules, sight.hands[0], len(sight.hands))


def result(sight: Sight) -> Result:
    why = _why(sight) if len(sight.hands) == 1 else _why_of_split(sight)
    if not sight.rules.betting:
        tone = str(sight.hands[0].outcome)
        return Result(why, {"win": "You win.", "lose": "You lose.", "push": "It’s a tie."}[tone], tone)
    if sight.insurance and is_even_money(sight):
        why = "You took even money."
    elif sight.insurance:
        net = insurance_net(sight.rules, sight.insurance, sight.dealer)
        why += f" Insurance {'pays' if net.tenths > 0 else 'loses'} {amount(net)}."
    if not sight.net:
        pushed = all(hand.outcome is Outcome.PUSH for hand in sight.hands)
        return Result(why, "It’s a push." if pushed else "You break even.", "push")
    tone = "win" if sight.net.tenths > 0 else "lose"
    return Result(why, f"You {tone} {amount(sight.net)}.", tone)


def _why(sight: Sight) -> str:
    rules, hand, dealer = sight.rules, sight.hands[0], sight.dealer
    if is_natural(rules, hand):
        return "You both have blackjack." if is_natural(rules, dealer) else "Blackjack!"
    if hand.is_bust:
        return f"You bust with {hand.total}."
    if is_natural(rules, dealer):
        return "Dealer has blackjack."
    if hand.outcome is Outcome.SURRENDER:
        return "You surrender half your bet."
    if hand.is_21 and rules.on_21 == "win":
        return "You reach 21 first."
    if dealer.is_bust:
        return f"Dealer busts with {dealer.total}."
    if hand.total == dealer.total:
        return f"You both have {hand.total}{', and ties go to you' if rules.ties == 'win' else ''}."
    if hand.total > dealer.total:
        return f"Your {hand.total} beats the dealer’s {dealer.total}."
    return f"Dealer’s {dealer.total} beats your {hand.total}."


def _why_of_split(sight: Sight) -> str:
    dealer = sight.dealer
    if all(hand.is_bust for hand in sight.hands):
        return "Every hand busts."
    if is_natural(sight.rules, dealer):
        return "Dealer has blackjack."
    counts = Counter(hand.outcome for hand in sight.hands)
    names = {Outcome.WIN: "won", Outcome.LOSE: "lost", Outcome.PUSH: "pushed"}
    hands = ", ".join(f"{counts[outcome]} {name}" for outcome, name in names.items() if counts[outcome])
    return f"Dealer {'busts with' if dealer.is_bust else 'has'} {dealer.total}: {hands}."


def new_cards(sight: Sight, last: LastMove | None) -> list[tuple[int, int]]:
    """The (hand, place) of each card that the last move gave the player, in the order dealt."""
    if last is None or not last.cards:
        return []
    first = 0 if last.move is Move.DEAL else 1
    places = [(index, place) for index, hand in enumerate(sight.hands) for place in range(first, len(hand.cards))]
    return places[-last.cards :]


def news(sight: Sight, last: LastMove | None) -> str:
    """What the last move showed; without one, the whole table."""
    if sight.phase is Phase.READY:
        return "Ready to deal."
    whole, fresh, sentences = last is None or last.move is Move.DEAL, new_cards(sight, last), []
    for index, hand in enumerate(sight.hands):
        cards = [str(card) for place, card in enumerate(hand.cards) if whole or (index, place) in fresh]
        if cards:
            verb = "have" if whole else "draw"
            who = f"Hand {index + 1} {'has' if whole else 'draws'}" if len(sight.hands) > 1 else f"You {verb}"
            sentences.append(f"{who} {listed(cards)}: {totals(hand, sight.phase.is_open and index >= sight.active)}.")
    up, *others = map(str, sight.dealer.cards)
    if whole:
        sentences.append(f"Dealer shows {up}.")
    if sight.phase is Phase.OVER:
        draws = f", draws {listed(others[1:])}" if others[1:] else ""
        why, headline, _ = result(sight)
        sentences += [f"Dealer turns {others[0]}{draws}: {sight.dealer.total}.", why, headline]
    elif sight.phase is Phase.INSURANCE:
        sentences.append("Even money?" if is_even_money(sight) else "Insurance?")
    elif len(sight.hands) > 1:
        sentences.append(f"Playing hand {sight.active + 1}.")
    elif last and last.move in (Move.INSURE, Move.DECLINE):
        peeked = "Dealer has no blackjack. " if sight.rules.peek else ""
        sentences.append(f"{peeked}You have {totals(sight.hand, True)}.")
    return " ".join(sentences)
