"""To come."""

from flask import Blueprint, abort

blueprint = Blueprint("learn", __name__)


@blueprint.get("/learn")
def show() -> str:
    abort(404)
