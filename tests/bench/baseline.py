"""A counter that does nothing else, on Flask-Session's stock SQLite backend and the same server as the game."""

import socket
import sys

from flask import Flask, redirect, session
from flask_session import Session
from flask_sqlalchemy import SQLAlchemy

from webapp.cli.http import make_server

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
server = make_server(app, listener)
print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
server.run()
