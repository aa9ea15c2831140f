"""How waitress is run. The benchmark's baseline uses the same options."""

from typing import Any

OPTIONS: dict[str, Any] = {
    "threads": 8,
    "connection_limit": 500,
    "asyncore_use_poll": True,
    # Waitress reads a whole body first. Up to this size, the app gets to refuse it with a proper page.
    "max_request_body_size": 4 * 2**20,
}
