"""The import's pages, and the log's own CSV."""

import csv
import io

import pytest

from tests.visitor import Visitor
from tests.visits.helpers import exported, log, paste

FIELDS = "date", "game", "hours", "result_cents", "note", "hourly_mean", "hourly_sd"


def upload(visitor, data):
    return visitor.open("/visits/import").post("/visits/import", {"file": (io.BytesIO(data), "a")})


def test_a_preview_stores_nothing_and_importing_twice_adds_nothing(visitor):
    text = "Date,Result\n2024-03-01,5\n2024-03-01,5\nsoon,7\nTotal,17"
    findings = paste(visitor, text).text("#findings")
    assert "2 new visits" in findings and "Line 4. Date:" in findings and "Line 5 holds totals" in findings
    assert exported(visitor) == []
    add = visitor.form("#import")
    assert len(exported(visitor.post(*add).post(*add))) == 2
    assert "Nothing new to add 2 visits are in your log" in paste(visitor, text).text("#findings")
    log(visitor).open("/visits/import").submit("#undo")
    assert exported(visitor, "result_cents") == [(10000,)]


def test_questions_and_columns_are_answered_before_anything_is_added(visitor):
    assert "holds the result" in paste(visitor, "01/02/2024\tAria\t1.200").text("#needs")
    visitor.submit("#again", **{"column.1": "game", "column.2": "result"})
    assert not visitor.soup.select("#import")
    visitor.submit("#again", date_order="mdy", decimal_mark="comma")
    assert "1 Feb 2024" in visitor.submit("#import", date_order="dmy").text("#findings") and exported(visitor) == []
    assert exported(visitor.submit("#import"), "date", "game", "result_cents") == [("2024-02-01", "Aria", 120000)]


def test_a_preview_outlasts_a_change_in_another_tab(visitor):
    add = paste(visitor, "Date,Hours,Result\n2024-03-01,4,100\n2024-03-02,4,100").form("#import")
    assert log(visitor).post(*add).status == 409 and "1 new visit" in visitor.text("#findings")
    assert len(exported(visitor.submit("#import"))) == 2


@pytest.mark.parametrize("separator", ["comma", "semicolon"])
def test_the_logs_own_csv_keeps_text_as_text_and_imports_exactly(visitor, separator):
    paste(visitor, "date,hours,result,hourly_mean,hourly_sd\n2024-01-02,1:20,1234.5,-1.25,400").submit("#import")
    names = ["=1+1", "<b>Total</b>", "'007", '@a;"b",\tc\x00', "Total"]
    for name in names:
        log(visitor, game=name, note=name, hours="")
    assert not visitor.soup.select("bdi *") and "<b>Total</b>" in visitor.text(".visits")
    data = visitor.fetch(f"/visits.csv?separator={separator}").body
    rows = csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter="," if separator == "comma" else ";")
    assert [row["note"] for row in rows] == ["", "'=1+1", "'<b>Total</b>", "''007", '\'@a;"b", c', "Total"]
    assert "Nothing new" in upload(visitor, data).text("#findings")
    other = upload(Visitor(visitor.target), data).submit("#import")
    assert exported(other, *FIELDS) == exported(visitor, *FIELDS)


def test_input_past_the_limits_is_refused_with_its_cause(visitor, monkeypatch):
    rows = "Date,Result,Note\n" + f"2024-03-01,5,{'x' * 900}\n" * 30
    assert "30 new visits" in paste(visitor, rows).text("#findings")
    assert "incomplete" in visitor.submit("#import", carried="eJw").alert
    monkeypatch.setattr("webapp.features.visits.storage.MOST_MEGABYTES", 0.01)
    assert "holds at most" in paste(visitor, rows).alert
    for limit in "_MOST_BYTES", "_MOST_BODY_BYTES":
        monkeypatch.setattr(f"webapp.features.visits.importing.views.{limit}", 1000)
        assert paste(visitor, rows).status == 413 and "limit of 5 MB" in visitor.alert
