"""The manifest, the icons, and the service worker with its offline page."""

import json
import struct
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup

from tests.visitor import Visitor, assert_valid_html
from webapp.computed import basic_move
from webapp.odds.cells import UP_CARDS, Cell, Row
from webapp.rules import CASINO, Move
from webapp.web.site import install

FILES = "/manifest.webmanifest", "/service-worker.js"


def png_size(visitor, address):
    icon = visitor.fetch(address)
    assert icon.headers["Content-Type"] == "image/png" and len(icon.body) < 10_000
    return "{}x{}".format(*struct.unpack(">II", icon.body[16:24]))


def test_a_page_leads_to_a_manifest_and_icons_of_the_stated_sizes(sit):
    visitor = sit("classic")
    manifest = json.loads(visitor.fetch(visitor.soup.select_one("link[rel=manifest]")["href"]).body)
    assert manifest["display"] == "standalone"
    assert manifest["theme_color"] == visitor.soup.select_one("meta[name=theme-color]")["content"]
    icons = [(icon["purpose"], icon["sizes"], png_size(visitor, icon["src"])) for icon in manifest["icons"]]
    assert icons == [("any", "192x192", "192x192"), ("any", "512x512", "512x512"), ("maskable", "512x512", "512x512")]
    assert png_size(visitor, visitor.soup.select_one("link[rel=apple-touch-icon]")["href"]) == "180x180"


@pytest.mark.parametrize("prefix", ["", "/cards"])
def test_the_manifest_follows_a_proxys_prefix(new_app, prefix):
    client = new_app(TRUSTED_PROXIES=1).test_client()
    manifest = client.get("/manifest.webmanifest", headers={"X-Forwarded-Prefix": prefix}).json
    assert manifest["start_url"] == manifest["scope"] == manifest["id"] == f"{prefix}/"
    assert all(urlsplit(icon["src"]).path.startswith(f"{prefix}/static/") for icon in manifest["icons"])


@pytest.mark.parametrize("path", FILES)
def test_installing_makes_no_player_and_no_cookie(new_app, path):
    visitor = Visitor(new_app()).open(path)
    assert visitor.status == 200 and "Set-Cookie" not in visitor.headers
    assert visitor.sql("SELECT count(*) FROM players") == [(0,)]


@pytest.mark.parametrize("path", FILES)
def test_it_is_the_same_for_a_player_as_for_a_stranger(sit, path):
    visitor = sit("casino").play("deal")
    assert visitor.fetch(path).body == Visitor(visitor.target).fetch(path).body


def test_the_worker_is_sent_again_only_for_a_new_release(new_app, monkeypatch):
    client = new_app().test_client()
    first = client.get("/service-worker.js")
    held = {"If-None-Match": first.headers["ETag"]}
    assert first.headers["Cache-Control"] == "no-cache"
    assert client.get("/service-worker.js", headers=held).status_code == 304
    monkeypatch.setattr(install, "_RELEASE", "99.0")
    assert client.get("/service-worker.js", headers=held).status_code == 200


def test_the_offline_page_needs_nothing_from_the_server(new_app):
    first_line = new_app().test_client().get("/service-worker.js").text.splitlines()[0]
    page = json.loads(first_line.removeprefix("const OFFLINE = ").removesuffix(";"))["page"]
    assert_valid_html(page.encode())
    assert "var(" not in page and ": ;" not in page
    assert not BeautifulSoup(page, "html.parser").select("link, script, [src]")


@pytest.mark.parametrize("soft17", ["stand", "hit"])
@pytest.mark.parametrize(("decks", "das"), [(4, True), (8, False)])
def test_the_offline_pages_rules_of_thumb_are_the_charts(decks, das, soft17):
    rules = replace(CASINO, decks=decks, das=das, soft17=soft17, surrender=False)

    def moves(kind, numbers, ups=UP_CARDS):
        allowed = Move.HIT, Move.STAND, Move.DOUBLE, *([Move.SPLIT] if kind == "pair" else [])
        return {basic_move(rules, Cell(Row(kind, number), up), allowed) for number in numbers for up in ups}

    assert moves("pair", [1, 8]) == {Move.SPLIT} and Move.SPLIT not in moves("pair", [5, 10])
    assert moves("hard", [11], range(2, 11)) == moves("hard", [10], range(2, 10)) == {Move.DOUBLE}
    assert moves("hard", range(13, 17), range(2, 7)) == moves("hard", range(17, 21)) == {Move.STAND}
    assert moves("hard", range(13, 17), [7, 8, 9, 10, 1]) == {Move.HIT}
