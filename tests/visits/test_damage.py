"""Nobody can replay a log of visits, so nothing may overwrite one that is damaged, or a backup of one that is lost."""

import pytest

from tests.visitor import Visitor, on_both_databases
from tests.visits.helpers import exported, log
from webapp.store import backups
from webapp.store.errors import BadBackup

DAMAGE = "UPDATE courses SET data = :data WHERE kind = 'visits'"
HALF = b'{"visits":[["2024-03-01","Downt\xff'


@on_both_databases
def test_a_damaged_log_is_kept_until_it_is_set_aside(new_app):
    visitor = log(Visitor(new_app(), is_bilingual=True))
    entry = visitor.form("#add", date="2024-03-02", hours=1, result="+5")
    assert "can be read" in visitor.fetch("/visits/set-aside", entry[1]).alert
    visitor.sql(DAMAGE, data=HALF)
    assert "was not saved" in visitor.fetch(*entry).alert
    for path in "/visits/1", "/visits/import", "/visits.csv", "/visits":
        assert visitor.open(path).status == 409 and "is damaged" in visitor.alert
    assert exported(visitor, "text") == [(r'{"visits":[["2024-03-01","Downt\xff',)]
    assert visitor.fetch("/stats").status == 200 and visitor.fetch("/visits/set-aside", {"token": "old"}).status == 409

    assert "is set aside" in visitor.submit("#set-aside").text()
    assert exported(log(visitor, "+7"), "result_cents") == [(700,)]
    assert [bytes(row.data) for row in visitor.sql("SELECT data FROM set_aside")] == [HALF]
    assert visitor.open("/data/delete").submit("button.danger").sql("SELECT * FROM set_aside") == []


@on_both_databases
def test_a_backup_outlives_the_loss_of_its_visits_but_not_their_deletion(new_app, database_url, tmp_path):
    visitor, older, newer = log(Visitor(new_app())), tmp_path / "older", tmp_path / "newer"

    def assert_kept(file):
        with pytest.raises(BadBackup, match="progress that the database lacks"):
            backups.back_up(database_url, file)

    backups.back_up(database_url, older)
    log(visitor, "+200")
    backups.back_up(database_url, newer)
    visitor.target.session_interface.database.close()
    backups.restore(database_url, older)
    visitor = log(log(visitor.on(new_app()), "+300"), "+400")
    assert_kept(newer)

    visitor.open("/visits/1").submit("[value=delete]")
    backups.back_up(database_url, older)
    visitor.sql(DAMAGE, data=HALF)
    assert_kept(older)
    log(visitor.open("/visits").submit("#set-aside"))
    assert_kept(older)

    visitor.open("/data/delete").submit("button.danger")
    backups.back_up(database_url, older)
