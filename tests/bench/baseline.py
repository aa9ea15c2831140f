"""A counter that does nothing else, on Flask-Session's stock SQLite backend and the same server as the game."""

import logging
import sys

from flask import Flask, redirect, session
from flask_session import Session
from flask_sqlalchemy import SQLAlchemy
from waitress.server import create_server

from webapp.cli.waitress_options import OPTIONS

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


logging.getLogger("waitress.queue").setLevel(logging.ERROR)
server = create_server(app, host="127.0.0.1", port=0, **OPTIONS)
print(f"http://127.0.0.1:{server.effective_port}", flush=True)
server.run()
