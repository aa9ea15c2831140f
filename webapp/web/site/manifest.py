"""What a browser needs to put the game on a home screen."""

import re

from webapp.web.links import link
from webapp.web.text import install

_TOKEN = re.compile(r"var\((--[\w-]+)\)")
_ICONS = ("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable")


def manifest(tokens: str) -> dict[str, object]:
    """`tokens` is the text of tokens.css."""
    home, colour = link("tables.home"), _value_of("--colour-page", tokens)
    return {
        "name": install.NAME,
        "description": install.DESCRIPTION,
        "id": home,
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "theme_color": colour,
        "background_color": colour,
        "icons": [
            {"src": link("static", filename=f"images/{name}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
            for name, size, purpose in _ICONS
        ],
    }


def self_contained(stylesheet: str, tokens: str) -> str:
    """The stylesheet on one line, with each token's value in its place."""
    return " ".join(_TOKEN.sub(lambda use: _value_of(use[1], tokens), stylesheet).split())


def _value_of(token: str, tokens: str) -> str:
    """The first definition, which is the dark theme's."""
    return tokens.partition(f"{token}: ")[2].partition(";")[0]
