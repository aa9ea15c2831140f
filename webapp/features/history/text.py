"""What the history and the statistics say about rounds, habits and luck."""

from statistics import NormalDist

from webapp.coach.luck_and_skill import ROUNDS_TO_JUDGE_LUCK, Specials, Totals
from webapp.coach.rounds import Round
from webapp.coach.verdicts import Decision
from webapp.odds.cells import INSURANCE, Cell, Row
from webapp.player.records import TopUp
from webapp.rules.hands import PlayerHand
from webapp.rules.settlement import Reason
from webapp.rules.sight import Sight
from webapp.text.i18n import _, lazy, ngettext, pgettext
from webapp.text.names import BUTTONS, cell_name, row_note, table_or_game
from webapp.text.numbers import all_of, amount, decimal, percent, signed_amount

# Each is a pair of sentences: one for bad luck, and one for good.
_ORDINARY = (
    lazy("That is ordinary luck: about {share} of players would have been unluckier with the same hands."),
    lazy("That is ordinary luck: about {share} of players would have been luckier with the same hands."),
)
_NOTABLE = (
    lazy("That is bad luck: about 1 player in {one_in} would have been unluckier."),
    lazy("That is good luck: about 1 player in {one_in} would have been luckier."),
)
_UNUSUAL = (
    lazy("That is unusually bad luck: about 1 player in {one_in} would have been unluckier."),
    lazy("That is unusually good luck: about 1 player in {one_in} would have been luckier."),
)
_EXTRAORDINARY = (
    lazy("That is extraordinarily bad luck: fewer than 1 player in 1,000 would have been unluckier."),
    lazy("That is extraordinarily good luck: fewer than 1 player in 1,000 would have been luckier."),
)


def outcome(played: Round) -> str:
    if played.rules.betting:
        return signed_amount(played.net) if played.net else pgettext("result", "Even")
    if not played.net:
        return pgettext("result", "Tie")
    return pgettext("result", "Win") if played.net.tenths > 0 else pgettext("result", "Loss")


def facts(played: Round) -> list[str]:
    """List a round's table or game, and its bets and other players if it had any."""
    listed = [table_or_game(played.table, played.rules.game)]
    if played.bet:
        bets = [amount(each) for each in played.wager.played]
        listed.append(ngettext("bet {bets}", "bets {bets}", len(bets), bets=all_of(bets)))
    if played.others:
        listed.append(ngettext("{count} other player", "{count} other players", played.seating.others))
    return listed


def hand_notes(sight: Sight, hand: PlayerHand) -> list[str]:
    """What a hand's result owes to rules that plain blackjack lacks, and that its cards do not show."""
    notes = [
        ngettext("{count} free bet", "{count} free bets", hand.bets.free) if hand.bets.free else "",
        ngettext("Doubled {count} time", "Doubled {count} times", hand.bets.doubles) if hand.bets.doubles > 1 else "",
        _settling_rule(sight, hand),
    ]
    return [note for note in notes if note]


def _settling_rule(sight: Sight, hand: PlayerHand) -> str:
    game, bonus = sight.rules.variant, sight.finish(hand).bonus
    match sight.reason(hand):
        case Reason.BONUS if bonus:
            return _("Bonus, {wins} to {stake}", wins=bonus.odds.numerator, stake=bonus.odds.denominator)
        case Reason.CHARLIE:
            return _("{cards}-card Charlie", cards=sight.rules.charlie)
        case Reason.RESCUE:
            return pgettext("hand", "Rescued")
        case Reason.PUSHING_TOTAL:
            return _("Push on {total}", total=sight.dealer.total)
        case Reason.TWENTY_ONE if game.wins_on_21:
            return _("21 always wins")
        case Reason.BOTH_NATURALS if game.natural_beats_natural:
            return _("Your blackjack always wins")
        case Reason.TIE if game.ties_lose:
            return _("A tie loses")
    return ""


def specials(counts: Specials) -> list[tuple[str, int]]:
    """Name each of a game's own rules that has come into play, with how often it has."""
    named = [
        (_("Won with a bonus"), counts.bonuses),
        (_("Won as a Charlie"), counts.charlies),
        (_("Rescued, and counted as lost"), counts.rescues),
        (_("Pushed by a dealer’s bust"), counts.pushing_busts),
        (_("Free bets taken"), counts.free_bets),
    ]
    return [(name, count) for name, count in named if count]


def cell_in_brackets(cell: Cell) -> str:
    """A cell's name for use inside brackets, so without any of its own."""
    name, note = cell_name(Cell(Row(cell.row.kind, cell.row.number), cell.up)), row_note(cell.row)
    return _("{hand}; {note}", hand=name, note=note) if note else name


def mistake(decision: Decision) -> str:
    """Describe a mistake without giving away the right move, which the player may try to find."""
    move, hand, number = BUTTONS[decision.move], cell_in_brackets(decision.cell), decision.hand_number
    if decision.cell == INSURANCE:
        return _("You chose “{move}”.", move=move)
    if number:
        return _("Hand {number}: you chose “{move}” ({hand}).", number=number, move=move, hand=hand)
    return _("You chose “{move}” ({hand}).", move=move, hand=hand)


def top_up(record: TopUp) -> str:
    change, total = signed_amount(record.amount), amount(record.bankroll)
    if record.kind == "buy-in":
        return _("Bought back in: {change} chips, to {total}. Not counted as winnings.", change=change, total=total)
    return _("Started over: {change} chips, to {total}. Not counted as winnings.", change=change, total=total)


def luck_in_words(totals: Totals) -> str:
    if totals.rounds < ROUNDS_TO_JUDGE_LUCK:
        return _("It takes {rounds} rounds to say how unusual your luck is.", rounds=ROUNDS_TO_JUDGE_LUCK)
    size, is_good = abs(totals.luck_in_deviations), totals.luck_in_deviations > 0
    share = NormalDist().cdf(-size)
    if share < 0.001:
        return str(_EXTRAORDINARY[is_good])
    pair = _ORDINARY if size < 1 else _NOTABLE if size < 2 else _UNUSUAL
    return pair[is_good].format(share=percent(share), one_in=decimal(1 / share))
