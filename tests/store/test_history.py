from tests.visitor import on_both_databases
from webapp.cli import main
from webapp.store import history

pytestmark = on_both_databases


def played(sit, rounds):
    visitor = sit("casino")
    visitor.validate = False
    return visitor.play_rounds(rounds)


def test_statistics_are_rebuilt_from_the_history(sit, database_url):
    visitor = played(sit, 25)
    page = visitor.open("/stats").text()
    visitor.sql("DELETE FROM totals")
    visitor.sql("UPDATE habits SET times = 99")
    assert main(["rebuild-stats", "--database", database_url]) == 0
    assert visitor.open("/stats").text() == page


def test_damaged_totals_repair_themselves_and_a_damaged_round_hides_no_others(sit):
    visitor = played(sit, 3)
    visitor.sql("UPDATE totals SET data = :junk", junk=b"junk")
    assert "4 rounds" in visitor.play_rounds(1).open("/stats").text()
    visitor.sql("UPDATE rounds SET data = :junk WHERE number = 2", junk=b"junk")
    assert "Round 3" in visitor.open("/history").text() and "Round 2 cannot be read" in visitor.text()
    assert [row["outcome"] == "unreadable" for row in visitor.rows()] == [False, True, False, False]
    assert b'"number":2,"unreadable":true' in visitor.fetch("/export.jsonl").body


def test_a_move_goes_through_while_an_export_is_half_read(sit, monkeypatch):
    monkeypatch.setattr(history, "BATCH", 2)
    visitor = played(sit, 5)
    rounds = history.all_rounds(visitor.target.session_interface.database, 1)
    assert next(rounds)[0] == 1
    visitor.play_rounds(1)
    assert [number for number, _ in rounds] == [2, 3, 4, 5]
    with visitor.client.get("/history.csv") as reply:
        assert "Content-Length" not in reply.headers
