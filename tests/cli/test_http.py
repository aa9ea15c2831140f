import socket
import threading
import urllib.request
from contextlib import ExitStack

from flask import Flask
from waitress import wasyncore

from webapp.cli.http import make_server

CHUNKS, SIZE = 300, 50_000


def test_stalled_downloads_hold_up_no_one_and_arrive_whole():
    app = Flask(__name__)
    app.add_url_rule("/big", "big", lambda: (bytes([number % 256]) * SIZE for number in range(CHUNKS)))
    app.add_url_rule("/", "small", lambda: "answered")
    listener = socket.create_server(("127.0.0.1", 0))
    address, server = f"http://127.0.0.1:{listener.getsockname()[1]}", make_server(app, listener)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    try:
        with ExitStack() as stack:
            stalled = [stack.enter_context(fetch(f"{address}/big", timeout=30)) for _ in range(server.adj.threads + 1)]
            assert stack.enter_context(fetch(address, timeout=30)).read() == b"answered"
            whole = b"".join(bytes([number % 256]) * SIZE for number in range(CHUNKS))
            assert all(download.read() == whole for download in stalled)
    finally:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda: wasyncore.close_all(server._map))
        thread.join(30)
