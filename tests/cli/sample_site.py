"""A small app on the command's server, for the tests of its options."""

import socket

from flask import Flask, request

from webapp.cli.server import run_server

CHUNKS, SIZE = 300, 50_000


def broken():
    yield b"a first row"
    raise RuntimeError("the database went away")


if __name__ == "__main__":
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = 100
    views = {
        "/big": lambda: (bytes([place % 256]) * SIZE for place in range(CHUNKS * request.args.get("times", 1, int))),
        "/broken": broken,
        "/é": lambda: [request.get_data(as_text=True), request.args.get("q"), request.headers.get("X-Forwarded-For")],
    }
    for path, view in views.items():
        app.add_url_rule(path, path, view, methods=["GET", "POST"])
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    run_server(app, listener)
