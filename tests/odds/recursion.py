"""Plain memoised recursion over the cards. It shares no arithmetic with `webapp.odds`, and is slow.

Hands are sorted tuples of values and shoes are tuples of counts. Every value is joint with "no peek ended the
round", and the hole card is drawn last, which changes no probability.
"""

from functools import cache

# The dealer's results other than a bust, of which 22 is a natural.
ENDINGS = {result: tuple(int(result == each) for each in range(17, 23)) for result in range(17, 23)}


def total(hand):
    hard = sum(hand)
    return hard + 10 if 1 in hand and hard <= 11 else hard


def draws(shoe):
    size = sum(shoe)
    for index, count in enumerate(shoe):
        if count:
            yield index + 1, count / size, (*shoe[:index], count - 1, *shoe[index + 1 :])


def plus(hand, card):
    return tuple(sorted((*hand, card)))


class Recursion:
    def __init__(self, rules, up):
        self.rules, self.up = rules, up
        self.peeks = rules.peek and (up == 1 or rules.peek_ten)
        # Original bets only is played as a peek, and `values` then takes the one bet that a natural wins.
        self.skips_natural = self.peeks or rules.obo
        for name in "dealer", "stand", "hit", "follow":
            setattr(self, name, cache(getattr(self, name)))

    def dealer(self, hard, has_ace, cards, shoe):
        """The chances of 17, 18, 19, 20, 21 and a natural. `cards` counts no higher than 3."""
        best = hard + 10 if has_ace and hard <= 11 else hard
        if best > 17 or (best == 17 and (self.rules.soft17 == "stand" or hard == 17)):
            return ENDINGS[22 if self.rules.naturals and best == 21 and cards == 2 else best]
        results = [0] * 6
        for card, chance, rest in draws(shoe):
            if hard + card <= 21:
                further = self.dealer(hard + card, has_ace or card == 1, min(cards + 1, 3), rest)
                results = [sum_ + chance * each for sum_, each in zip(results, further, strict=True)]
        return tuple(results)

    def natural(self, shoe):
        return shoe[10 - self.up] / sum(shoe) if self.rules.naturals and self.up in (1, 10) else 0

    def survives_peek(self, shoe):
        return 1 - self.natural(shoe) * self.skips_natural

    def stand(self, hand, shoe):
        mine = total(hand)
        if mine > 21:
            return -self.survives_peek(shoe)
        if mine == 21 and self.rules.on_21 == "win":
            return 1
        tie = int(self.rules.ties == "win")
        results = dict(zip(ENDINGS, self.dealer(self.up, self.up == 1, 1, shoe), strict=True))
        results[0] = 1 - sum(results.values())
        return sum(
            chance * (1 if mine > result else tie if mine == result else -1)
            for result, chance in results.items()
            if not (result == 22 and self.skips_natural)
        )

    def hit(self, hand, shoe):
        return sum(chance * max(self.options(plus(hand, card), rest).values()) for card, chance, rest in draws(shoe))

    def double(self, hand, shoe):
        return 2 * sum(chance * self.stand(plus(hand, card), rest) for card, chance, rest in draws(shoe))

    def options(self, hand, shoe, may_double=False):
        options = {"stand": self.stand(hand, shoe)}
        if total(hand) < 21 or (total(hand) == 21 and self.rules.on_21 == "ask"):
            options["hit"] = self.hit(hand, shoe)
            limits = {"any": range(22), "9-11": (9, 10, 11), "10-11": (10, 11), "never": ()}
            if may_double and total(hand) in limits[self.rules.double]:
                options["double"] = self.double(hand, shoe)
        return options

    def split_move(self, pair, hand, both_gone):
        """The move of a split hand: the best one with both pair cards, and its own, gone from the shoe."""
        if pair == 1 and not self.rules.hit_split_aces:
            return "stand"
        shoe = list(both_gone)
        shoe[pair - 1] += 1
        for card in hand:
            shoe[card - 1] -= 1
        options = self.options(hand, tuple(shoe), self.rules.das and len(hand) == 2 and pair != 1)
        return max(options, key=options.get)

    def follow(self, pair, hand, shoe, both_gone):
        move = self.split_move(pair, hand, both_gone)
        if move == "hit":
            return sum(chance * self.follow(pair, plus(hand, c), rest, both_gone) for c, chance, rest in draws(shoe))
        return getattr(self, move)(hand, shoe)

    def split(self, pair, both_gone, most):
        """Deal each waiting hand its second card. Hands that are kept leave that card, and no more, behind."""

        @cache
        def deal(waiting, hands, shoe):
            value = 0
            for card, chance, rest in draws(shoe) if waiting else ():
                if card == pair and hands < most:
                    value += chance * deal(waiting + 1, hands + 1, rest)
                elif hands == most:
                    value += chance * waiting * self.follow(pair, plus((pair,), card), rest, both_gone)
                else:
                    kept = self.follow(pair, plus((pair,), card), rest, both_gone)
                    value += chance * (kept + deal(waiting - 1, hands, rest))
            return value

        return deal(2, 2, both_gone)

    def values(self, hand, shoe):
        """Each move's value for an unsplit hand that is no natural."""
        rules, hand = self.rules, tuple(sorted(hand))
        values = self.options(hand, shoe, len(hand) == 2)
        if len(hand) == 2 and hand[0] == hand[1] and rules.split_hands > 1:
            most = rules.split_hands if hand[0] > 1 or rules.resplit_aces else 2
            values["split"] = max(self.split(hand[0], shoe, limit) for limit in {2, most})
        to_come = 0 if self.peeks else self.natural(shoe)
        if self.peeks:
            values = {move: value / self.survives_peek(shoe) for move, value in values.items()}
        elif rules.obo:
            values = {move: value - to_come for move, value in values.items()}
        if len(hand) == 2 and rules.surrender and (rules.surrender_when, self.up) != ("early-10", 1):
            values["surrender"] = -0.5 - 0.5 * to_come * (rules.surrender_when == "late")
        return values
