"""Make this release's database fixture: uv run python -m tests.store.releases"""

import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.store import shapes
from tests.visitor import Visitor
from webapp import create_app

FIXTURES = Path(__file__).parent.parent / "fixtures"
TABLES = "classic", "first-to-21", "casino"


def observe(database, cookie):
    """What the player sees in this database, and then after standing on every open hand. It changes the file."""
    app = create_app({"DATABASE_URL": f"sqlite:///{database}"})
    visitor = Visitor(app)
    visitor.client.set_cookie(*cookie)
    seen = {
        "csv": visitor.rows(),
        "export": [json.loads(line) for line in visitor.fetch("/export.jsonl").body.splitlines()],
        "account": visitor.open("/stats", table="casino").text(".account dd"),
        "replay": visitor.open("/history/1").state,
        "seed": visitor.open("/fairness").data("seed"),
        "drill": visitor.open("/train/drill").state,
        "learnt": len(visitor.open("/train").soup.select("td.learnt")),
        "lesson": visitor.open("/learn").state,
        "test-out": visitor.open("/test-out/table").state,
    }
    for table in TABLES:
        seen[table] = visitor.open(f"/play/{table}").state
        while visitor.data("phase") != "over":
            visitor.play("stand")
        seen[f"{table}, played out"] = visitor.state
    app.session_interface.database.close()
    return json.loads(json.dumps(seen))


def play(database):
    app = create_app({"DATABASE_URL": f"sqlite:///{database}"})
    visitor = Visitor(app).open("/fairness").submit("[name=phrase]", phrase="première 運")
    visitor.open("/rules").submit("[name=decks]", decks=2, soft17="hit", others=2, obo="yes", max_bet=300)
    visitor.choose(count="shown", system="zen")
    while not visitor.open("/simulator", decks=2, system="zen", rounds="1m").soup.select("#save"):
        pass
    visitor.submit("#save").open("/play/casino").play_rounds(8, bet=7, bet2=12, pairs=1, poker=2)
    visitor.submit("#start-over").play_rounds(2, bet2="", pairs="", poker="")
    take_courses(visitor)
    visitor.open("/rules").submit("[name=decks]", others=0)
    for table in TABLES[:2]:
        visitor.open(f"/play/{table}").play_rounds(3)
        while visitor.play("deal").data("phase") == "over":
            pass
    if visitor.open("/fairness").soup.select("[value=retire]"):
        visitor.submit("[value=retire]")
    app.config["STACKED_CARDS"] = "8 A 8 6 3 K"
    visitor.open("/play/casino").play("deal insure split double", bet=15)
    visitor.open("/train").submit("#running button").submit("#check", count=0)
    visitor.open("/train").submit("#hard button", end="yes")
    for move in "stand", "hit", "stand", "hit", "stand", "hit":
        visitor.play(move).submit("#next")
    code = visitor.open("/data").submit("[action$=code] button").text(".code")
    app.session_interface.database.close()
    name = app.config["SESSION_COOKIE_NAME"]
    return [name, visitor.client.get_cookie(name).value], code


def take_courses(visitor):
    """Each is left with something finished, and something under way."""
    visitor.open("/learn").play("deal stand").submit("#next").play("hit")
    visitor.open("/real-casino/quiz").submit("main form button")
    visitor.open("/games", hold="yes").submit("#add", notes="Aria: 6D S17 DAS LS $50-$5000, 2 others")
    visitor.open("/visits").submit("#add", game="Aria", hours=3.5, result=-420, note="A cold shoe")
    visitor.open("/daily").submit("#start")
    while visitor.moves:
        visitor.play(visitor.moves[0])
    for kind in "beginner", "counter":
        visitor.open("/test-out").submit(f"#{kind}")
        for _ in range(12):
            visitor.play(visitor.moves[0]) if visitor.moves else visitor.submit("#answer", count=1)
        if kind == "beginner":
            visitor.submit("[value=give-up]")


if __name__ == "__main__":
    target = FIXTURES / f"{version('blackjack')}.db"
    if target.exists():
        raise SystemExit(f"{target.name} exists, and a released fixture never changes.")
    with tempfile.TemporaryDirectory() as folder:
        cookie, code = play(f"{folder}/played.db")
        with closing(sqlite3.connect(f"{folder}/played.db")) as connection:
            connection.execute("VACUUM INTO ?", [str(target)])
        seen = observe(shutil.copy(target, f"{folder}/copy.db"), cookie)
    expected = {"cookie": cookie, "recovery_code": code, "seen": seen}
    target.with_suffix(".json").write_text(json.dumps(expected) + "\n", encoding="utf-8")
    shapes.pin()
