import compileall
import gc
import os
import secrets
import shutil
from pathlib import Path
from random import Random

import pytest
from cachetools import LRUCache
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

from tests.browser.fixtures import browser, open_tab, script  # noqa: F401
from tests.optional import optional
from tests.processes import ROOT, postgres_cluster, postgres_folder
from tests.shared_results import results_need_no_worker, shared_results  # noqa: F401
from tests.visitor import Visitor
from webapp import create_app
from webapp.computed import simulation
from webapp.store.formats import PLAYER, Format
from webapp.store.sessions import DecodedPlayers
from webapp.web import simulating
from webapp.workers.pool import Job

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# A parsed page is thousands of objects, which at the usual threshold the collector scans again and again.
gc.set_threshold(50_000)


def pytest_sessionstart():
    """Where Python may not write bytecode by itself, every server that a test starts would compile the app again."""
    compileall.compile_dir(ROOT / "webapp", quiet=2)


def pytest_sessionfinish(session):
    """CI installs everything, so there a skipped test is a failure."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("FAIL_ON_SKIP") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def no_settings_from_the_environment(monkeypatch):
    for name in [name for name in os.environ if name.startswith("BLACKJACK_")]:
        monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def the_same_luck_on_every_run(request, monkeypatch):
    """A shuffle's seed, which has 32 bytes, and a drill's questions follow from the test's name."""
    luck, token_hex = Random(request.node.name), secrets.token_hex
    monkeypatch.setattr(
        secrets, "token_hex", lambda size=32: luck.randbytes(32).hex() if size == 32 else token_hex(size)
    )
    monkeypatch.setattr("webapp.features.drills.views.Random", lambda: Random(luck.random()))


@pytest.fixture(autouse=True)
def every_player_is_stored_whole(monkeypatch):
    """The app reuses the player that it has just stored, which would hide a field that a codec drops."""
    keep = DecodedPlayers.keep

    def checked(self, row, player):
        assert PLAYER.decode(row.data) == player
        keep(self, row, player)

    monkeypatch.setattr(DecodedPlayers, "keep", checked)


@pytest.fixture(autouse=True)
def every_record_is_stored_whole(monkeypatch):
    encode = Format.encode

    def checked(self, value):
        data = encode(self, value)
        assert self.decode(data) == value
        return data

    monkeypatch.setattr(Format, "encode", checked)


@pytest.fixture(scope="session")
def postgres():
    optional("psycopg")
    if postgres_folder() is None:
        pytest.skip("PostgreSQL's server programs (initdb, pg_ctl) are not installed")
    with postgres_cluster(fsync=False) as cluster:
        yield cluster


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'test.db'}"


@pytest.fixture
def database_url(request, sqlite_url):
    """SQLite, unless the test is marked with `on_both_databases`."""
    on_postgres = getattr(request, "param", "sqlite") == "postgres"
    return request.getfixturevalue("postgres").new_database() if on_postgres else sqlite_url


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying a migrated file costs far less than migrating."""
    file = tmp_path_factory.mktemp("empty") / "empty.db"
    create_app({"DATABASE_URL": f"sqlite:///{file}"})
    return file


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Without this, each test's app would compile every template again."""
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def new_app(database_url, empty_database, compiled_templates):
    """Makes apps on this test's database. A second one is a restart, or another server."""
    apps = []

    def make(cards="", **config):
        defaults = {"DATABASE_URL": database_url, "STACKED_CARDS": cards, "RATELIMIT_ENABLED": False}
        if database_url.startswith("sqlite") and not (file := Path(database_url.removeprefix("sqlite:///"))).exists():
            shutil.copy(empty_database, file)
        apps.append(create_app(defaults | config))
        apps[-1].jinja_env.bytecode_cache = compiled_templates
        return apps[-1]

    yield make
    for app in apps:
        app.session_interface.database.close()


@pytest.fixture
def visitor(new_app):
    return Visitor(new_app())


@pytest.fixture
def sit(new_app):
    """A new visitor at a table whose decks start with `cards`."""

    def make(table, cards="", rules=None, **config):
        visitor = Visitor(new_app(cards, **config))
        if rules:
            visitor.open("/rules").submit("[name=decks]", **rules)
        return visitor.open(f"/play/{table}")

    return make


class SteppedPool:
    """It runs jobs in this process: at once, or while `is_held` only when a test says so."""

    def __init__(self):
        self.waiting, self.kinds, self.is_held = [], [], False

    def submit(self, kind, function, *arguments):
        self.kinds.append(kind)
        self.waiting.append(job := Job(lambda: function(*arguments), 30))
        if not self.is_held:
            self.step()
        return job

    def step(self):
        job = self.waiting.pop(0)
        job.set_result(job.call())


@pytest.fixture
def pool(monkeypatch):
    """For simulations."""
    stepped = SteppedPool()
    monkeypatch.setattr(simulating, "POOL", stepped)
    monkeypatch.setattr(simulating, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(simulation, "results", LRUCache(64))
    yield stepped
    for job in stepped.waiting:
        job.cancel()
