"""The calculator: any position, at a URL that can be shared."""

from collections import Counter
from collections.abc import Iterable

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from webapp.odds.position import ImpossiblePosition, Position, analyse
from webapp.rules import Card, Hand, InvalidCard, Rules
from webapp.rules.cards import CARDS, RANK_CODES
from webapp.rules.deck import Counts, full_counts
from webapp.rules.notation import Named, read_cards
from webapp.rules.tables import is_natural
from webapp.training.words import value_name
from webapp.views import coaching, narration, typed
from webapp.views.rule_fields import FIELDS, as_query, as_typed, read_table
from webapp.views.templating import render
from webapp.views.typed import BadInput

blueprint = Blueprint("calculator", __name__)

_DEALER_RESULTS = ("17", "18", "19", "20", "21", "Blackjack", "Bust")


@blueprint.get("/calculator")
def show() -> ResponseReturnValue:
    if not (request.args.get("player") or request.args.get("dealer")):
        return _page()
    try:
        position, up = _read_position()
        analysis = analyse(position)
    except (BadInput, InvalidCard, ImpossiblePosition) as error:
        return _page(str(error)), 400
    rules = position.rules
    results = zip(_DEALER_RESULTS, analysis.dealer, strict=True)
    return _page(
        position=position,
        up=up,
        totals=narration.totals(position.hand, is_open=True),
        natural=is_natural(rules, position.hand, position.held),
        analysis=analysis,
        figures=sorted(coaching.figures(analysis.values), key=lambda figure: -figure.value),
        widest=max(0.5, *map(abs, analysis.values.values())),
        dealer_results=[(name, chance) for name, chance in results if chance or name != "Blackjack"],
    )


def calculator_link(table: str, rules: Rules, hand: Hand, up: int, unseen: Counts | None = None, held: int = 1) -> str:
    query: dict[str, object] = {"unseen": unseen and list(unseen), "hands": held if held > 1 else None}
    player = " ".join(card.code[0] for card in hand.cards)
    return url_for("calculator.show", player=player, dealer=RANK_CODES[up - 1], **as_query(table, rules), **query)  # type: ignore[arg-type]


def _page(alert: str = "", **results: object) -> str:
    typed_in = {name: request.args.get(name, "")[: typed.MAX_FIELD] for name in ("player", "dealer", "hands", "table")}
    unseen = [each[: typed.MAX_FIELD] for each in [*request.args.getlist("unseen"), *[""] * 10][:10]]
    return render(
        "calculator.html", alert, typed=typed_in, unseen=unseen, fields=FIELDS, chosen=as_typed(request.args), **results
    )


def _read_position() -> tuple[Position, Card]:
    _, rules = read_table(request.args)
    mine = read_cards(typed.short(request.args.get("player", ""), "Your hand"))
    dealer = read_cards(typed.short(request.args.get("dealer", ""), "The dealer’s card"))
    if len(mine) < 2:
        raise BadInput("Your hand needs at least two cards, such as “10 6”.")
    if len(dealer) != 1:
        raise BadInput(f"The dealer shows one card, and you gave {len(dealer) or 'none'}.")
    *cards, up = _as_cards(mine + dealer, rules.decks)
    held = typed.whole_number(request.args.get("hands", "").strip() or "1", "The number of hands", 1, rules.split_hands)
    return Position(rules, Hand(tuple(cards)), up.points, _read_unseen(rules, [*cards, up]), held), up


def _as_cards(named: list[Named], decks: int) -> list[Card]:
    """A bare rank is given a suit that the shoe still has."""
    left = Counter(CARDS * decks)
    chosen: dict[int, Card] = {}
    for place, each in sorted(enumerate(named), key=lambda item: item[1].suit is None):
        turn = place % len(each.candidates)
        fits = each.candidates[turn:] + each.candidates[:turn]
        card = max(fits, key=left.__getitem__)
        if not left[card]:
            what = f"{card.rank.lower()}s" if each.suit is None else f"of the {card}"
            held = decks * len(fits)
            raise BadInput(
                f"There {'is' if held == 1 else 'are'} only {held} {what} in {decks} deck{'s' * (decks > 1)}."
            )
        left[card] -= 1
        chosen[place] = card
    return [chosen[place] for place in range(len(named))]


def _read_unseen(rules: Rules, shown: Iterable[Card]) -> Counts:
    """A blank count is a full shoe's, less the cards shown."""
    gone = Counter(card.points for card in shown)
    most = [count - gone[value] for value, count in enumerate(full_counts(rules.decks), 1)]
    given = [each.strip() for each in request.args.getlist("unseen")]
    if not any(given):
        return tuple(most)
    if len(given) != 10:
        raise BadInput(f"The unseen cards need ten counts, from aces to tens, and you gave {len(given)}.")
    return tuple(
        typed.whole_number(text, f"With these cards and decks, the number of unseen {value_name(value)}s", 0, limit)
        if text
        else limit
        for value, (text, limit) in enumerate(zip(given, most, strict=True), 1)
    )
