"""Packages that a plain `uv run pytest` does not install."""

import pytest


def optional(module):
    """The module, or else a skip that says how to get it."""
    return pytest.importorskip(module, reason=f"{module} is not installed: run `uv run --group ci pytest`")
