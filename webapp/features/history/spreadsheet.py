"""The history as CSV. Its columns are public: `docs/api.md` lists them."""

import csv
import io
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from webapp.coach.rounds import Round
from webapp.felt.side_bets import net_of
from webapp.rules.notation import write_cards
from webapp.text.rules import in_a_line

_COLUMNS = (
    "round time_utc table player dealer moves outcome bet insurance net unit bankroll "
    "value_as_dealt decision_cost luck mistakes hints stacked rules commitment phrase "
    "box_bets others pairs poker side_net side_expected bet_count ramp_bet bet_cost "
    "game charlie redouble doubles free_bets reason bonus"
)


class _CommaDecimal(Decimal):
    """A number written with a decimal comma. It is no string, so the CSV writer leaves it unquoted."""

    def __str__(self) -> str:
        return super().__str__().replace(".", ",")


class Dialect(NamedTuple):
    delimiter: str
    number: type[Decimal]


DIALECTS = {"comma": Dialect(",", Decimal), "semicolon": Dialect(";", _CommaDecimal)}


def lines(rounds: Iterable[tuple[int, Round | None]], dialect: Dialect) -> Iterator[bytes]:
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=dialect.delimiter).writerow(_COLUMNS.split())
    # All text is quoted, because a spreadsheet may split on more than the file's own delimiter.
    writer = csv.DictWriter(buffer, _COLUMNS.split(), delimiter=dialect.delimiter, quoting=csv.QUOTE_NONNUMERIC)
    # The byte-order mark tells Excel that the text is UTF-8.
    yield buffer.getvalue().encode("utf-8-sig")
    for number, played in rounds:
        buffer.seek(0)
        buffer.truncate()
        writer.writerow({"round": number, **(_row(played, dialect.number) if played else {"outcome": "unreadable"})})
        yield buffer.getvalue().encode()


def _row(played: Round, number: type[Decimal]) -> dict[str, object]:
    sight = played.last_sight
    stakes = {"bet": played.bet, "insurance": played.insurance, "bankroll": played.bankroll}
    if played.side_results:
        stakes |= {"pairs": played.wager.pairs, "poker": played.wager.poker, "side_net": net_of(played.side_results)}
    row: dict[str, object] = {
        "time_utc": f"{played.at:%Y-%m-%d %H:%M:%S}",
        "table": played.table,
        "player": " / ".join([write_cards(hand.cards) for hand in played.hands]),
        "dealer": write_cards(played.dealer.cards),
        "moves": " ".join([decision.move for decision in played.decisions]),
        "outcome": " / ".join([str(hand.outcome) for hand in played.hands]),
        "net": number(str(played.net)),
        "unit": "chips" if played.rules.betting else "points",
        **{name: number(str(amount)) for name, amount in stakes.items() if played.rules.betting},
        "value_as_dealt": number(f"{played.expected:.6f}"),
        "decision_cost": number(f"{played.cost:.6f}"),
        "luck": number(f"{played.luck:.6f}"),
        "mistakes": len(played.mistakes),
        "hints": sum([decision.hinted for decision in played.decisions]),
        "stacked": "yes" if played.stacked else "no",
        "rules": in_a_line(played.rules, ", ", played.seating.others + 1),
        "commitment": played.commitment,
        "phrase": _as_text(played.phrase),
        # With a slash, a spreadsheet would take "10 / 5" for a date.
        "box_bets": " + ".join(map(str, played.wager.played)) if len(played.wager.played) > 1 else "",
        "others": " / ".join([write_cards(hand.cards) for hand in played.others]),
        "side_expected": number(f"{played.side_expected:.6f}") if played.side_results else "",
        "game": played.rules.game,
        "charlie": played.rules.charlie,
        "redouble": "yes" if played.rules.redouble else "no",
        "doubles": sum([hand.bets.doubles for hand in played.hands]),
        "free_bets": sum([hand.bets.free for hand in played.hands]),
        "reason": " / ".join([sight.reason(hand) for hand in played.hands]),
        "bonus": " / ".join([bonus.key for hand in played.hands if (bonus := sight.finish(hand).bonus)]),
    }
    if bet := played.bet_verdict:
        row.update(bet_count=bet.at_count, ramp_bet=number(str(bet.planned)), bet_cost=number(f"{bet.cost:.6f}"))
    return row


def _as_text(phrase: str) -> str:
    """Add the apostrophe that keeps a spreadsheet from running a formula, or turning "007" or "1/2" into a number."""
    return f"'{phrase}" if phrase and not phrase[0].isalpha() else phrase
