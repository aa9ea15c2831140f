"""To come."""

from flask import Blueprint, abort

blueprint = Blueprint("test_out", __name__)


@blueprint.get("/test-out")
def show() -> str:
    abort(404)
