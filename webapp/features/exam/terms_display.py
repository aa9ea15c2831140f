"""What is stated before a test-out starts."""

from dataclasses import replace
from typing import NamedTuple

from webapp.features.exam import text
from webapp.features.exam.forms import digest
from webapp.features.exam.model.attempts import Exams, terms_on_offer
from webapp.features.exam.model.terms import LENGTHS, Part, Terms, Version
from webapp.player.state import CASINO_TABLE, Player
from webapp.text import names, rules
from webapp.text.i18n import Message


class Standard(NamedTuple):
    name: Message
    what_counts: str
    share_to_pass: float


class RampView(NamedTuple):
    count_name: str
    steps: list[tuple[str, str]]


class Offer(NamedTuple):
    terms: Terms
    title: Message
    system: Message
    digest: str
    lengths: dict[int, str]
    is_passed: bool
    standards: list[Standard]
    adjustments: list[str]
    ramp: RampView | None
    whose_ramp: str


class TermsView(NamedTuple):
    rules: str
    table: str
    beginner: Offer
    counter: Offer


def terms_view(player: Player, exams: Exams) -> TermsView:
    game = player.tables[CASINO_TABLE].game
    return TermsView(
        rules=rules.in_a_line(game.rules, seats=game.seating.others + 1),
        table=text.table(game.seating),
        beginner=_offer(player, exams, Version.BEGINNER),
        counter=_offer(player, exams, Version.COUNTER),
    )


def ramp_view(terms: Terms) -> RampView | None:
    if Part.BETS not in terms.parts:
        return None
    return RampView(text.count_name(terms.system), text.ramp_steps(terms.ramp))


def _offer(player: Player, exams: Exams, version: Version) -> Offer:
    terms, game = terms_on_offer(player, version), player.tables[CASINO_TABLE].game
    return Offer(
        terms=terms,
        title=text.VERSIONS[version],
        system=names.SYSTEMS[terms.system.key],
        digest=digest(terms),
        lengths={length: text.length(replace(terms, length=length)) for length in LENGTHS},
        is_passed=exams.has_passed(version),
        standards=[
            Standard(text.PARTS[part], text.what_counts(part, terms), terms.percent_to_pass(part) / 100)
            for part in terms.parts
        ],
        adjustments=text.adjustments(terms, game.rules, game.seating) if terms.is_counted else [],
        ramp=ramp_view(terms),
        whose_ramp=text.whose_ramp(terms, player.plan),
    )
