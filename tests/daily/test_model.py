"""The daily challenge's hands over a year of dates, and a player's diary."""

import subprocess
import sys
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise, permutations, product
from random import Random

import pytest

from tests.daily.helpers import DAY, answers
from webapp.coach.text.prices import price
from webapp.coach.verdicts import advice, grade
from webapp.computed import chart
from webapp.counting.systems import SYSTEMS
from webapp.features.daily import tries
from webapp.features.daily.draw import NEARLY_SURRENDERED, pool, puzzles_of
from webapp.features.daily.puzzles import CLOSE_CALLS, NEAR_TIE, RULES, Level, Puzzle, rating
from webapp.features.daily.text import in_chips
from webapp.features.daily.tries import ONE_DAY, Diary, LocalTime, Refusal
from webapp.odds.cells import INSURANCE
from webapp.rules import Hand, Move, chips
from webapp.rules.cards import BY_CODE, CARDS
from webapp.rules.notation import write_cards

PINNED = """
8C AD v 8H stand
2D 5S 5C v 9H hit
4S 7D v 3C double
6D 6C v 5D split
5H KC v 8S hit
7C 7S v 2S split
2C 2D v 6C split
5C 4C v 5D double
TC AC v AH decline
6H TS v QC surrender
"""


def puzzle(text):
    *cards, _, up = text.split()
    return Puzzle(Hand(tuple(BY_CODE[card + "S"] for card in cards)), BY_CODE[up + "S"])


def noon(day, offset=0):
    return LocalTime(datetime(day.year, day.month, day.day, 12, tzinfo=UTC) - timedelta(minutes=offset), offset)


def standing(diary, day):
    """The hands answered in the try that the player is shown, the streak, and the best streak."""
    tried = diary.current(noon(day))
    return len(tried.moves) if tried else None, diary.streak(noon(day)), diary.best_streak


def played(diary, day, wrong=(), upto=10):
    """Begins that date's challenge if need be, and answers its hands up to a number."""
    diary = diary if diary.on(day) else tries.begin(diary, day, noon(day))
    for move in answers(day, wrong)[len(diary.on(day).moves) : upto]:
        diary = tries.answer(diary, diary.on(day), move)
    return diary


def refusal(action, *arguments):
    with pytest.raises(tries.Refused) as refused:
        action(*arguments)
    return refused.value.reason


@pytest.fixture(scope="module")
def dealt_year():
    return [puzzles_of(date(2028, 1, 1) + timedelta(days)) for days in range(366)]


@pytest.fixture(scope="module")
def year(dealt_year):
    """By the cards' values alone, so that like hands are analysed once."""

    def plain(dealt):
        *cards, up = (CARDS[card.points - 1] for card in (*dealt.hand.cards, dealt.up))
        return dealt._replace(hand=Hand((*sorted(cards[:2], key=lambda card: card.points), *cards[2:])), up=up)

    return [[plain(each) for each in day] for day in dealt_year]


def test_a_dates_ten_never_change():
    shown = [f"{write_cards(each.hand.cards)} v {each.up.code}" for each in puzzles_of(DAY)]
    assert [f"{cards} {move}" for cards, move in zip(shown, answers(), strict=True)] == PINNED.strip().splitlines()


def test_another_process_draws_the_same_ten(monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "12345")
    program = "from tests.daily.helpers import *; print(puzzles_of(DAY))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == str(puzzles_of(DAY))


def test_no_choice_hangs_on_the_last_digits_of_a_value():
    leads = [rating(each).lead for cells in pool().values() for puzzles in cells.values() for each in puzzles]
    assert min(abs(lead - limit) for lead in leads for limit in (NEAR_TIE, *CLOSE_CALLS)) > 1e-9
    for cell in chart(RULES).cells.values():
        best, second, *_ = sorted(cell.values.values(), reverse=True)
        assert best - second > 1e-9 < abs(best - cell.values[Move.SURRENDER] - NEARLY_SURRENDERED)


def test_the_chart_the_coach_and_the_very_cards_agree_by_a_clear_margin(year):
    for each in {each for day in year for each in day}:
        advised = advice(each.sight, SYSTEMS["hi-lo"])
        by_the_chart = Move.DECLINE if each.is_insurance else chart(RULES).cells[each.cell].among(advised.values)
        best, second, *_ = sorted(advised.values.values(), reverse=True)
        assert advised.move is by_the_chart and advised.values[by_the_chart] == best, each
        assert best - second >= 0.01, each


def test_each_day_runs_from_easy_to_hard_and_repeats_nothing(year):
    for day in year:
        ratings = [rating(each) for each in day]
        assert all(first.difficulty <= second.difficulty for first, second in pairwise(ratings))
        assert [each.level for each in ratings] == [Level.EASY] * 3 + [Level.MEDIUM] * 4 + [Level.HARD] * 3
        assert len({each.cell for each in day}) == 10


def test_no_card_is_shown_twice_in_a_hand(dealt_year):
    assert all(len({*each.hand.cards, each.up}) == len(each.hand.cards) + 1 for day in dealt_year for each in day)


def test_each_day_is_varied_and_so_is_the_year(year):
    days_with = Counter()
    for day in year:
        moves = {advice(each.sight, None).move for each in day}
        assert {"hard", "soft", "pair"} <= {each.cell.row.kind for each in day} and Move.DOUBLE in moves
        days_with.update(moves)
    assert 120 < days_with[Move.SURRENDER] < 240 and 120 < days_with[Move.DECLINE] < 240
    assert days_with[Move.SPLIT] > 240
    assert len({each.cell for day in year for each in day}) > 240
    assert len({frozenset(each.cell for each in day) for day in year}) == len(year)
    assert any(each.cell == INSURANCE and each.hand.is_21 for day in year for each in day)


@pytest.mark.parametrize(
    ("hand", "level"),
    [
        ("T 7 v 6", Level.EASY),
        ("6 5 v 6", Level.EASY),
        ("8 8 v 6", Level.EASY),
        ("T 6 v 7", Level.MEDIUM),
        ("A 7 v 9", Level.HARD),
        ("T 2 v 3", Level.HARD),
        ("9 9 v 9", Level.HARD),
    ],
)
def test_difficulty_matches_what_players_find(hand, level):
    assert rating(puzzle(hand)).level is level


@pytest.mark.parametrize("hand", ["T 2 v 4", "T 5 v T", "A 2 v 5", "4 5 7 v T"])
def test_a_near_tie_or_an_exception_to_the_chart_is_not_fair(hand):
    assert not rating(puzzle(hand)).is_fair


def test_each_cost_is_the_coachs_price():
    for day in (DAY + days * ONE_DAY for days in range(20)):
        tried = played(Diary(), day, wrong=range(1, 11)).on(day)
        for each, move, cost in zip(tried.puzzles, tried.moves, tried.costs, strict=True):
            assert f"costs {in_chips(cost)} on" in price(grade(each.sight, move), RULES)


def test_nothing_is_marked_before_the_last_answer():
    diary = played(Diary(), DAY, wrong={1}, upto=9)
    assert (diary.on(DAY).costs, standing(diary, DAY)) == ((), (9, 0, 0))
    diary = played(diary, DAY)
    assert diary.on(DAY).marks == [False] + [True] * 9 and diary.on(DAY).lost >= chips(1)
    assert standing(diary, DAY) == (10, 1, 1)


def test_a_streak_lasts_through_the_next_day_and_no_longer():
    diary = played(played(Diary(), DAY), DAY + ONE_DAY, wrong=range(1, 11))
    assert standing(diary, DAY + 2 * ONE_DAY) == (None, 2, 2)
    assert standing(diary, DAY + 3 * ONE_DAY) == (None, 0, 2)
    assert standing(played(diary, DAY + 3 * ONE_DAY), DAY + 3 * ONE_DAY) == (10, 1, 2)


def test_a_try_that_midnight_interrupts_holds_the_streak_for_a_day():
    diary, today = played(played(Diary(), DAY - ONE_DAY), DAY, upto=4), DAY + ONE_DAY
    assert standing(diary, today) == (4, 1, 1)
    assert refusal(tries.begin, diary, today, noon(today)) is Refusal.EARLIER_UNFINISHED
    assert standing(played(diary, DAY), today) == (None, 2, 2)
    assert standing(diary, today + ONE_DAY) == (None, 0, 1)
    assert refusal(tries.awaiting, diary, DAY, 5, noon(today + ONE_DAY)) is Refusal.LAPSED


def test_a_server_whose_clock_lags_carries_on_with_the_same_try():
    diary = played(Diary(), DAY, upto=1)
    assert tries.awaiting(diary, DAY, 2, noon(DAY - ONE_DAY)) == diary.on(DAY)


def test_the_diary_is_bounded_and_the_streak_is_not():
    diary = Diary()
    for days in range(20):
        diary = played(diary, DAY + days * ONE_DAY)
    assert (len(diary.tries), diary.streak(noon(DAY + 19 * ONE_DAY)), diary.best_streak) == (14, 20, 20)


def visit(diary, now):
    """Plays whichever challenge the page offers. The date that was played, and the diary."""
    day = diary.early_day(now) or diary.today(now)
    diary = tries.begin(diary, day, now)
    for move in answers():
        diary = tries.answer(diary, diary.on(day), move)
    return day, diary


@pytest.fixture
def one_puzzle(monkeypatch):
    same = puzzles_of(DAY)
    monkeypatch.setattr(tries, "puzzles_of", lambda day: same)
    monkeypatch.setattr(tries, "_cost", lambda puzzle, move: chips(0))
    monkeypatch.setattr("tests.daily.test_model.answers", lambda: [Move.STAND] * 10)


@pytest.mark.parametrize("script_from", [0, 4, 8], ids=["script", "script-later", "no-script"])
def test_playing_once_in_each_of_ones_own_days_never_loses_the_streak(one_puzzle, script_from):
    random = Random(1)
    for offset in [*range(-12 * 60, 14 * 60 + 1, 45)] * 4:
        diary = Diary()
        for days in range(8):
            own_day, has_script = DAY + days * ONE_DAY, days >= script_from
            minutes = random.choice([-720, 719, random.randrange(-720, 720)])
            now = LocalTime(noon(own_day, offset).utc + timedelta(minutes=minutes), offset if has_script else None)
            # On the first day with script, the player may turn out to have played their own date the evening before.
            if not (days == script_from and diary.on(own_day)):
                day, diary = visit(diary, now)
                assert day == own_day or not has_script
            assert diary.streak(now) == len(diary.tries)


def test_a_night_on_which_the_clocks_go_back_keeps_the_streak_without_script(one_puzzle):
    first = LocalTime(datetime(2027, 11, 6, 7, 5, tzinfo=UTC))
    last = LocalTime(first.utc + timedelta(hours=48, minutes=50))
    assert visit(visit(Diary(), first)[1], last)[1].streak(last) == 2


def test_without_script_a_long_gap_ends_the_streak_and_nobody_gets_two_days_ahead(one_puzzle):
    now = LocalTime(noon(DAY).utc)
    _, diary = visit(Diary(), now)
    assert diary.streak(LocalTime(now.utc + timedelta(hours=49))) == 0
    _, diary = visit(diary, now)
    assert refusal(tries.begin, diary, DAY + 2 * ONE_DAY, now) is Refusal.NOT_TODAYS


def test_a_change_of_zone_gives_no_second_try_and_loses_no_streak(one_puzzle):
    zones = range(-12 * 60, 14 * 60 + 1, 120)
    for (old, new), hours in product(permutations(zones, 2), range(0, 49, 4)):
        _, diary = visit(Diary(), noon(DAY, old))
        now = LocalTime(noon(DAY, old).utc + timedelta(hours=hours), new)
        assert diary.streak(now) == 1 and diary.today(now) >= DAY
        assert refusal(tries.begin, diary, DAY, now) is Refusal.ALREADY_FINISHED
        assert diary.today(now) == DAY or visit(diary, now)[1].streak(now) == 2


def test_a_clock_that_was_years_ahead_does_not_close_the_challenge(one_puzzle):
    _, diary = visit(Diary(), noon(DAY + 3650 * ONE_DAY))
    assert visit(diary, noon(DAY))[0] == DAY
