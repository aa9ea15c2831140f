"""To come."""

from flask import Blueprint, abort

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily")
def show() -> str:
    abort(404)
