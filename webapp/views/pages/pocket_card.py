"""To come."""

from flask import Blueprint, abort

blueprint = Blueprint("pocket_card", __name__)


@blueprint.get("/pocket-card")
def show() -> str:
    abort(404)
