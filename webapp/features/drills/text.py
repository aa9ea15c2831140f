"""The drills' titles, the questions about hands, and why a move was right or wrong."""

from webapp.coach.text.prices import price_in_chips
from webapp.features.drills.model.marking import IndexMark, ShoeMark
from webapp.features.drills.model.questions import HandQuestion
from webapp.features.drills.model.runs import CARDS_IN_A_RUN
from webapp.features.drills.model.sittings import Drill
from webapp.features.drills.model.subjects import Kind, Subject
from webapp.odds.cells import DOUBLED, FREE, INSURANCE
from webapp.rules import Move
from webapp.text import names
from webapp.text.i18n import _, lazy, ngettext, plazy
from webapp.text.names import MOVE_WORDS
from webapp.text.numbers import decimal, sentences, signed, signed_halves

_FOCUSES = {
    "hard": lazy("Hard totals"),
    "soft": lazy("Soft totals"),
    "pairs": lazy("Pairs"),
    "surrender": plazy("drill", "Surrender"),
    FREE: lazy("Free hands"),
    DOUBLED: lazy("After doubling"),
    "everything": plazy("drill", "Everything"),
    "mistakes": lazy("My mistakes"),
}
_DRILLS = {
    Drill.RUNNING: lazy("Running count"),
    Drill.COUNTDOWN: lazy("Deck countdown"),
    Drill.ROUNDS: lazy("A full table"),
    Drill.TRUE: lazy("True count"),
    Drill.BETS: plazy("drill", "Bets"),
    Drill.INDICES: lazy("Index plays"),
}


def title(drill: Drill, focus: str) -> str:
    return str(_DRILLS.get(drill) or _FOCUSES[focus])


def prompt(question: HandQuestion, has_other_rules: bool = False) -> str:
    if question.true_count is not None:
        system, count = names.system_name(question.system), signed(question.true_count)
        if question.is_running_count:
            asked = _("With {system}, what is the best move at a running count of {count}?", system=system, count=count)
        else:
            asked = _("With {system}, what is the best move at a true count of {count}?", system=system, count=count)
    elif has_other_rules:
        asked = _("What is the best move under those rules?")
    else:
        table = names.table_or_game(question.topic.table, question.rules.game)
        asked = _("What is the best move at the {table} table?", table=table)
    free = not question.stake.paid and _("This is a free hand: none of your chips are on it.")
    return sentences(free, _why_a_move_is_barred(question), asked)


def _why_a_move_is_barred(question: HandQuestion) -> str:
    if question.lacks_room:
        return _("The shoe has too few cards left for a split.")
    unaffordable = question.missed.unaffordable if question.missed else ()
    if Move.DOUBLE in unaffordable:
        if Move.SPLIT in unaffordable:
            return _("You cannot afford to double or split.")
        return _("You cannot afford to double.")
    return _("You cannot afford to split.") if Move.SPLIT in unaffordable else ""


def subject(asked: Subject) -> str:
    """Describe a question in a few words, for a sitting's summary."""
    if asked.cell is not None:
        hand = names.cell_name(asked.cell)
        return hand if asked.count is None else _("{hand} at {count}", hand=hand, count=signed(asked.count))
    if asked.kind is Kind.COUNTDOWN:
        return _("a whole deck")
    if asked.count is None:
        return ngettext("a run of {count} card", "a run of {count} cards", CARDS_IN_A_RUN)
    if asked.kind is Kind.ROUNDS:
        return ngettext("{count} round", "{count} rounds", asked.count)
    running = signed_halves(asked.count)
    if asked.decks_left is None:
        return _("a running count of {running}", running=running)
    return ngettext(
        "{running} with {count} deck left", "{running} with {count} decks left", asked.decks_left, running=running
    )


def shown_answer(answer: str, kind: Kind) -> str:
    """Format a stored answer, which is a move's code or a number as Python writes it."""
    if kind is Kind.HAND:
        return str(MOVE_WORDS[Move(answer)])
    if kind is Kind.BET:
        return decimal(int(answer))
    return shown_count(answer) if kind is Kind.TRAY else signed_halves(float(answer))


def shown_count(number: str) -> str:
    """Format a true count that is stored as Python writes it, keeping its decimal places."""
    return signed(float(number), len(number.partition(".")[2]))


def explain_shoe(mark: ShoeMark) -> str:
    if mark.correct:
        return _(
            "You chose “{move}”, as the coach said for the shoe that you were playing. In most shoes: {usual}.",
            move=MOVE_WORDS[mark.move],
            usual=MOVE_WORDS[mark.usual],
        )
    return _(
        "The move was “{right}”. In some shoes “{move}” is right with these cards, "
        "but not in the one that you were playing.",
        right=MOVE_WORDS[Move(mark.right)],
        move=MOVE_WORDS[mark.move],
    )


def explain_index(mark: IndexMark) -> str:
    """Give the right move, then the rule to remember, then the price."""
    right, count, rule = Move(mark.right), signed(mark.true_count), ""
    if mark.cell == INSURANCE:
        lead = _("Against an ace at {count}: {move}.", count=count, move=MOVE_WORDS[right])
    else:
        lead = _("On {hand} at {count}: {move}.", hand=names.cell_name(mark.cell), count=count, move=MOVE_WORDS[right])
    if right is not mark.counted:
        usual = _("For most hands of this total at this count: {move}.", move=MOVE_WORDS[mark.counted])
        return sentences(lead, usual, _price(mark, right))
    if play := mark.play:
        # Translators: {above} and {below} are the names of moves, which may be set apart with colons.
        rule = _(
            "Rule: {above} at {index} or higher; below that, {below}.",
            above=names.MOVES[play.above],
            index=signed(play.index),
            below=MOVE_WORDS[play.below],
        )
    if mark.correct and mark.move is not right:
        also = _("These very cards favour “{move}”, so that is right too.", move=MOVE_WORDS[mark.move])
        return sentences(lead, rule, also)
    return sentences(lead, rule, _price(mark, right))


def _price(mark: IndexMark, right: Move) -> str:
    """Price the move that was made if it was wrong, and otherwise the next best."""
    runner_up = max((move for move in mark.values if move is not right), key=mark.values.__getitem__)
    other = runner_up if mark.correct else mark.move
    cost = mark.values[right] - mark.values[other]
    return price_in_chips(other, cost) if cost > 0 else ""
