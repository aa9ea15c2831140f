import http.client
import os
import socket
import sys
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest

from tests.cli.sample_site import CHUNKS, SIZE
from tests.optional import optional
from tests.processes import ROOT, Server
from tests.visitor import Visitor
from webapp.cli.server import LONG_DOWNLOADS


@pytest.fixture(scope="module")
def site():
    with Server(command=[sys.executable, "-m", "tests.cli.sample_site"], cwd=ROOT) as server:
        assert server.address
        yield server


@pytest.fixture
def ask(site):
    """Sends a request on a new connection."""
    with ExitStack() as stack:

        def send(path, body=None, **headers):
            connection = http.client.HTTPConnection(urlsplit(site.address).netloc, timeout=60)
            stack.enter_context(closing(connection)).request("GET" if body is None else "POST", path, body, headers)
            return stack.enter_context(connection.getresponse())

        yield send


def connect(server):
    return socket.create_connection(("127.0.0.1", urlsplit(server.address).port), 60)


def test_stalled_downloads_hold_up_no_one_and_arrive_whole(ask):
    stalled = [ask("/big") for _ in range(LONG_DOWNLOADS)]
    assert ask("/%C3%A9").status == 200
    whole = b"".join(bytes([number % 256]) * SIZE for number in range(CHUNKS))
    assert all(download.read() == whole for download in stalled)


def test_a_download_is_not_kept_in_memory(site, ask):
    process = optional("psutil").Process(site.process.pid)
    before, download = process.memory_info().rss, ask("/big?times=8")
    download.read(7 * CHUNKS * SIZE)
    assert process.memory_info().rss - before < 30e6


def test_a_download_that_fails_does_not_look_complete(ask):
    with pytest.raises(http.client.IncompleteRead):
        ask("/broken").read()


def test_a_request_arrives_as_it_was_sent_and_an_underscore_passes_for_no_hyphen(ask):
    answer = ask("/%C3%A9?q=%E9%81%8B", iter([b"in ", b"chunks"]), X_Forwarded_For="127.0.0.9")
    assert answer.read() == b'["in chunks","\\u904b",null]\n'
    assert b"127.0.0.9" in ask("/%C3%A9", **{"X-Forwarded-For": "127.0.0.9"}).read()
    assert ask("/%C3%A9", b"x" * 101).status == 413


def test_a_post_that_offers_http_2_is_answered_in_http_1(ask):
    answer = ask("/%C3%A9", b"hit", Connection="Upgrade, HTTP2-Settings", Upgrade="h2c")
    assert answer.read() == b'["hit",null,null]\n'


def test_http_1_0_gets_no_chunks(site):
    with connect(site) as client, client.makefile("rb") as answer:
        client.sendall(b"GET /big HTTP/1.0\r\n\r\n")
        assert len(answer.read().partition(b"\r\n\r\n")[2]) == CHUNKS * SIZE


def test_unfinished_posts_wait_outside_memory(site, ask):
    process = optional("psutil").Process(site.process.pid)
    before = process.memory_info().rss
    with ExitStack() as stack:
        for _ in range(30):
            client = stack.enter_context(connect(site))
            client.sendall(b"POST /big HTTP/1.1\r\nContent-Length: 2000000\r\n\r\n" + bytes(1_900_000))
        assert ask("/%C3%A9").status == 200
        assert process.memory_info().rss - before < 20e6
    with connect(site) as client:
        client.sendall(b"POST /big HTTP/1.1\r\nContent-Length: 9000000\r\n\r\n")
        assert b" 413 " in client.recv(100)


@pytest.mark.skipif(os.name != "posix", reason="limits on open files need a Unix")
def test_idle_connections_keep_no_one_out_under_a_low_limit_on_open_files(sqlite_url, capfd):
    import resource

    def limit_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))

    with Server(sqlite_url, preexec_fn=limit_files) as server, ExitStack() as idle:
        for _ in range(600):
            idle.enter_context(connect(server))
        visitor = Visitor(server.address).open("/").play("deal")
        style = visitor.fetch(visitor.soup.select_one("link[rel=stylesheet]")["href"])
        assert (style.status, len(style.headers.get_all("Date"))) == (200, 1)
    assert capfd.readouterr().err == ""
