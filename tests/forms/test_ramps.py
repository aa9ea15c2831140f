import pytest

from webapp.coach.text.ramps import ramp_in_a_line
from webapp.forms.fields import BadInput
from webapp.forms.inquiries import read_inquiry
from webapp.forms.ramps import as_text, read_ramp

WRITTEN = {
    "1:10 2:1000": ["0:10 2:1000", "0:10, +2: $1,000", " 2=1k; −3 : 10 ", "-5:10 1:10 2:1 000 9:1000", "0:10\n2:1000"],
    "1:10 2:20 3:100": [
        "TC 1 $10, TC 2 $20, TC 3 $100",
        "tc1=10,tc2=20,tc3+=100",
        "TC 0–1: $10 | TC 2: $20 | TC 3+: $100",
        "≤ +1\t$10\r\n+2\t$20\r\n≥3\t$100\r\n",
        "My ramp\n\nTrue count,Bet\n1,10\n2,20\n3,100",
        "1 10\n2 20\n3 100",
        "1 10, 2 20, 3 100",
        "1 or below R$10; 2 R$20; 3 and up R$100",
        "<2 -> 10€, 2 -> 20€, >2 -> 100€",
        "+1 - $10 +2 - $20 +3 - $100",
        "$10 at TC 1, $20 at TC 2, $100 at TC 3 or more.",
        "up to 1: 10, up to 2: 20, up to 9: 100",
        "-5 to 1 bet 10 units, 2 bet 20 units, 3-8 bet 100 units",
        "TC: 1 = 10, TC: 2 = 20, TC: 3 = 100",
        "1-10, 2-20, 3-100",
    ],
    "-1:0 0:25 4:200": ["below 0: sit out, 0-3: 25, 4+: 200", "-1 0\n0 25\n4 200"],
    "3:10 4:2x100": [
        "0:10 4:2x100",
        "0:10, 4: 2 × $100",
        "TC 0 $10, TC 4+ 2 hands of 100",
        "0\t10\n4\tTwo spots at $100 each",
        "0:10 4:100x2",
        "0:10; 4: $100 on 2 hands",
        "10 at 0, 2*100 at 4",
    ],
    "0:3x25": ["3x25", "three hands of $25"],
    "1:50 2:2x50 3:1x50": ["0:50 2:2x50 3:1 hand of 50"],
    "0:25": ["25", "$25", "25 chips", "0:25", "HK$ 25"],
    "0:2500": ["2,500", "2.5k"],
}


@pytest.mark.parametrize(("typed", "ramp"), [(typed, ramp) for ramp, ways in WRITTEN.items() for typed in ways])
def test_a_ramp_is_read_as_people_type_it(typed, ramp):
    assert as_text(read_ramp(typed)) == ramp


@pytest.mark.parametrize("ramp", ["1:10 2:1000", "-1:0 0:25 4:200", "0:5 1:10 3:0", "1:1x5 2:2x1000"])
def test_our_own_wording_of_a_ramp_is_read_back(ramp):
    assert as_text(read_ramp(ramp_in_a_line(read_ramp(ramp)))) == ramp


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1:12", "could be a spread"),
        ("1-12", "could be a spread"),
        ("25 100", "could be a spread"),
        ("25, 100", "could be a spread"),
        ("$10-$120", "“\\$10-\\$120” is not"),
        ("10 20 40 80", "is not"),
        ("1, 2, 4, 8", "is not"),
        ("10\n20\n40\n80", "is not"),
        ("0:10 0:20", "two bets at 0"),
        ("0-3:10 2:20", "two bets at \\+2"),
        ("0:10 2:", "“2:” is not"),
        ("0:10 2:-5", "“2:-5” is not"),
        ("0:10 4:4x100", "hands at \\+4: enter a whole number from 1 to 3"),
        ("0:10 4:10x100", "from 1 to 3"),
        ("0:10 4:2x", "“4:2x” is not"),
        ("x:10", "“x:10” is not"),
        ("lots", "“lots” is not"),
        ("0:10 1.5:20", "“1.5:20” is not"),
        ("0:10 2:7.5", "enter whole chips"),
        ("0:0", "sits out at every count"),
        ("0:1 999:5", "from −127 to 127"),
        ("0:200000", "0 to 100,000"),
        ("0:1 " * 300, "too long"),
    ],
)
def test_a_bad_or_ambiguous_ramp_names_its_fault(typed, cause):
    with pytest.raises(BadInput, match=cause):
        read_ramp(typed)


@pytest.mark.parametrize("typed", ["TC 1 = 1 unit, TC 2 = 4 units", "1:1u 2:$100", "Count\tUnits\n1\t1\n2\t4"])
def test_a_unit_is_the_table_s_minimum(typed):
    assert as_text(read_inquiry({"bets": typed, "rules": "DD $25-$500"}).ramp) == "1:25 2:100"
