"""The value of standing, hitting and doubling on every hand that a starting hand can grow into.

Values here are joint with "the round goes on": where the dealer peeks, a natural contributes nothing, and the
caller divides once by the chance that there is none. That also accounts for how the peek shifts the player's
own draws. They are carried as returns (the value plus the stake), so that a bust is plain zero.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from webapp.odds.dealer import TWO_CARD_21, dealer_results
from webapp.odds.draws import VALUES, Draws, Floats, Integers
from webapp.rules import Rules
from webapp.rules.moves import may_draw
from webapp.rules.settlement import Finish, outcome_of, payout, takes_every_stake
from webapp.rules.tables import peeks_under

Places = Integers | slice
"""Indices into a tree's draws."""


class Tree:
    """The hands made by adding each of `draws` to a start of `hard` points.

    With `cases` above 1 the start is one card, and case k has k more of its value gone from the shoe. Every case
    is played as is best in case 0.
    """

    def __init__(
        self, rules: Rules, up: int, unseen: Floats, draws: Draws, hard: int, has_ace: bool, cases: int = 1
    ) -> None:
        self.draws = draws
        self.dealer = dealer_results(rules, up, unseen, draws, hard, cases)
        """(6, cases, draws): the chance of each of the dealer's results."""
        natural, peeks = self.dealer[TWO_CARD_21] * rules.naturals, peeks_under(rules, up)
        self.natural_to_come: Floats = natural * (not peeks)
        """(cases, draws): the chance of a natural that shows only after the hand is played."""
        self.refunded: Floats = self.natural_to_come * (not takes_every_stake(rules))
        """(cases, draws): the chance that a stake beyond the first bet, counted as lost to a natural, comes back."""
        self.survives_peek: Floats = 1 - natural * peeks
        """(cases, draws): the chance that no peek ends the round."""

        gone, gone_in_all = _gone(draws, hard if cases > 1 else 1, cases)
        self._next_card: Floats = (unseen - gone) / np.maximum(unseen.sum() - gone_in_all, 1)
        """(cases, draws, 10): the chance of each value."""
        self.totals, self.soft = draws.totals(hard, has_ace)

        # Each return has one more column, of zeros, at which `draws.children` points for a bust.
        self._stand: Floats = np.zeros((cases, len(draws) + 1))
        """(cases, draws + 1): the return of standing."""
        lost = _lost_to_dealer(rules).take(self.totals, axis=1)
        self._stand[:, :-1] = 2 - np.einsum("rcd,rd->cd", self.dealer, lost)

        self._best = self._stand.copy()
        may_hit = _may_draw(rules).take(self.totals)
        for level in draws.levels[-2:0:-1]:
            hit, best = self._after_a_card(self._best, level), self._best[:, level]
            np.copyto(best, hit, where=(hit[0] > best[0]) & may_hit[level])

    def follow(self, hits: NDArray[np.bool_]) -> None:
        """Let `hit` go on by a fixed strategy in place of the best play. `hits` is (draws,): where it takes a card."""
        for level in self.draws.levels[-2:0:-1]:
            self._best[:, level] = np.where(hits[level], self._after_a_card(self._best, level), self._stand[:, level])

    def stand(self, hands: Places) -> Floats:
        """(cases, hands): the value of standing; likewise `hit` and `double`."""
        return self._stand[:, hands] - self.survives_peek[:, hands]

    def hit(self, hands: Places) -> Floats:
        return self._after_a_card(self._best, hands) - self.survives_peek[:, hands]

    def double(self, hands: Places) -> Floats:
        return 2 * (self._after_a_card(self._stand, hands) - self.survives_peek[:, hands]) + self.refunded[:, hands]

    def survives_a_card(self, hands: Places) -> Floats:
        """The chance that the round goes on and one more card does not bust."""
        return self._after_a_card(np.append(self.survives_peek, self._stand[:, -1:], axis=1), hands)

    def next_card(self, hands: Places) -> Floats:
        """(cases, hands, 10): the chance of each value."""
        return self._next_card[:, hands]

    def _after_a_card(self, returns: Floats, hands: Places) -> Floats:
        after = returns.take(self.draws.children[hands], axis=1)
        value: Floats = np.vecdot(after, self._next_card[:, hands])
        return value


@lru_cache(maxsize=64)
def _gone(draws: Draws, pair: int, cases: int) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    """(cases, draws, 10) and (cases, draws, 1): the cards out of the shoe, by value and in all."""
    gone = (np.outer(np.arange(cases), pair == VALUES)[:, None] + draws.counts).astype(np.int8)
    return gone, gone.sum(axis=2, keepdims=True, dtype=np.int8)


@lru_cache(maxsize=64)
def _lost_to_dealer(rules: Rules) -> Floats:
    """(6, 22): how much of a win's return of 2 each dealer result takes from each player total."""
    results = [*map(Finish, range(17, 22)), Finish(21, natural=rules.naturals)]
    return np.array(
        [[1 - payout(rules, outcome_of(rules, Finish(total), dealer)) for total in range(22)] for dealer in results],
        float,
    )


@lru_cache(maxsize=64)
def _may_draw(rules: Rules) -> NDArray[np.bool_]:
    """(22,): whether a hand of each total may take a card."""
    return np.array([may_draw(rules, total) for total in range(22)])
