"""The first lessons teach the chart's moves, and say nothing that is untrue."""

import re
from functools import cache

import pytest

from tests.odds.recursion import Recursion, draws, plus, total
from webapp.coach.verdicts import grade, options
from webapp.computed import basic_move
from webapp.features.lessons.display import SCRIPTS, lesson_view
from webapp.features.lessons.lessons import BY_KEY, LESSONS, RULES, choices, position, stacked_hand
from webapp.odds.cells import UP_CARDS, Cell, Row
from webapp.rules import CASINO, Move, Rules
from webapp.rules.moves import HAND_MOVES
from webapp.rules.state import Phase

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
RULE_NUMBERS = {"1", "2", "3", "5", "6", "7", "8", "9", "10", "11", "13", "16", "17", "21", "100"}
"""Card values, the dealer's rule, payouts, and the limits of the rules of thumb that are tested below."""


def decisions(lesson):
    return [(step, move) for step, move in enumerate(lesson.moves) if move is not Move.DEAL]


def sayings(lesson, step):
    """The prompt at a step, and the answer to each wrong move."""
    wrong = [move for move in choices(lesson, step) if move is not lesson.moves[step]]
    return {move: lesson_view(lesson, step, move).speech for move in [None, *wrong]}


def ending(key):
    return position(BY_KEY[key], len(BY_KEY[key].moves))


@each_lesson
@pytest.mark.parametrize("rules", [RULES, CASINO, Rules(soft17="hit")], ids=["its own", "Casino's", "H17"])
def test_each_taught_move_is_the_charts_and_the_best_for_its_very_cards(lesson, rules):
    for step, move in decisions(lesson):
        so_far = [Move.DEAL, *(each for each in lesson.moves[:step] if each is not Move.DEAL)]
        decision = grade(stacked_hand(rules, lesson.cards, so_far), move)
        assert (decision.basic, decision.cost) == (move, 0)


@each_lesson
def test_a_lesson_deals_its_stacked_cards_and_no_others(lesson):
    sight = ending(lesson.key)
    dealt = [card.code for hand in (*sight.hands, sight.dealer) for card in hand.cards]
    assert sight.phase is Phase.OVER and sorted(dealt) == sorted(lesson.cards.split())


@each_lesson
def test_every_wrong_move_has_an_answer_of_its_own(lesson):
    for step, (move, said) in enumerate(zip(lesson.moves, SCRIPTS[lesson.key].steps, strict=True)):
        assert set(said.mistakes) == set(choices(lesson, step)) - {move}
        assert len(set(sayings(lesson, step).values())) == len(choices(lesson, step))


@cache
def brute_force(sight):
    """The figures that a sentence may quote, by name, from arithmetic that the lessons do not use."""
    hand, shoe = tuple(sorted(card.points for card in sight.hand.cards)), sight.unseen
    if sight.phase is Phase.INSURANCE:
        tens = shoe[9] / sum(shoe)
        return {"tens": tens, "insurance_cost": (1 - tens) - 2 * tens}
    exact = Recursion(RULES, sight.up)
    stands = sum(exact.dealer(sight.up, sight.up == 1, 1, shoe))
    # After the peek, the hole card is known not to make a natural, which leaves more tens to draw.
    busts = [chance * exact.survives_peek(rest) for card, chance, rest in draws(shoe) if total(plus(hand, card)) > 21]
    figures = {"bust": sum(busts) / exact.survives_peek(shoe), "dealer_busts": 1 - stands, "dealer_stands": stands}
    if total(hand) == 11:
        figures |= {"by_hit": exact.hit(hand, shoe), "by_double": exact.double(hand, shoe)}
    return figures


@each_lesson
def test_every_chance_and_average_quoted_is_true(lesson):
    for step, _ in decisions(lesson):
        written = SCRIPTS[lesson.key].steps[step]
        for move, said in sayings(lesson, step).items():
            parts = re.split(r"\{(\w+)\}", (written.mistakes[move] if move else written.prompt).english)
            pattern = "".join("(.+?)" if index % 2 else re.escape(part) for index, part in enumerate(parts))
            for name, quoted in zip(parts[1::2], re.fullmatch(pattern, said).groups(), strict=True):
                if quoted.endswith("%") or name.startswith("by_"):
                    assert int(quoted.rstrip("%")) == round(100 * brute_force(position(lesson, step))[name]), said


@each_lesson
def test_no_figure_but_a_rules_is_written_into_a_sentence(lesson):
    script = SCRIPTS[lesson.key]
    steps = [text for step in script.steps for text in (step.prompt, *step.mistakes.values())]
    assert set(re.findall(r"\d+%?", " ".join(map(str, [*steps, script.moral, script.reminder])))) <= RULE_NUMBERS


@pytest.mark.parametrize(
    ("key", "step", "said"),
    [("values", 1, "Your {0} and {1} make"), ("hit", 2, "The {3} counts 10"), ("soft", 0, "your {0} and {1} make")],
)
def test_a_card_that_is_spelt_out_is_the_one_dealt(key, step, said):
    ranks = [card.rank.lower() for card in position(BY_KEY[key], step).hand.cards]
    assert said.format(*ranks) in lesson_view(BY_KEY[key], step, None).speech


@each_lesson
def test_each_article_suits_the_up_card(lesson):
    said = " ".join(text for step, _ in decisions(lesson) for text in sayings(lesson, step).values())
    assert not re.search(r"\ba (8|1)\b|\ban [^8\D]", said)


@pytest.mark.parametrize(
    ("key", "mine", "dealers", "net", "said"),
    [
        ("values", [19], 18, 10, "has 18. Your 19 is closer"),
        ("hit", [20], 17, 10, "never stand"),
        ("bust", [17], 17, 0, "has 17 too"),
        ("dealer", [14], 24, 10, "dealer’s 16 was beating your 14"),
        ("up-card", [22], 19, -10, "lost to 19 too"),
        ("soft", [20], 18, 10, "lost to the dealer’s 18"),
        ("blackjack", [21], 19, 15, "your 10 won 15. Some casinos pay only 6 to 5, which would be 12."),
        ("double", [20], 18, 20, "One card made 20, and the doubled bet won 20."),
        ("split", [18, 20], 17, 30, "two winners"),
        ("insurance", [19], 18, 10, "Refuse it"),
    ],
)
def test_each_hand_ends_as_its_moral_says(key, mine, dealers, net, said):
    sight, lesson = ending(key), BY_KEY[key]
    assert ([hand.total for hand in sight.hands], sight.dealer.total, sight.net.tenths) == (mine, dealers, 10 * net)
    assert said in lesson_view(lesson, len(lesson.moves), None).speech


@pytest.mark.parametrize("key", ["up-card", "soft"])
def test_standing_would_have_lost_to_the_total_named(key):
    stood = stacked_hand(RULES, BY_KEY[key].cards, [Move.DEAL, Move.STAND])
    assert stood.net.tenths < 0 and stood.dealer.total == ending(key).dealer.total


def test_the_split_turns_a_loser_into_a_winner():
    values = options(position(BY_KEY["split"], 0)).values
    assert values[Move.SPLIT] > 0 > values[Move.HIT]


@pytest.mark.parametrize(
    ("kind", "numbers", "ups", "moves"),
    [
        ("hard", range(4, 12), UP_CARDS, "hit double"),
        ("hard", range(17, 21), UP_CARDS, "stand"),
        ("hard", range(13, 21), range(2, 7), "stand"),
        ("hard", range(12, 17), (7, 8, 9, 10, 1), "hit"),
        ("soft", range(12, 18), UP_CARDS, "hit double"),
        ("hard", (10, 11), range(2, 10), "double"),
        ("pair", (1, 8), UP_CARDS, "split"),
        ("pair", (5, 10), UP_CARDS, "hit stand double"),
    ],
)
def test_each_rule_of_thumb_holds_in_every_cell_that_it_covers(kind, numbers, ups, moves):
    plays = {basic_move(RULES, Cell(Row(kind, number), up), HAND_MOVES) for number in numbers for up in ups}
    assert plays <= set(moves.split())


def test_the_end_names_a_hand_that_casino_surrenders():
    assert basic_move(CASINO, Cell(Row("hard", 16), 10), HAND_MOVES) is Move.SURRENDER


def test_it_all_reads_in_five_minutes():
    said = [lesson_view(lesson, step, None).speech for lesson in LESSONS for step in range(len(lesson.moves) + 1)]
    words_a_minute = 180
    assert len(" ".join(said).split()) < 5 * words_a_minute
