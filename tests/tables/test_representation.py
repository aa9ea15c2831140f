"""A post with `Prefer: return=representation` is answered with the page itself."""

import pytest

from tests.visitor import on_both_databases
from webapp.features.tables import views

WANT = {"Prefer": "return=representation"}


@on_both_databases
def test_the_answer_is_the_page_that_the_redirect_would_have_led_to(sit):
    visitor = sit("casino", "T 7 6 K")
    for form in (
        lambda: visitor.move_form("deal", bet="$25"),
        lambda: visitor.move_form("stand"),
        lambda: visitor.form("#start-over"),
    ):
        url, fields = form()
        first, repeat = (visitor.client.post(url, data=fields, headers=WANT) for _ in range(2))
        assert (first.status_code, first.headers["Preference-Applied"]) == (200, "return=representation")
        assert first.data == repeat.data == visitor.post(url, fields).body
        assert visitor.url == first.headers["Content-Location"]
        assert "Max-Age=34560000" in first.headers["Set-Cookie"] and first.headers["Cache-Control"] == "no-store"
    assert "started over" in visitor.text(".notice")


@pytest.mark.parametrize(
    ("prefer", "status"),
    [('wait=5, Return = "representation"; x=1', 200), ("return=minimal", 303), ("", 303), ("representation", 303)],
)
def test_any_other_post_gets_its_303(sit, prefer, status):
    visitor = sit("classic")
    url, fields = visitor.move_form("deal")
    assert visitor.client.post(url, data=fields, headers={"Prefer": prefer}).status_code == status


def test_it_works_under_a_prefix(sit):
    visitor = sit("classic", TRUSTED_PROXIES=1)
    url, fields = visitor.move_form("deal")
    answer = visitor.client.post(url, data=fields, headers=WANT | {"X-Forwarded-Prefix": "/games"})
    assert answer.headers["Content-Location"] == "/games/play/classic" and 'action="/games/play/classic"' in answer.text


def test_a_stored_move_never_looks_failed_because_its_page_did(sit, monkeypatch):
    visitor = sit("classic")
    url, fields = visitor.move_form("deal")
    monkeypatch.setattr(views, "table_context", None)
    assert visitor.client.post(url, data=fields, headers=WANT).status_code == 303


def test_a_remembered_route_serves_only_its_own_prefix_and_method(sit):
    visitor = sit("classic", TRUSTED_PROXIES=1)
    url, fields = visitor.move_form("deal")
    for prefix in "/a", "", "/b", "/a":
        answer = visitor.client.post(url, data=fields, headers=WANT | {"X-Forwarded-Prefix": prefix})
        assert answer.headers["Content-Location"] == f"{prefix}/play/classic"
    assert "POST" in visitor.client.options(url).headers["Allow"]
    assert [visitor.client.post(path).status_code for path in ["/stats", "/nowhere"] * 2] == [405, 404] * 2
