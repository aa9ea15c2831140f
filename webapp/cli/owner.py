"""Telling the requests of the person at this computer from all others, so that their game needs no cookie."""

from collections.abc import Iterable
from ipaddress import ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from webapp.store.sessions import FROM_OWNER

_PROXY_HEADERS = "HTTP_FORWARDED", "HTTP_X_FORWARDED_", "HTTP_X_REAL_IP", "HTTP_VIA", "HTTP_CF_CONNECTING_IP"


def recognising_owner(app: WSGIApplication, address: str, port: int) -> WSGIApplication:
    """`app`, with the owner's requests marked. It is left as it is unless only this computer can reach `address`."""
    if not ip_address(address).is_loopback:
        return app
    names = "localhost", "127.0.0.1", "[::1]"
    hosts = {name if port == 80 else f"{name}:{port}" for name in names}

    def marking(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ[FROM_OWNER] = _is_direct(environ, hosts) and _is_from_own_page_or_typed(environ)
        return app(environ, start_response)

    return marking


def _is_direct(environ: WSGIEnvironment, hosts: set[str]) -> bool:
    """A tunnel or a rebound DNS name shows in Host. A proxy adds a header or, like a bare nginx, speaks HTTP/1.0."""
    return (
        environ.get("HTTP_HOST", "").lower() in hosts
        and environ["SERVER_PROTOCOL"] != "HTTP/1.0"
        and not any(name.startswith(_PROXY_HEADERS) for name in environ)
    )


def _is_from_own_page_or_typed(environ: WSGIEnvironment) -> bool:
    own = f"http://{environ['HTTP_HOST']}/"
    sources = environ.get("HTTP_ORIGIN"), environ.get("HTTP_REFERER")
    return environ.get("HTTP_SEC_FETCH_SITE", "none") in ("none", "same-origin") and all(
        f"{source}/".startswith(own) for source in sources if source
    )
