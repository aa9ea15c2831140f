"""The hand signals of a real table. Each is keyed by its drawing in static/images/signals.svg."""

from typing import NamedTuple


class Signal(NamedTuple):
    name: str
    how: str
    pictured: str
    """For someone who cannot see the drawing."""
    in_brief: str = ""
    """For one that is on the pocket card."""


FACE_UP = {
    "hit": Signal(
        "Hit",
        "Tap the felt with a finger, near your cards. Tap again for each card that you want.",
        "One finger taps the felt beside a 7 and a 5.",
        "Tap the felt",
    ),
    "stand": Signal(
        "Stand",
        "Wave a flat hand from side to side, palm down, just above the felt.",
        "An open hand, palm down, waves from side to side by a king and a 9.",
        "Wave, palm down",
    ),
    "double": Signal(
        "Double",
        "Put an equal bet beside your first, never on top of it, and show one finger.",
        "A second stack of chips stands beside the bet, and a hand shows one finger.",
        "Equal bet, one finger",
    ),
    "split": Signal(
        "Split",
        "Put an equal bet beside your first, and show two fingers in a V. The dealer parts the cards.",
        "A second stack of chips stands beside the bet on two 8s, and two fingers make a V.",
        "Equal bet, two fingers",
    ),
    "surrender": Signal(
        "Surrender",
        "Say “surrender” first, so that it is not taken for a hit. Then draw a line behind your bet.",
        "A finger draws a line across the felt behind the bet, while the player says “surrender”.",
        "Say it, draw a line",
    ),
    "insurance": Signal(
        "Insurance",
        "To take it, put up to half your bet on its line. It is a poor bet, so wave it off, as you would to stand.",
        "The dealer shows an ace, and a hand slides a half-size stack onto the band marked Insurance.",
        "To refuse it, wave",
    ),
}
HAND_HELD = {
    "held-hit": Signal(
        "Hit",
        "Scrape the edge of your cards lightly on the felt, towards you.",
        "One hand holds two cards, and brushes them along the felt towards the player.",
    ),
    "held-stand": Signal(
        "Stand",
        "Slide your cards face down under your bet, without lifting the chips.",
        "Two fingers slide two face-down cards under the stack of chips.",
    ),
    "held-double": Signal(
        "Double or split",
        "Lay your cards face up and add an equal bet. Show one finger to double, or two to split.",
        "Two cards have been turned face up, and a hand slides a second stack beside the bet.",
    ),
}
