"""Per-address limits on the few requests that are costly or guess at secrets."""

import ipaddress
import math
import time

import limits
from flask import Flask, current_app, request
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from webapp.web.text import errors


def install(app: Flask) -> None:
    app.extensions["rates"] = FixedWindowRateLimiter(MemoryStorage())


def spend(setting: str, cost: int = 1) -> None:
    """Count this request against a rate. No whole route is limited, because only some requests to each are costly."""
    if not current_app.config["RATELIMIT_ENABLED"]:
        return
    counter: FixedWindowRateLimiter = current_app.extensions["rates"]
    visitor = setting, _address()
    costs = {rate: min(cost, rate.amount) for rate in limits.parse_many(current_app.config[setting])}
    # Asked first, so that a request which one rate refuses does not count against the others.
    reached = [rate for rate in costs if not counter.test(rate, *visitor, cost=costs[rate])]
    reached = reached or [rate for rate in costs if not counter.hit(rate, *visitor, cost=costs[rate])]
    if reached:
        free_at = max(counter.get_window_stats(rate, *visitor).reset_time for rate in reached)
        wait = max(1, math.ceil(free_at - time.time()))
        raise TooManyRequests(errors.too_many(setting, math.ceil(wait / 60)), retry_after=wait)


def _address() -> str:
    """An IPv6 subscriber has a whole /64."""
    try:
        address = ipaddress.IPv6Address(request.remote_addr)
    except ValueError:
        return request.remote_addr or ""
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
