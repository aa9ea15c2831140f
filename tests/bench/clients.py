"""Clients that cost little, so that on a small machine they do not crowd out the server."""

import http.client
import re
from urllib.parse import urlencode, urlsplit


class Client:
    prefers = "return=minimal"

    def __init__(self, address, cookie=""):
        self.connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=120)
        self.cookie = cookie

    def open(self, path, fields=None):
        headers = {"Cookie": self.cookie, "Content-Type": "application/x-www-form-urlencoded", "Prefer": self.prefers}
        self.connection.request("GET" if fields is None else "POST", path, fields and urlencode(fields), headers)
        response = self.connection.getresponse()
        assert response.status in (200, 202, 303), f"{path} answered {response.status}"
        self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
        return response

    def get(self, path):
        return self.open(path).read().decode()

    def post(self, path, fields):
        """The post, and the page after it."""
        response = self.open(path, fields)
        page = response.read()
        return self.get(response.getheader("Location")) if response.status == 303 else page.decode()


class Counter(Client):
    def sit(self):
        self.get("/")
        return self

    def move(self):
        self.post("/", {"add": 1})


class Gambler(Client):
    """Plays Casino by rule of thumb, with the coach on: splits, doubles 10 and 11, and hits below 16."""

    PATH = "/play/casino"

    def sit(self):
        self.page = self.get(self.PATH)
        return self

    def move(self):
        legal = set(re.findall(r'name="move"\s+value="(\w+)"(?![^>]*\sdisabled)', self.page))
        active = re.search(r'data-total="(\d+)"\s+data-active', self.page)
        total = int(active[1]) if active else 0
        wishes = {"deal": True, "decline": True, "split": total != 20, "double": total in (10, 11), "hit": total < 16}
        move = next((move for move, wanted in wishes.items() if wanted and move in legal), "stand")
        fields = {"move": move, "bet": 5} if legal else {"do": "buy-in"}
        token = re.search(r'name="token" value="(\w+)"', self.page)[1]
        self.page = self.post(self.PATH, {"token": token, **fields})


class ScriptedGambler(Gambler):
    """Posts as the table's script does."""

    prefers = "return=representation"
