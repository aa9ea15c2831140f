"""What any release stored opens whole."""

import json
import shutil
from importlib.metadata import version

import pytest

from tests.store.releases import FIXTURES, observe
from tests.visitor import Visitor


def within(old, new):
    """`new` cut down to the fields of `old`, because later releases may add some."""
    if isinstance(old, dict):
        return {key: within(value, new[key]) for key, value in old.items()}
    if isinstance(old, list):
        return [within(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_this_release_has_a_fixture():
    assert (FIXTURES / f"{version('blackjack')}.db").exists()


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.db")), ids=lambda path: path.stem)
def test_a_released_database_opens_whole_and_plays_on(fixture, tmp_path, new_app):
    expected = json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8"))
    seen = observe(shutil.copy(fixture, tmp_path / "test.db"), expected["cookie"])
    assert within(expected["seen"], seen) == expected["seen"]
    elsewhere = Visitor(new_app()).open("/data").submit("#code", code=expected["recovery_code"])
    assert len(elsewhere.rows()) == len(seen["csv"]) + 3
