"""The settings, read from a mapping or the environment and checked before anything starts."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import limits
from platformdirs import user_data_path

from webapp.rules import Chips, chips
from webapp.rules.notation import read_cards
from webapp.store.urls import as_url


class BadSetting(ValueError):
    """The message is one line, and names the setting."""


def _flag(value: object) -> bool:
    word = str(value).strip().lower()
    if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise ValueError("Use true or false.")
    return word in ("true", "yes", "on", "1")


def _bankroll(value: object) -> Chips:
    amount = chips(str(value))
    if not 0 <= amount.tenths <= 10**10:
        raise ValueError("Use 0 to 1,000,000,000 chips.")
    return amount


def _stack(value: object) -> str:
    return " ".join(map(str, read_cards(str(value or ""))))


def _proxies(value: object) -> int:
    if not str(value).strip().isdecimal():
        raise ValueError("Use the number of proxies in front of the app.")
    return int(str(value))


def _days(value: object) -> int:
    if not str(value).strip().isdecimal() or int(str(value)) > 36_500:
        raise ValueError("Use a number of days up to 36,500, or 0 to keep every game.")
    return int(str(value))


def _database(value: object) -> str:
    return as_url(value if isinstance(value, Path) else str(value)) if value else ""


def _rate(value: object) -> str:
    amounts = [rate.amount for rate in limits.parse_many(str(value))]
    if not all(amounts) or re.search(r"(/|per)\s*0+\s*[a-z]", str(value), re.IGNORECASE):
        raise ValueError("Use numbers above 0. To limit nothing, set RATELIMIT_ENABLED to false.")
    return str(value)


SETTINGS: dict[str, tuple[object, Callable[[object], object]]] = {
    "DATABASE_URL": ("", _database),
    "STARTING_CHIPS": (1000, _bankroll),
    "STACKED_CARDS": ("", _stack),
    "DELETE_IDLE_GAMES_AFTER_DAYS": (0, _days),
    "TRUSTED_PROXIES": (0, _proxies),
    "SESSION_COOKIE_SECURE": (False, _flag),
    "RATELIMIT_ENABLED": (True, _flag),
    "RATE_NEW_PLAYERS": ("300 per 10 minutes", _rate),
    "RATE_RECOVERY": ("120 per 10 minutes", _rate),
    "RATE_CHARTS": ("200 per 10 minutes", _rate),
    "RATE_SIMULATIONS": ("120 per 10 minutes", _rate),
    "RATE_IMPORTS": ("200 per 10 minutes", _rate),
}
"""Each setting's default, and the function that reads it."""


def read_settings(config: Mapping[str, Any]) -> dict[str, Any]:
    settings = {}
    for key, (default, read) in SETTINGS.items():
        value = config[key] if key in config else os.environ.get(f"BLACKJACK_{key}") or default
        try:
            settings[key] = read(value)
        except ValueError as error:
            raise BadSetting(f"{key} cannot be {str(value)[:60]!r}. {error}") from None
    settings["DATABASE_URL"] = settings["DATABASE_URL"] or _default_database()
    return settings


def _default_database() -> str:
    folder = user_data_path("blackjack", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise BadSetting(f"Cannot make the data folder {folder}: {error.strerror}. Choose a database.") from None
    return as_url(folder / "blackjack.db")
