"""A counter that does nothing else, on Flask-Session's stock SQLite backend and stock waitress."""

import logging
import socket
import sys

from flask import Flask, redirect, session
from flask_session import Session
from flask_sqlalchemy import SQLAlchemy
from waitress import serve

logging.getLogger("waitress.queue").setLevel(logging.ERROR)
app = Flask(__name__)
app.config["SQLALCHEMY_DATABASE_URI"] = sys.argv[1]
app.config.update(SESSION_TYPE="sqlalchemy", SESSION_SQLALCHEMY=SQLAlchemy(app))
Session(app)


@app.get("/")
def show():
    return f"<p>{session.setdefault('count', 0)}</p><form method=post><button>Add</button></form>"


@app.post("/")
def add():
    session["count"] = session.get("count", 0) + 1
    return redirect("/", 303)


listener = socket.create_server(("127.0.0.1", 0))
print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
# Its one departure from the defaults, which would turn away half of 200 players.
serve(app, sockets=[listener], connection_limit=500, _quiet=True)
