"""The app factory."""

import weakref
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp.computed import use_one_blas_thread
from webapp.features import NAMES
from webapp.settings import read_settings
from webapp.store.database import Database
from webapp.store.sessions import Sessions
from webapp.store.setup import prepare
from webapp.web import assets, computing, downloads, errors, first_view, headers, jinja, languages, rates
from webapp.web.site import health, install

MAX_BODY_BYTES = 16 * 1024

_PACKAGE = Path(__file__).parent
# A wheel has the templates inside the package; a checkout has them beside it.
_FILES = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


def build(config: Mapping[str, Any]) -> Flask:
    use_one_blas_thread()
    app = Flask("webapp", template_folder=_FILES / "templates", static_folder=None)
    app.config.update({"MAX_CONTENT_LENGTH": MAX_BODY_BYTES, **config, **read_settings(config)})

    database = Database(app.config["DATABASE_URL"])
    # Cookies ignore ports: under one name, a second instance would overwrite the only key to a player.
    app.config["SESSION_COOKIE_NAME"] = f"blackjack-{prepare(database)}"
    app.session_interface = Sessions(app, database)
    weakref.finalize(app, database.close)

    assets.install(app, _FILES / "static")
    for part in languages, jinja, headers, rates, errors, computing, downloads, first_view:
        part.install(app)
    features = app.extensions["features"] = [import_module(f"webapp.features.{name}.feature").FEATURE for name in NAMES]
    for blueprint in health.blueprint, install.blueprint, *(each for one in features for each in one.blueprints):
        app.register_blueprint(blueprint)

    if proxies := app.config["TRUSTED_PROXIES"]:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=1, x_prefix=1)  # type: ignore[method-assign]
    return app
