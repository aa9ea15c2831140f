"""To come."""

from flask import Blueprint, abort

blueprint = Blueprint("real_casino", __name__)


@blueprint.get("/real-casino")
def show() -> str:
    abort(404)
