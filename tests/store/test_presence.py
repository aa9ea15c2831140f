"""The connection that a server keeps: its lock, and its care of SQLite's log."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.cli.test_backups import rounds_in
from tests.processes import wait_until
from tests.store.releases import FIXTURES
from tests.visitor import Visitor, on_both_databases
from webapp.store import backups, presence
from webapp.store.errors import InUse

FORKING_SERVER = """
import os, sys, webapp
app = webapp.create_app({"DATABASE_URL": sys.argv[1]})
if not os.fork():
    sys.exit(app.test_client().get("/play/classic").status_code != 200)
print(os.wait()[1], flush=True)
sys.stdin.read()
"""


@pytest.fixture(autouse=True)
def quick_heartbeat(monkeypatch):
    monkeypatch.setattr(presence, "HEARTBEAT_SECONDS", 0.01)


def test_the_main_file_catches_up_while_the_server_runs(sit, tmp_path):
    """A crash, or a closed console on Windows, gives no time to empty the log."""
    sit("classic").play_rounds(3)
    wait_until(lambda: len(rounds_in(shutil.copy(tmp_path / "test.db", tmp_path / "copy"))) == 3, "the file is whole")


def test_the_lock_is_taken_again_after_a_lost_connection(postgres, new_app):
    visitor = Visitor(new_app(DATABASE_URL=postgres.new_database()))
    holders = (
        "SELECT pid FROM pg_locks JOIN pg_database ON oid = database"
        " WHERE locktype = 'advisory' AND datname = current_database()"
    )
    ((first,),) = visitor.sql(holders)
    postgres.sql(f"SELECT pg_terminate_backend({first}, 30000)")
    wait_until(lambda: visitor.sql(holders) not in ([], [(first,)]), "another connection holds the lock")


@pytest.mark.skipif(os.name != "posix", reason="forks")
@on_both_databases
def test_a_server_that_forks_its_workers_keeps_the_lock(database_url, tmp_path):
    command = [sys.executable, "-c", FORKING_SERVER, database_url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout.readline() == "0\n"
        with pytest.raises(InUse):
            backups.restore(database_url, shutil.copy(FIXTURES / "1.1.0.db", tmp_path / "backup"))
