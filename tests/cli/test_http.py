import http.client
import os
import socket
import threading
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlsplit

import pytest
from flask import Flask, request

from tests.processes import Server
from tests.visitor import Visitor
from webapp.cli.http import make_server
from webapp.cli.threads import THREADS

CHUNKS, SIZE = 300, 50_000


@pytest.fixture
def site():
    """A small app on the command's server. `site.ask` sends it a request on a new connection."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = 100
    app.ended, app.may_answer, app.waiting = threading.Event(), threading.Event(), threading.Semaphore(0)

    def endless():
        try:
            while True:
                yield bytes(SIZE)
        finally:
            app.ended.set()

    def broken():
        yield b"a first row"
        raise RuntimeError("the database went away")

    def stuck():
        app.waiting.release()
        return str(app.may_answer.wait(60))

    views = {
        "/big": lambda: (bytes([number % 256]) * SIZE for number in range(CHUNKS)),
        "/endless": endless,
        "/broken": broken,
        "/stuck": stuck,
        "/when": lambda: (b"after" if app.may_answer.is_set() else b"during" for _ in range(1)),
        "/static/a.css": lambda: "styles",
        "/static": lambda: threading.current_thread().name,
        "/é": lambda: [request.get_data(as_text=True), request.args.get("q"), request.headers.get("X-Forwarded-For")],
    }
    for path, view in views.items():
        app.add_url_rule(path, path, view, methods=["GET", "POST"])
    listener, server = socket.create_server(("127.0.0.1", 0)), make_server(app)
    port = listener.getsockname()[1]
    thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    with ExitStack() as stack:

        def ask(path, body=None, **headers):
            connection = stack.enter_context(closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)))
            connection.request("GET" if body is None else "POST", path, body, headers)
            return connection

        app.ask = ask
        yield app
    app.may_answer.set()
    server.should_exit = True
    thread.join(60)


def test_stalled_downloads_hold_up_no_one_and_arrive_whole(site):
    stalled = [site.ask("/big").getresponse() for _ in range(THREADS + 1)]
    assert site.ask("/%C3%A9").getresponse().status == 200
    whole = b"".join(bytes([number % 256]) * SIZE for number in range(CHUNKS))
    assert all(download.read() == whole for download in stalled)


@pytest.mark.parametrize(("patience", "made"), [(60, b"after"), (0.001, b"during")])
def test_a_download_gives_way_to_a_request_but_not_for_ever(site, monkeypatch, patience, made):
    monkeypatch.setattr("webapp.cli.bridge.GIVE_WAY_SECONDS", patience)
    site.ask("/stuck")
    assert site.waiting.acquire(timeout=60)
    download = site.ask("/when").getresponse()
    assert site.ask("/%C3%A9").getresponse().status == 200
    if made == b"after":
        site.may_answer.set()
    assert download.read() == made


def test_a_download_that_fails_does_not_look_complete(site):
    with pytest.raises(http.client.IncompleteRead):
        site.ask("/broken").getresponse().read()


def test_a_download_stops_when_its_client_leaves(site):
    connection = site.ask("/endless")
    connection.getresponse().close()
    connection.close()
    assert site.ended.wait(60)


def test_static_files_are_served_while_every_thread_is_stuck(site):
    for _ in range(THREADS):
        site.ask("/stuck")
        assert site.waiting.acquire(timeout=60)
    assert site.ask("/static/a.css").getresponse().read() == b"styles"


def test_the_static_folder_itself_is_a_page_and_so_gets_a_thread(site):
    assert site.ask("/static").getresponse().read() == b"request"


def test_a_request_arrives_as_it_was_sent_and_an_underscore_passes_for_no_hyphen(site):
    answer = site.ask("/%C3%A9?q=%E9%81%8B", iter([b"in ", b"chunks"]), X_Forwarded_For="127.0.0.9").getresponse()
    assert answer.read() == b'["in chunks","\\u904b",null]\n'
    assert site.ask("/%C3%A9", b"x" * 101).getresponse().status == 413


@pytest.mark.skipif(os.name != "posix", reason="limits on open files need a Unix")
def test_idle_connections_make_room_under_a_low_limit_on_open_files(sqlite_url, capfd):
    import resource

    with ExitStack() as stack:
        server = stack.enter_context(
            Server(sqlite_url, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256)))
        )
        address = "127.0.0.1", urlsplit(server.address).port
        visitor = Visitor(server.address).open("/")
        idle = [stack.enter_context(socket.create_connection(address, 60)) for _ in range(270)]
        with suppress(ConnectionResetError):
            assert idle[0].recv(1) == b""
        assert visitor.play("deal").fetch(visitor.soup.select_one("link[rel=stylesheet]")["href"]).status == 200
    assert capfd.readouterr().err == ""
