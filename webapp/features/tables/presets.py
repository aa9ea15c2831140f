"""Games that people know from casinos."""

from dataclasses import replace

from webapp.rules import CASINO, Rules

_STRIP = Rules(soft17="hit", surrender=False)
_NO_PEEK = Rules(peek=False, surrender=False, double="9-11", split_hands=2)
_EUROPE = replace(_NO_PEEK, hole_card=False)

PRESETS = {
    "good-shoe": ("A good six-deck shoe", CASINO),
    "hits-soft-17": ("Six decks, dealer hits soft 17", _STRIP),
    "six-to-five": ("Six decks at 6 to 5", replace(_STRIP, pays="6:5")),
    "shuffler": ("Continuous shuffler", replace(_STRIP, penetration=0)),
    "double-deck": ("Double deck", replace(_STRIP, decks=2, penetration=65)),
    "single-deck": ("Single deck at 6 to 5", replace(_STRIP, decks=1, pays="6:5", penetration=50)),
    "european": ("European, no peek", _NO_PEEK),
    "no-hole-card": ("Europe, no hole card", _EUROPE),
    "early-surrender": (
        "Europe, early surrender v 10",
        replace(_EUROPE, surrender=True, surrender_when="early-10"),
    ),
    "original-bets-only": ("Original bets only", Rules(peek=False, hole_card=False, obo=True, surrender=False)),
    "online-live": (
        "Online live, peeks under aces",
        Rules(decks=8, peek_ten=False, das=False, split_hands=2, surrender=False, penetration=50),
    ),
}
