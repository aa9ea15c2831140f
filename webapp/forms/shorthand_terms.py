"""The vocabulary of shorthand: counters' terms, the codes of casino listings, and the sentences on a felt."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from webapp.forms.fields import CURRENCY, BadInput
from webapp.rules.variants import VARIANTS
from webapp.text.i18n import _
from webapp.text.names import GAMES


class Shoe(NamedTuple):
    """The game that a shorthand describes, as far as the meaning of a term can depend on it."""

    game: str
    decks: int

    @property
    def cards(self) -> int:
        return len(VARIANTS[self.game].deck) * self.decks


Settings = Mapping[str, str]
"""Rule fields and table limits, as a form would post them."""
Meaning = Settings | Callable[[re.Match[str], Shoe], Settings]
"""What a term sets, or a function that works it out from the term's match."""

_NUMBER_WORDS = {"single": 1, "double": 2} | {
    word: number for number, word in enumerate(["one", "two", "three", "four", "five", "six", "seven", "eight"], 1)
}
_NUMBER = rf"(\d\d?|{'|'.join(_NUMBER_WORDS)})"
_DECKS = r"(\d(?:[.,]\d\d?)?|\.\d\d?)(?![\d%]|\.\d)"
_AMOUNT = r"(\d{1,3}(?:[,.]\d{3})+|\d+(?:\.\d+)?k?)"
_MONEY = rf"(?:{CURRENCY}\s?)?{_AMOUNT}(?:\s?{CURRENCY}(?!\s?\d))?"
_SURRENDER = "(?:surrender|surr|sur|sr)"
_DOUBLE = "doubl(?:es?|ing)(?: down)?"
_DOUBLE_ON = f"(?:{_DOUBLE} (?:only )?(?:on )?(?:hard )?|do? )"
_CUT = "(?:cut(?: card| off)?|cc) (?:at|of|:|=)?"
_PEN = "pen(?:etration)? (?:of|:|=)?"
_EARLY = {"surrender": "yes", "peek": "no"}


def _number(word: str) -> int:
    return _NUMBER_WORDS.get(word.lower()) or int(word)


def _decimal(text: str) -> float:
    return float(text.replace(",", "."))


def _dealt(share: float) -> Settings:
    """Set the share of the shoe that is dealt: at least 1%, because 0 means a continuous shuffler."""
    return {"penetration": str(max(round(100 * share), 1))}


def _larger_part(share: float) -> Settings:
    """Read a share as dealt or as cut off, whichever deals more: no game deals less than half its shoe."""
    return _dealt(max(share, 1 - share))


def _penetration_in_decks(match: re.Match[str], shoe: Shoe) -> Settings:
    if 0.5 <= (number := _decimal(match[1])) < 1 < shoe.decks:
        raise BadInput(
            _(
                "In the shorthand, “{term}” could be a share or a number of decks. "
                "Write “{percent}%” or “cut {decks}”.",
                term=match[0],
                percent=round(100 * number),
                decks=number,
            )
        )
    return _larger_part(number / shoe.decks)


def _cut_off(match: re.Match[str], shoe: Shoe) -> Settings:
    return _dealt(1 - _decimal(match[1]) / shoe.decks)


def _charlie(match: re.Match[str], _shoe: Shoe) -> Settings:
    return {"charlie": str(_number(match[1]))}


def _only_in(game: str, match: re.Match[str], shoe: Shoe) -> Settings:
    """Pass over one of a game's own rules. It does not name the game, because casinos put it in others too."""
    if shoe.game != game:
        raise BadInput(
            _(
                "In the shorthand, “{term}” is offered only in {game}. Name that game, or remove the term.",
                term=match[0],
                game=GAMES[game],
            )
        )
    return {}


def _limits(match: re.Match[str], _shoe: Shoe) -> Settings:
    return {"min_bet": match[1], "max_bet": match[2]}


def _switch(pattern: str, name: str) -> dict[str, Settings]:
    """Make the terms that turn a rule on and off.

    A trailing "no" needs its colon, or "DAS no surrender" could be read either way.
    """
    refusal = "[:=] (?:no|none)|(?:is )?not (?:allowed|offered|permitted|available)"
    return {
        f"(?:{pattern})(?: [:=] yes)?": {name: "yes"},
        f"(?:no|n|without) (?:{pattern})": {name: "no"},
        f"(?:{pattern}) (?:{refusal})": {name: "no"},
    }


NO_ENTRY = {"mid_shoe": "no"}
"""No rule of the game, but a limit on a counter's tactics."""

_NO_EFFECT = [
    # Words that join terms.
    "(?:bj|blackjacks?|naturals?)(?: pays?)?|pays?|payout|pen(?:etration)?|and|with|in(?: a)?|the|table|game|rules?",
    "dealer|players?|you|must|may|can|is|allowed|permitted|offered|available|only|limits?|hands|cards",
    "min/max",
    # What every table has.
    "insurance(?: pays)?(?: 2 (?::|/|to) 1)?|(?:draws?|hits?) (?:to |on )?16|stands? on hard 17(?:'?s)?",
    # How the game is run, which changes no odds.
    r"shoe|pitch|hand (?:held|dealt|shuffled?)|face (?:up|down)|asm",
    r"pv|sc|fu|fd|\d (?:spots|seats|tables?)",
    # Side bets.
    r"21\+3|perfect pairs|pp|lucky (?:ladies|lucky)|ll|royal match|rm|side bets?|match the dealer|mtd",
]

_GAME_NAMES = {
    "spanish": r"spanish(?! 21)|(?:spanish|span|sp|\bs) 21",
    "free-bet": "free bet|fb(?:bj|j)?",
    "double-exposure": r"(?:double|dbl\.?) exp(?:osure)?|de(?:xp|bj)?",
}
_OWN_RULES = {
    "spanish": [
        "(?:your |player(?:'?s)? )?(?:21|blackjack) always wins",
        "no (?:tens|10'?s)|48 card (?:decks|deck)",
        rf"(?:{_DOUBLE} )?rescue|\bddr\b",
        "bonus(?:es)?(?: 21'?s)?",
    ],
    "free-bet": [
        "push(?:es)? (?:on )?(?:a )?(?:dealer(?:'?s)? )?22|22 (?:is a )?push(?:es)?",
        "free (?:doubles?(?: on (?:hard )?9(?: ,? 10 ,?)? (?:to |or |and )?11)?|splits?)",
    ],
    "double-exposure": [
        "ties lose|wins (?:all )?ties",
        "both (?:dealer(?:'?s)? )?cards (?:are )?(?:face up|exposed|shown?)",
    ],
}
"""What a sign may say of a game, and what its name already implies."""

# A space stands for a few spaces, hyphens or underscores, or for none.
MEANINGS: dict[str, Meaning] = {
    **{names: {"game": game} for game, names in _GAME_NAMES.items()},
    **{rule: partial(_only_in, game) for game, rules in _OWN_RULES.items() for rule in rules},
    r"(\d) cc": _charlie,
    f"{_NUMBER} (?:cards? |c )?charl(?:ie|ey)s?(?: wins)?": _charlie,
    rf"charlie (?:[:=]|at|on|with)? {_NUMBER}(?: cards?)?": _charlie,
    "no charlies?|charlie [:=] (?:no|none)": {"charlie": "0"},
    **_switch(rf"re {_DOUBLE}|double double(?: down)?|\b[rd]dd\b|rd", "redouble"),
    f"{_NUMBER} (?:decks?|dks?)": lambda match, _shoe: {"decks": str(_number(match[1]))},
    r"(\d\d?) d": lambda match, _shoe: {"decks": match[1]},
    r"decks? [:=] (\d\d?)": lambda match, _shoe: {"decks": match[1]},
    "sd": {"decks": "1"},
    "dd": {"decks": "2"},
    "h 17|(?:hits?|draws?) (?:on |to )?(?:a )?(?:soft |s)?17(?:'?s)?": {"soft17": "hit"},
    "s 17|(?:stands?|stays?) (?:on )?(?:soft |all |any |s)?17(?:'?s)?": {"soft17": "stand"},
    "3 (?::|/|to|-) 2": {"pays": "3:2"},
    "6 (?::|/|to|-) 5": {"pays": "6:5"},
    "1 (?::|/|to|-) 1|even money|21e": {"pays": "1:1"},
    f"doa2?|da2|d2|da|{_DOUBLE} (?:on )?any(?:thing)?(?: first)?(?: two| 2)?": {"double": "any"},
    f"{_DOUBLE} (?:on )?any number of cards": lambda match, shoe: {
        **_only_in("spanish", match, shoe),
        "double": "any",
    },
    f"{_DOUBLE_ON}9(?:(?: ,? 10 ,?| /10/)? (?:to |or |and )?11)?": {"double": "9-11"},
    f"{_DOUBLE_ON}10(?: (?:to |or |and |/|,|&)? 11)?|reno": {"double": "10-11"},
    **_switch(f"das|ds|{_DOUBLE} after (?:a )?split(?:ting|s)?", "das"),
    **_switch("rsa|re split(?:ting|s)? (?:of )?aces|aces too|aces (?:may|can) be re split", "resplit_aces"),
    f"re split aces (?:up )?to {_NUMBER}": lambda match, _shoe: {
        "resplit_aces": "yes",
        "split_hands": str(_number(match[1])),
    },
    "aces (?:may not|cannot) be re split": {"resplit_aces": "no"},
    f"no (?:das|{_DOUBLE} after (?:a )?split(?:ting|s)?) n?or (?:ls|{_SURRENDER})": {"das": "no", "surrender": "no"},
    "(?:split aces|aces (?:may be )?split) (?:only )?once": {"resplit_aces": "no"},
    **_switch("hsa|(?:hit(?:ting)?|draw to) split aces", "hit_split_aces"),
    "(?:one|1) card (?:only )?(?:on|to) (?:each )?split (?:aces|ace)": {"hit_split_aces": "no"},
    "split aces (?:get|receive) (?:only )?(?:one|1) card": {"hit_split_aces": "no"},
    **_switch("obo|original bets? only", "obo"),
    **_switch("peeks?(?: for (?:blackjack|bj))?", "peek"),
    f"(?:rsp?|sp(?! 21)|(?:re )?split (?:up )?(?:to)?) {_NUMBER}": lambda match, _shoe: {
        "split_hands": str(_number(match[1]))
    },
    # SPL counts the splits, where SP counts the hands.
    r"spl (\d)": lambda match, _shoe: {"split_hands": str(int(match[1]) + 1)},
    "nrsp?|no re split(?:ting|s)?|split (?:only )?once": {"split_hands": "2"},
    f"ls|lsr|late {_SURRENDER}": {"surrender": "yes", "surrender_when": "late"},
    **_switch(_SURRENDER, "surrender"),
    f"ns|(?:no|n|without) (?:ls|late {_SURRENDER})": {"surrender": "no"},
    f"es|esr|early {_SURRENDER}": _EARLY | {"surrender_when": "early"},
    f"(?:esr?|early {_SURRENDER}) (?:(?:vs? |against )?(?:10|tens?|t)|but none against an ace)": _EARLY
    | {"surrender_when": "early-10"},
    "e?nhc|european|(?:european |takes )?no hole(?: card)?": {"hole_card": "no", "peek": "no"},
    "np": {"peek": "no"},
    "ahc|hole card": {"hole_card": "yes"},
    "peeks? (?:on |under )?(?:aces?|a)": {"peek": "yes", "peek_ten": "no"},
    "csm|continuous shuffl(?:er|e|ing)(?: machine)?|shuffled? (?:for|after) (?:every|each) (?:round|hand)": {
        "penetration": "0"
    },
    r"(?:dealt (?:to )?)?(\d{2,3}(?:\.\d+)?) (?:%|percent)(?: dealt)?": lambda match, _shoe: _dealt(
        float(match[1]) / 100
    ),
    rf"{_PEN} (\d\d)(?![\d.]*%)": lambda match, _shoe: {"penetration": match[1]},
    rf"{_PEN} {_DECKS}(?:\s*decks?)?": _penetration_in_decks,
    rf"{_CUT} (\d\d)(?: %)?": lambda match, _shoe: _larger_part(int(match[1]) / 100),
    r"(\d\d) % cut(?: off)?": lambda match, _shoe: _larger_part(int(match[1]) / 100),
    rf"{_CUT} {_DECKS}(?:\s*(?:decks?|d\b))?": _cut_off,
    rf"{_DECKS} (?:decks? |d )?cut(?: off|(?! (?:at|of|:|=)? [\d.]))": _cut_off,
    rf"{_CUT} (\d{{2,3}}) cards": lambda match, shoe: _dealt(1 - int(match[1]) / shoe.cards),
    f"(?:{_CUT} )?(?=1/2|2/3|3/4|4/5)(.)/(.)": lambda match, _shoe: _dealt(int(match[1]) / int(match[2])),
    f"(?:{_CUT} )?{_DECKS}/([1-9])(?: decks)?": lambda match, _shoe: {
        "decks": match[2],
        **_larger_part(_decimal(match[1]) / int(match[2])),
    },
    # Without a currency, only a maximum of 100 or more tells limits from "6-5" or "9-11".
    rf"(?={CURRENCY}){_MONEY}\s*(?:-|to|/)\s*{_MONEY}": _limits,
    rf"\b{_MONEY}\s*(?:-|to|/)\s*(?=\d{{3}}|\d+[,.]\d{{3}}|[\d.]+k|\d+\s?{CURRENCY}){_MONEY}": _limits,
    rf"(?={CURRENCY}|\b\d+{CURRENCY}){_MONEY}": lambda match, _shoe: {"min_bet": match[1]},
    rf"min(?:imum)?\.?(?: bet)? :? {_MONEY}": lambda match, _shoe: {"min_bet": match[1]},
    rf"max(?:imum)?\.?(?: bet)? :? {_MONEY}": lambda match, _shoe: {"max_bet": match[1]},
    rf"{_MONEY} min(?:imum)?(?: bet)?": lambda match, _shoe: {"min_bet": match[1]},
    rf"{_MONEY} max(?:imum)?(?: bet)?": lambda match, _shoe: {"max_bet": match[1]},
    r"\b(?:no mid (?:shoe|deck|game|round)(?: entry)?|nm|nmse?)\b": NO_ENTRY,
    # A listing's own figure for the edge.
    r"(?:(?:house )?edge :? )?(?<![\d.])\d?\.\d+ %": {},
    **{rf"\b(?:{words})\b": {} for words in _NO_EFFECT},
}
