"""The history as CSV. Its columns are public: `docs/api.md` lists them."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from webapp.coach.rounds import Round
from webapp.felt.side_bets import net_of
from webapp.rules.notation import write_cards
from webapp.text.rules import in_a_line
from webapp.web.spreadsheets import Dialect, as_text, csv_lines

_COLUMNS = (
    "round time_utc table player dealer moves outcome bet insurance net unit bankroll "
    "value_as_dealt decision_cost luck mistakes hints stacked rules commitment phrase "
    "box_bets others pairs poker side_net side_expected bet_count ramp_bet bet_cost "
    "game charlie redouble doubles free_bets reason bonus"
)


def lines(rounds: Iterable[tuple[int, Round | None]], dialect: Dialect) -> Iterator[bytes]:
    rows = (
        {"round": number, **(_row(played, dialect.number) if played else {"outcome": "unreadable"})}
        for number, played in rounds
    )
    return csv_lines(_COLUMNS.split(), rows, dialect)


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
        "phrase": as_text(played.phrase),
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
