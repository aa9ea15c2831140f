"""A chart's plays as they are shown. Their keys are the fixed codes of `data-play`."""

from webapp.rules import Move
from webapp.text.i18n import lazy, plazy
from webapp.text.names import MOVE_WORDS

LETTERS = {
    "H": plazy("chart letter: hit", "H"),
    "S": plazy("chart letter: stand", "S"),
    "D": plazy("chart letter: double", "D"),
    "P": plazy("chart letter: split", "P"),
    "R": plazy("chart letter: surrender", "R"),
    "Dh": plazy("chart letters: double, else hit", "Dh"),
    "Ds": plazy("chart letters: double, else stand", "Ds"),
    "Rh": plazy("chart letters: surrender, else hit", "Rh"),
    "Rs": plazy("chart letters: surrender, else stand", "Rs"),
    "Rp": plazy("chart letters: surrender, else split", "Rp"),
}
MEANINGS = {
    "H": MOVE_WORDS[Move.HIT],
    "S": MOVE_WORDS[Move.STAND],
    "P": MOVE_WORDS[Move.SPLIT],
    "Dh": lazy("double, else hit"),
    "Ds": lazy("double, else stand"),
    "Rh": lazy("surrender, else hit"),
    "Rs": lazy("surrender, else stand"),
    "Rp": lazy("surrender, else split"),
}
