import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.optional import optional
from tests.processes import ROOT, environment, wait_until
from tests.workers.jobs import dies_unless, held_until
from webapp.workers.pool import Pool
from webapp.workers.process import Interrupted, WorkerLost

on_posix = pytest.mark.skipif(os.name != "posix", reason="it needs Unix's processes and signals")


@pytest.fixture
def pool():
    pool = Pool(1)
    yield pool
    pool.join()


def test_jobs_share_one_other_process_and_bring_back_their_errors(pool):
    first = pool.submit("a", os.getpid).result()
    with pytest.raises(ZeroDivisionError):
        pool.submit("a", divmod, 1, 0).result()
    assert pool.submit("a", os.getpid).result() == first != os.getpid()
    if os.name == "posix":
        assert pool.submit("a", os.nice, 0).result() == min(os.nice(0) + 5, 19)


def test_kinds_take_turns_and_a_job_that_nobody_wants_is_dropped(pool, tmp_path):
    pool.submit("gate", held_until, tmp_path / "gate")
    jobs, done = {name: pool.submit(name[0], str, name) for name in ["a1", "a2", "a3", "b1", "b2", "b3"]}, []
    for job in jobs.values():
        job.wanted_until = float("inf")
        job.add_done_callback(lambda job: done.append("dropped" if job.cancelled() else job.result()))
    jobs["b2"].wanted_until = float("-inf")
    (tmp_path / "gate").touch()
    wait_until(lambda: len(done) == 6, "the jobs end")
    assert done == ["a1", "b1", "a2", "dropped", "a3", "b3"]


def test_a_killed_worker_costs_a_retry_but_not_for_ever(pool, tmp_path):
    with pytest.raises(WorkerLost, match="status 9"):
        pool.submit("a", os._exit, 9).result()
    assert pool.submit("a", dies_unless, tmp_path / "died").result() == "second time"


def test_closing_ends_every_job(pool, tmp_path):
    running = pool.submit("a", held_until, tmp_path / "never", tmp_path / "started")
    queued = pool.submit("a", str)
    wait_until((tmp_path / "started").exists, "the job starts")
    pool.close()
    assert isinstance(running.exception(), Interrupted) and queued.cancelled() and pool.submit("a", str).cancelled()


@contextmanager
def script(folder, source):
    """It has no guard for `__main__`, and a process group of its own, as in a terminal."""
    (folder / "script.py").write_text(source)
    with subprocess.Popen(
        [sys.executable, "script.py"],
        cwd=folder,
        env=environment() | {"PYTHONPATH": str(ROOT)},
        start_new_session=True,
        text=True,
        **dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def test_an_app_in_a_bare_script_has_other_processes_only_while_it_needs_them(tmp_path):
    source = """
import webapp
from webapp.web import computing
from webapp.workers.pool import Pool
computing.POOL = Pool(idle_seconds=0)
client = webapp.create_app({"DATABASE_URL": "sqlite:///game.db"}).test_client()
for path in "/play/casino", "/strategy?table=classic", "/strategy?table=first-to-21":
    print(client.get(path).status_code, flush=True)
    input()
"""
    with script(tmp_path, source) as process:
        children = optional("psutil").Process(process.pid).children
        for step in range(3):
            assert process.stdout.readline() == "200\n"
            assert step or not children()
            wait_until(lambda: not children(), "the worker leaves")
            print(file=process.stdin, flush=True)
        assert process.communicate(timeout=60) == ("", "") and process.returncode == 0


@on_posix
@pytest.mark.parametrize("ending", ["kill -9", "Ctrl-C", "exit"])
def test_a_busy_worker_ends_in_silence_with_its_server(tmp_path, ending):
    source = """
import pathlib, signal
from tests.workers.jobs import held_until
from webapp.workers.pool import POOL
signal.signal(signal.SIGINT, signal.default_int_handler)
job = POOL.submit("a", held_until, pathlib.Path("never").absolute(), pathlib.Path("started").absolute())
try:
    print("ready", flush=True)
    input()
except KeyboardInterrupt:
    POOL.close()
    print(type(job.exception()).__name__)
except EOFError:
    pass
"""
    with script(tmp_path, source) as process:
        assert process.stdout.readline() == "ready\n"
        wait_until((tmp_path / "started").exists, "the job starts")
        if ending == "kill -9":
            process.kill()
        elif ending == "Ctrl-C":
            os.killpg(process.pid, signal.SIGINT)
        # Every child holds these pipes, so they close only when the last has gone.
        assert process.communicate(timeout=60) == ("Interrupted\n" * (ending == "Ctrl-C"), "")


@on_posix
@pytest.mark.parametrize("trouble", ["Path('random.py').write_text('1 / 0')", "Path.cwd().rmdir()"])
def test_workers_do_not_depend_on_the_current_folder(tmp_path, trouble):
    source = f"""
import os, secrets, sys
from pathlib import Path
from webapp.workers.pool import POOL
os.mkdir("current")
os.chdir("current")
sys.path[:0] = "", os.getcwd()
POOL.size = 1
{trouble}
print(POOL.submit("a", secrets.randbelow, 1).result())
"""
    with script(tmp_path, source) as process:
        assert process.communicate(timeout=60) == ("0\n", "")


def test_what_a_job_prints_does_not_reach_the_pipe(pool):
    assert pool.submit("a", os.write, 1, b"stray").result() == 5


@on_posix
def test_a_forked_server_gets_workers_of_its_own(tmp_path):
    source = """
import os, warnings
from webapp.workers.pool import POOL
warnings.simplefilter("ignore", DeprecationWarning)
assert POOL.submit("a", os.getppid).result() == os.getpid()
if child := os.fork():
    os.waitpid(child, 0)
print(POOL.submit("a", os.getppid).result() == os.getpid(), flush=True)
"""
    with script(tmp_path, source) as process:
        assert process.communicate(timeout=60) == ("True\nTrue\n", "")
