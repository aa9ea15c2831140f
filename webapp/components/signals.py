"""The hand signals of a real table. Each is keyed by its drawing in static/images/signals.svg."""

from typing import NamedTuple

from webapp.text.i18n import Message, lazy, plazy


class Signal(NamedTuple):
    name: Message
    how: Message
    pictured: Message
    """What the drawing shows, for someone who cannot see it."""
    in_brief: Message | None = None
    """The signal in the few words that fit on the pocket card."""


FACE_UP = {
    "hit": Signal(
        plazy("hand signal", "Hit"),
        lazy("Tap the felt with a finger, near your cards. Tap again for each card that you want."),
        lazy("One finger taps the felt beside a 7 and a 5."),
        lazy("Tap the felt"),
    ),
    "stand": Signal(
        plazy("hand signal", "Stand"),
        lazy("Wave a flat hand from side to side, palm down, just above the felt."),
        lazy("An open hand, palm down, waves from side to side by a king and a 9."),
        lazy("Wave, palm down"),
    ),
    "double": Signal(
        plazy("hand signal", "Double"),
        lazy("Put an equal bet beside your first, never on top of it, and show one finger."),
        lazy("A second stack of chips stands beside the bet, and a hand shows one finger."),
        lazy("Equal bet, one finger"),
    ),
    "split": Signal(
        plazy("hand signal", "Split"),
        lazy("Put an equal bet beside your first, and show two fingers in a V. The dealer parts the cards."),
        lazy("A second stack of chips stands beside the bet on two 8s, and two fingers make a V."),
        lazy("Equal bet, two fingers"),
    ),
    "surrender": Signal(
        plazy("hand signal", "Surrender"),
        lazy("Say “surrender” first, so that it is not taken for a hit. Then draw a line behind your bet."),
        lazy("A finger draws a line across the felt behind the bet, while the player says “surrender”."),
        lazy("Say it, draw a line"),
    ),
    "insurance": Signal(
        plazy("hand signal", "Insurance"),
        lazy(
            "To take it, put up to half your bet on its line. It is a poor bet, so wave it off, as you would to stand."
        ),
        lazy("The dealer shows an ace, and a hand slides a half-size stack onto the band marked Insurance."),
        lazy("To refuse it, wave"),
    ),
}
HAND_HELD = {
    "held-hit": Signal(
        plazy("hand signal", "Hit"),
        lazy("Scrape the edge of your cards lightly on the felt, towards you."),
        lazy("One hand holds two cards, and brushes them along the felt towards the player."),
    ),
    "held-stand": Signal(
        plazy("hand signal", "Stand"),
        lazy("Slide your cards face down under your bet, without lifting the chips."),
        lazy("Two fingers slide two face-down cards under the stack of chips."),
    ),
    "held-double": Signal(
        plazy("hand signal", "Double or split"),
        lazy("Lay your cards face up and add an equal bet. Show one finger to double, or two to split."),
        lazy("Two cards have been turned face up, and a hand slides a second stack beside the bet."),
    ),
}
