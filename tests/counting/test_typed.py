"""Tags and lists of indices are read as people write them, and written so that they read back."""

import pytest

from webapp.counting.index_lists import ILLUSTRIOUS_18, entries_of, written
from webapp.counting.systems import is_a_system, system_named
from webapp.forms.counts import check_indices, read_indices, read_running_count, read_system
from webapp.forms.fields import BadInput
from webapp.rules import CASINO, Rules, usual_rules

KO_TAGS = "1 1 1 1 1 1 0 0 -1 -1"


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Red 7", "red-7"),
        ("hi opt I", "hi-opt-1"),
        ("+1, +1, +1, +1, +1, 0, 0, 0, −1, −1", "hi-lo"),
        ("1,1,1,1,1,0,0,0,-1,-1 from 0", "hi-lo"),
        ("½ 1 1 1½ 1 ½ 0 −½ −1 −1", "halves"),
        (".5;1;1;1.5;1;1/2;0;-.5;-1;-1", "halves"),
        ("0,5 1 1 1,5 1 0,5 0 -0,5 -1 -1", "halves"),
        ("0,5,1,1,1,5,1,0,5,0,-0,5,-1,-1", "halves"),
        ("2,3,4,5,3,2,0,-1,-4,-2", "2 3 4 5 3 2 0 -1 -4 -2"),
        (KO_TAGS, "ko"),
        (f"{KO_TAGS} from 4 − 4 × decks", "ko"),
        (f"{KO_TAGS}, IRC: −20", f"{KO_TAGS} from -20"),
        (f"{KO_TAGS} (starting at -4 per deck)", f"{KO_TAGS} from -4*decks"),
        (f"{KO_TAGS} from 10 - 2 x decks", f"{KO_TAGS} from 10-2*decks"),
        ("1 1 1 1 1 ½ 0 0 -1 -1", "1 1 1 1 1 0.5 0 0 -1 -1"),
    ],
)
def test_a_system_is_read_by_name_or_by_tags(text, key):
    assert read_system(text, "System") == read_system(key, "System") == system_named(key)
    assert is_a_system(key)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("luck", "or give ten tags"),
        ("1 1 1 1 1 0 0 0 -1", "that is 9 tags"),
        (f"{KO_TAGS} -20", "follows “from”"),
        ("1 1 1 1 one 0 0 0 -1 -1", "not “one”"),
        ("1 1 1 1 1 0.3 0 0 -1 -1", "whole number or a half"),
        ("0 0 0 0 0 0 0 0 0 0", "some below"),
        ("-1 1 1 1 1 1 1 1 1 1", "in the order"),
        ("1 1 1 1 1 0 0 0 -1 -1 from 5", "balanced"),
        (f"{KO_TAGS} from -30 x decks", "starting count is"),
        (f"{KO_TAGS} from 90", "start and end"),
        (f"{KO_TAGS} from ½", "a half if a tag is"),
        (f"{KO_TAGS} from", "blank"),
    ],
)
def test_bad_tags_are_refused_with_their_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_system(text, "System")


@pytest.mark.parametrize(
    ("key", "starts"),
    [
        ("red-7", [-12, -4, -36]),
        ("halves", [0, 0, -24]),
        (f"{KO_TAGS} from -20", [-20, -20, -20]),
        ("1 1 1 1 1 0.5 0 0 -1 -1", [-10, -2, -34]),
        ("1 1 1 1 0 0 0 0 -1 -1", [20, 4, 0]),
    ],
)
def test_where_a_count_starts_with_six_decks_with_two_and_in_spanish_21(key, starts):
    assert [
        system_named(key).starting_count(each) for each in (CASINO, Rules(decks=2), usual_rules("spanish"))
    ] == starts


def test_a_running_count_is_a_half_only_in_a_system_that_has_halves():
    assert [read_running_count(text, "Count", system_named("halves")) for text in ("−1½", "2,5")] == [-1.5, 2.5]
    for key, text in ("halves", "1.25"), ("red-7", "1.5"):
        with pytest.raises(BadInput, match="whole number"):
            read_running_count(text, "Count", system_named(key))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (
            "16v10 0, 15 v T +4, ins 3, TT v 5 +5, 12v3: 2, 15v10 surrender 0",
            "16vT 0, 15vT 4, ins 3, TTv5 5, 12v3 2, 15vT surrender 0",
        ),
        ("1. Insurance: +3\r\n2. 10,10 vs. 6: split at +4\r\n3. 13 vs 2 (−1)", "ins 3, TTv6 4, 13v2 -1"),
        ("12v3 2,8,8vK surrender 1;A,8 v 6 D 1+ 11 v ace 1", "12v3 2, 88vT surrender 1, A8v6 1, 11vA 1"),
        ("13v2 hit -1, 12v4 hit at -1 or lower, A8v6 S 0-", "13v2 -1, 12v4 0, A8v6 stand below 1"),
        ("stand hard 16 against a 9 at 5 or higher, 9v2 >0 double", "16v9 5, 9v2 1"),
        ("16vT 0\nSurrender:\n14vT 3\n15v9 2\nins 3", "16vT 0, 14vT surrender 3, 15v9 surrender 2, ins 3"),
        ("tens v 5 5, pair of 4s v 5 double/split 6, 16vT 0, 16vT 0.", "TTv5 5, 44v5 double/split 6, 16vT 0"),
        (
            "12 v hard 4 hit from 3, doubled 16 v T rescue 0",
            "hard 12 v hard 4 hit from 3, doubled hard 16 v T rescue 0",
        ),
        ("The Illustrious 18", ILLUSTRIOUS_18),
        ("18", 18),
    ],
)
def test_indices_are_read_as_people_write_them(text, meant):
    assert read_indices(text, "Indices") == read_indices(str(meant), "Indices") == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("16v10 0, 15 v T, ins 3", "“15 v T” cannot be read"),
        ("ins 3, 16 v 10 - 4", "“16 v 10 - 4” cannot be read"),
        ("ins 3, 8,8 v B 1, 12v2 3", "“8,8 v B 1” cannot be read"),
        ("ins 3, 23v5 1", "“23v5 1” names no hand"),
        ("16v10 split 1", "“16v10 split 1” names a move"),
        ("12v2 3, ins 2.5", "“ins 2.5” must be a whole number"),
        ("12v2 3, ins 2,5", "“ins 2,5” must be a whole number"),
        ("16v10 5000", "“16v10 5000” must be a whole number"),
        ("15v10 4, 15vT 0", "“15vT 0” gives a second index"),
        (", ".join(f"{total}v{up} 1" for total in range(5, 20) for up in range(2, 10)), "“17v6 1” is one too many"),
    ],
)
def test_a_refusal_names_the_entry_at_fault(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_indices(text, "Indices")


@pytest.mark.parametrize(
    ("game", "key", "indices", "cause"),
    [
        ("blackjack", "zen", ILLUSTRIOUS_18, "Hi-Lo’s indices for ordinary blackjack"),
        ("spanish", "hi-lo", ILLUSTRIOUS_18, "Hi-Lo’s indices for ordinary blackjack"),
        ("double-exposure", "hi-lo", "16vT 0", "Name the dealer’s total"),
    ],
)
def test_a_list_is_refused_where_it_would_mean_something_else(game, key, indices, cause):
    with pytest.raises(BadInput, match=cause):
        check_indices(usual_rules(game), system_named(key), indices, "Indices")


def test_the_books_list_reads_back():
    assert len(entries := entries_of(ILLUSTRIOUS_18)) == 22 and entries_of(written(entries)) == entries
