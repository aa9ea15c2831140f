"""A table's rules, and the house edge that they give."""

from functools import lru_cache

from webapp.rules import Rules
from webapp.rules.penetration import percent_dealt
from webapp.text import names
from webapp.text.numbers import decimal, percent, sentences

PAYOUTS = {"3:2": "3 to 2", "6:5": "6 to 5", "1:1": "1 to 1"}
_SURRENDERS = {"late": "surrender", "early-10": "early surrender but none against an ace", "early": "early surrender"}
_BY_THE_CHART = {
    True: (
        "Playing by the chart, you lose {per} chips for every 100 that you bet, on average.",
        "Playing by the chart, you win {per} chips for every 100 that you bet, on average.",
    ),
    False: (
        "Playing by the chart, you lose {per} more hands than you win in every 100, on average.",
        "Playing by the chart, you win {per} more hands than you lose in every 100, on average.",
    ),
}
_OFF_THE_TOP = "The first hand after a shuffle, played perfectly, has a house edge of {edge}."


@lru_cache(maxsize=256)
def in_brief(rules: Rules, seats: int = 1) -> tuple[str, ...]:
    """The rules as a list, beyond what a natural pays and when the dealer stands."""
    if not rules.betting:
        goal = "First to 21 wins" if rules.on_21 == "win" else "Closest to 21 wins"
        return (goal, "ties go to you") if rules.ties == "win" else (goal,)
    return (
        _shoe(rules, seats),
        "double any two" if rules.double == "any" else f"double {rules.double}",
        "double after split" if rules.das else "no double after split",
        f"split to {rules.split_hands}, aces too" if rules.resplit_aces else f"split to {rules.split_hands}",
        *(["hit split aces"] if rules.hit_split_aces else []),
        _SURRENDERS[rules.surrender_when] if rules.surrender else "no surrender",
        _peek(rules),
        *(["original bets only"] if rules.obo else []),
    )


def _shoe(rules: Rules, seats: int) -> str:
    decks = names.decks(rules.decks)
    if not rules.penetration:
        return f"{decks} in a continuous shuffler"
    dealt = percent_dealt(rules, seats)
    return f"{decks} cut at {dealt}%" if dealt else f"{decks} shuffled for every round"


def _peek(rules: Rules) -> str:
    if rules.peek:
        return "dealer peeks" if rules.peek_ten else "dealer peeks under aces only"
    return "no peek" if rules.hole_card else "no hole card"


def in_full(rules: Rules, seats: int = 1) -> list[str]:
    dealer = "dealer hits soft 17" if rules.soft17 == "hit" else "dealer stands on all 17s"
    pays = [f"blackjack pays {PAYOUTS[rules.pays]}"] if rules.naturals else []
    return [*in_brief(rules, seats), dealer, *pays]


def in_a_line(rules: Rules, separator: str = "; ", seats: int = 1) -> str:
    return separator.join(in_full(rules, seats))


@lru_cache(maxsize=256)
def on_the_felt(rules: Rules, seats: int = 1) -> tuple[str, str, str]:
    """The large print, the line under it, and the small print."""
    dealer = "Dealer hits soft 17" if rules.soft17 == "hit" else "Dealer draws on 16, stands on all 17s"
    brief = " · ".join(in_brief(rules, seats))
    if not rules.naturals:
        return brief, dealer, ""
    return f"Blackjack pays {PAYOUTS[rules.pays]}", " · ".join([dealer, "insurance 2 to 1"]), brief


def edge_explained(edge: float, off_the_top: float, betting: bool) -> str:
    """`edge` is the chart's, shoe after shoe. `off_the_top` is the one that is usually quoted."""
    loses, wins = _BY_THE_CHART[betting]
    explained = (loses if edge > 0 else wins).format(per=decimal(100 * abs(edge), 2))
    quoted = percent(off_the_top, 2)
    return explained if quoted == percent(edge, 2) else sentences(explained, _OFF_THE_TOP.format(edge=quoted))
