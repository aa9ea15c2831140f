"""The web layer. A page reads a form, calls down, commits, and redirects or renders. Internal."""

from pathlib import Path

from flask import Flask

from webapp.views.pages import BLUEPRINTS
from webapp.views.web import assets, computing, downloads, errors, first_view, headers, jinja, rates


def install(app: Flask, static_folder: Path) -> None:
    assets.install(app, static_folder)
    for part in jinja, headers, rates, errors, computing, downloads, first_view:
        part.install(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
