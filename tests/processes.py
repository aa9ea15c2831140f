"""Real servers and a real PostgreSQL cluster, all on loopback, all started and ended here."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.optional import optional

ROOT = Path(__file__).parent.parent
BLACKJACK = shutil.which("blackjack", path=Path(sys.executable).parent)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(**settings):
    clean = {name: value for name, value in os.environ.items() if not name.startswith("BLACKJACK_")}
    return clean | {f"BLACKJACK_{key}": str(value) for key, value in settings.items()}


class Server:
    """A command that prints its address first. As a context manager, it is killed on the way out."""

    def __init__(self, database=None, *flags, command=None, cwd=None, env=None, preexec_fn=None, **settings):
        flags = [*(["--database", database] if database else []), *flags]
        self.process = subprocess.Popen(
            command or [BLACKJACK, "--no-open", "--port", "0", *flags],
            env=environment(**{"RATELIMIT_ENABLED": False, **settings}) | (env or {}),
            cwd=cwd,
            preexec_fn=preexec_fn,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._address = None

    @property
    def address(self):
        if self._address is None:
            line = self.process.stdout.readline()
            assert "http://" in line, f"the server did not start: {line!r}"
            self._address = next(word for word in line.split() if word.startswith("http://")).rstrip("/")
        return self._address

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def wait_until(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError):
            if condition():
                return
        time.sleep(0.05)
    raise AssertionError(f"gave up waiting until {what}")


def daemon(name):
    """Debian keeps these off a user's PATH."""
    path = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    return path or pytest.skip(f"{name} is not installed")


def postgres_folder():
    """Where PostgreSQL's server programs are, or None. Debian keeps them off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True), shutil.which("initdb")]
    return next((Path(initdb).resolve().parent for initdb in found if initdb), None)


class Postgres:
    def __init__(self, folder, fsync):
        self.folder, self.port, self._fsync = folder, free_port(), fsync
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self.run("initdb", "-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync")

    def run(self, program, *arguments):
        command = [postgres_folder() / program, *arguments]
        subprocess.run(command, cwd=self.folder, user=self._user, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync={self._fsync}"
        self.run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def crash(self):
        self.run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")

    def url(self, name):
        return f"postgresql://test@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        name = f"test_{uuid.uuid4().hex}"
        self.sql(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def sql(self, statement):
        with optional("psycopg").connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    @contextmanager
    def paused(self):
        psutil = optional("psutil")
        postmaster = psutil.Process(int(Path(self.folder, "data/postmaster.pid").read_text().split()[0]))
        postmaster.send_signal(signal.SIGSTOP)
        family = [postmaster, *postmaster.children()]

        def send(number):
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.send_signal(number)

        try:
            send(signal.SIGSTOP)
            yield
        finally:
            send(signal.SIGCONT)

    @contextmanager
    def pooled(self, url):
        """The same database through PgBouncer, which gives successive transactions different backends."""
        port, settings = free_port(), Path(self.folder, "pgbouncer.ini")
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port} user=test\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\nserver_round_robin = 1\n"
        )
        settings.chmod(0o644)
        with subprocess.Popen([daemon("pgbouncer"), "--quiet", settings], user=self._user) as bouncer:
            try:
                wait_until(lambda: socket.create_connection(("127.0.0.1", port)).close() or True, "PgBouncer is up")
                yield url.replace(f":{self.port}/", f":{port}/")
            finally:
                bouncer.kill()


@contextmanager
def postgres_cluster(fsync=True):
    """Only a crash of the whole machine needs `fsync`."""
    with tempfile.TemporaryDirectory() as folder:
        cluster = Postgres(folder, fsync)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.crash()
