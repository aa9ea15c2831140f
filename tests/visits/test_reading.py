"""Spreadsheets as people save them."""

from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from webapp.features.visits.importing import columns
from webapp.features.visits.importing.rows import read_rows
from webapp.features.visits.importing.sheet import read_sheet
from webapp.features.visits.model import Log, Visit
from webapp.forms.fields import BadInput

TODAY = date(2026, 6, 1)
PLAIN = "Date,Game,Hours,Result,Note\n2024-03-01,Café Royal,3.5,-1200.50,Très dur\n2024-03-13,Aria,2,80,\n"
VISITS = [
    Visit(date(2024, 3, 1), "Café Royal", 3.5, -120050, "Très dur"),
    Visit(date(2024, 3, 13), "Aria", 2, 8000),
]


def read(text, encoding="utf-8", **answers):
    sheet = read_sheet(text.encode(encoding), TODAY)
    columns.check(sheet.roles)
    return read_rows(sheet, sheet.roles, answers, TODAY)


def column(heading, *cells, **answers):
    rows = ({"Date": "2024-03-01", "Result": "5", heading: cell} for cell in cells)
    headings = {"Date": "", "Result": "", heading: ""}
    return read("\n".join(["\t".join(headings), *("\t".join(row.values()) for row in rows)]), **answers)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac-roman"])
def test_encodings(encoding):
    assert read(PLAIN, encoding).visits == VISITS


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace("\n", "\r"),
        "sep=;\nDatum;Spielbank;Dauer;Ergebnis (€);Notiz\n01.03.2024;Café Royal;3,5;-1.200,50 €;Très dur\n"
        "13.03.2024;Aria;2;80,- €;\nSumme;;5,5;-1.120,50;\n",
        'My log,,\n,,\nNotes,W/L,Time played,Casino,Day,Date\nTrès dur,"($1,200.50)",3:30,Café Royal,Fri,3/1/24\n\n'
        ",$80.00 ,2:00,Aria,Wed,3/13/24\n,-1120.5,5:30,,,\n",
        "Date\tCasino\tGame\tMinutes\tBuy-in\tCash out\tComment\n"
        "1 March 2024\tCafé\tRoyal\t210\t1 500\t299.5\tTrès dur\n"
        "Mar 13, 2024\tAria\t\t120\t100\t180\n",
        "Session date,Venue,Hours,Minutes,Buy-in amount,Cash-out amount,Net,Note\n"
        "2024-03-01,Café Royal,3,30,n/a,,-1200.5,Très dur\n2024-03-13,Aria,2,120,20,100,,\n,,0,0,,,$0.00,\n",
        "date|where|start|end|result|amount|note\n45352|Café Royal|10:30 pm|2 am|Loss|1200.5|Très dur\n"
        "20240313|Aria|18:00|20:00|Win|80|\n",
        "Date,Game,Hrs,Won,Lost,Note\n01-Mar-24,Café Royal,3h 30m,,1200.50-,Très dur\nDate,Game,Hrs,Won,Lost,Note\n"
        "13. März 2024,Aria,2 hours,80,,\n",
    ],
)
def test_layouts(text):
    reading = read(text)
    assert (reading.visits, reading.problems) == (VISITS, [])


def test_an_ambiguous_date_order_is_asked_once():
    cells = "2024-03-13", "05/05/2024", "01/02/2024", "03/04/2024"
    waiting = column("Date", *cells)
    assert waiting.is_waiting and not waiting.visits
    assert waiting.date_order[:3] == (4, "01/02/2024", {"dmy": date(2024, 2, 1), "mdy": date(2024, 1, 2)})
    assert [visit.day.month for visit in column("Date", *cells, date_order="dmy").visits] == [3, 5, 2, 4]
    assert column("Date", "13/02/2024", "02/13/2024", "01/02/2024").is_waiting
    assert set(column("Date", "13/02/24").date_order.options) == {"dmy", "ymd"}


def test_an_ambiguous_amount_is_asked_unless_the_file_shows_it_to_be_thousands():
    assert column("Result", "1,200", "-300").decimal_mark.options == {"point": 1200, "comma": Decimal("1.2")}
    assert column("Result", "1,200", decimal_mark="comma").visits[0].cents == 120
    assert column("Result", "1,200", "12.50").visits[0].cents == 120000
    assert column("Result", "1.200", "12.50").is_waiting


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("31/02/2024,A,1,5,", "Date: enter a date with its day, month and year, not “31/02/2024”"),
        ("March 2024,A,1,5,", "day, month and year"),
        ("2031-01-01,A,1,5,", "in the future"),
        (",A,1,5,", "Date: this is blank"),
        ("2024-03-01,A,-1,5,", "Hours: enter up to 500 hours"),
        ("2024-03-01,A,1,#REF!,", "Result: enter an amount, not “#REF!”"),
        ("2024-03-01,A,1,1e99,", "too large"),
        ("2024-03-01,A,1,,", "Result: this is blank"),
        ("2024-03-01,A,1,1,200,", "more cells"),
        ('2024-03-01,A,1,5,"Good\n2024-03-02,A,1,5,', "not closed"),
    ],
)
def test_a_bad_row_is_named(row, cause):
    reading = read(f"{PLAIN}\n{row}\n")
    ((line, problem),) = reading.problems
    assert (reading.visits, line) == (VISITS, 5) and cause in problem


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"PK\x03\x04\x14\x00", "save it as CSV"),
        (b"\x89PNG\r\n\x1a\n" + bytes(99), "not a text file"),
        (b"Dear diary", "No table"),
        (b"Date,Result\n", "no visits"),
        (b"Date,Result\n" + b"2024-03-01,5\n" * 30_001, "30,000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused(data, cause):
    with pytest.raises(BadInput, match=cause):
        read_sheet(data, TODAY)


@settings(max_examples=60)
@given(st.lists(st.text("0129.,:-/()' ekh²½٣Mar", max_size=9), min_size=4, max_size=4))
def test_any_cells_give_a_visit_or_a_cause(cells):
    text = (
        "Date\tHours\tResult\tStart\tEnd\n" + "{}\t\t1\n2024-03-01\t{}\t1\n2024-03-01\t\t{}\n2024-03-01\t\t1\t1:00\t{}"
    )
    reading = read(text.format(*cells), date_order="dmy", decimal_mark="point")
    assert reading.is_waiting or len(reading.visits) + len(reading.problems) == 4


def test_each_visit_accounts_for_one_row_even_once_it_is_corrected():
    one, other = VISITS
    log = Log().importing([one, one, other])
    assert len(log.visits) == 3 and log.importing([other, one, one]) is log
    reworded = one._replace(note="Later")
    assert log.new_among([reworded, one]) == []
    assert log.new_among([reworded, one, one._replace(game="caféroyal")]) == [reworded]
    corrected = log.correcting(log.find(3), other._replace(cents=1), keeps_figures=True)
    assert corrected.new_among([other, one]) == []
    assert corrected.new_among([other, other._replace(cents=1)]) == [other]
