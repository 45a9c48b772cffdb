"""Who is let in: a browser on the server's own computer, and any that has the table key."""

import argparse
import os
import re
import secrets
import socket
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from web_keeper.answers import STATIC, Json, refusal
from web_keeper.store import open_store

router = APIRouter()

LOOPBACK = ("127.0.0.1", "localhost", "::1")
LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?")
EVERY_ADDRESS = ("0.0.0.0", "::")
PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")
COOKIE_SECONDS = 400 * 24 * 60 * 60  # the longest that a browser allows
LARGEST_CHANGE = 1_000_000  # bytes
LARGEST_BACKUP = 50_000_000


def answer_at_the_door(request: Request) -> Response | None:
    """Refuse a request, or take the key from its address. ``None`` lets it through."""
    if is_from_another_site(request):
        return refusal(403, "A page of another site cannot use the score keeper.")
    key = table_key()
    if "key" in request.query_params:
        if not is_key(request.query_params["key"], key):
            return locked_out(request)
        return sent_home_with(key, request)
    if not is_local(request) and not is_key(request.cookies.get(cookie_name(request), ""), key):
        return locked_out(request)
    if is_too_large(request):
        return refusal(413, "This is too large. Nothing was changed.")
    return None


def table_key() -> str:
    """The key that was made with the database."""
    with open_store() as store:
        return store.setting("key")


def is_key(given: str, key: str) -> bool:
    """Compare in a time that gives nothing away."""
    return given.isascii() and secrets.compare_digest(given, key)


def is_page(request: Request) -> bool:
    """Whether the request is for the app's one page."""
    return request.method == "GET" and request.url.path == "/"


def is_from_another_site(request: Request) -> bool:
    """Whether another site's page made the request. It may link to the app, and no more."""
    if is_page(request):
        return False
    if request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        return True
    # On a home network, which is plain http://, a browser sends only these.
    source = request.headers.get("origin") or request.headers.get("referer")
    if source is None:
        return False
    host = source.partition("://")[2].partition("/")[0]
    return host != request.headers.get("host")


def is_local(request: Request) -> bool:
    """Whether the browser is on this computer.

    The name in its address counts too, since another site can point its own name at 127.0.0.1.
    """
    if request.client is None or any(name in request.headers for name in PROXY_HEADERS):
        return False
    # Not request.url, which has the server's own address in place of a name that it cannot read.
    is_by_local_name = LOCAL_HOST.fullmatch(request.headers.get("host", "")) is not None
    return request.client.host in LOOPBACK and is_by_local_name


def is_too_large(request: Request) -> bool:
    """Judge a request before it is read. One that does not give its length could be endless."""
    if "transfer-encoding" in request.headers:
        return True
    limit = LARGEST_BACKUP if request.url.path == "/backup" else LARGEST_CHANGE
    return int(request.headers.get("content-length", 0)) > limit


def locked_out(request: Request) -> Response:
    """The refusal of a missing or wrong key."""
    if is_page(request):
        return HTMLResponse((STATIC / "locked.html").read_bytes(), 403)
    return refusal(403, "This phone needs the table key. Open the address that has it.")


def cookie_name(request: Request) -> str:
    """A browser sends a cookie to every port, so two tables on one computer need two names."""
    return f"table-key-{request.url.port or 80}"


def sent_home_with(key: str, request: Request) -> Response:
    """Move the key from the address to a cookie, so that the phone stays in."""
    response = RedirectResponse("/", 303)
    response.set_cookie(cookie_name(request), key, COOKIE_SECONDS, httponly=True, samesite="lax")
    return response


# The address to share


def listening_address() -> tuple[str, str]:
    """The host and the port that uvicorn was given. It does not tell the app."""
    options = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    options.add_argument("--host", default=os.environ.get("UVICORN_HOST", "127.0.0.1"))
    options.add_argument("--port", default=os.environ.get("UVICORN_PORT", "8000"))
    given, _ = options.parse_known_args()
    return given.host, given.port


def names_on_the_network() -> list[str]:
    """This computer's addresses, as far as it knows them, and then its name on a home network."""
    name = socket.gethostname()
    try:
        _, _, addresses = socket.gethostbyname_ex(name)
    except OSError:
        addresses = []
    outward = [address for address in addresses if not address.startswith("127.")]
    return [*outward, name.partition(".")[0] + ".local"]


def addresses_with_key(host: str, port: str) -> list[str]:
    """The addresses of a server that listens there, each with the table key in it."""
    names = names_on_the_network() if host in EVERY_ADDRESS else [host]
    names = [f"[{name}]" if ":" in name else name for name in names]
    return [f"http://{name}:{port}/?key={table_key()}" for name in names]


def is_open_to_phones(addresses: list[str]) -> bool:
    """Whether another device could reach one of these addresses."""
    return any(urlsplit(address).hostname not in LOOPBACK for address in addresses)


def invitation() -> str:
    """What the server prints as it starts."""
    addresses = addresses_with_key(*listening_address())
    lines = [f"Open the score keeper at {address}" for address in addresses]
    if not is_open_to_phones(addresses):
        lines.append("To let in the phones on your network, start it with --host 0.0.0.0")
    return "\n".join(lines)


@router.get("/invitation")
def invite(request: Request) -> Json:
    """The addresses that let another phone in. A phone passes on the one that works for it."""
    if is_local(request):
        host, port = listening_address()
        addresses = addresses_with_key(host, str(request.url.port or port))
    else:
        addresses = [f"{request.base_url}?key={table_key()}"]
    return {"addresses": addresses, "is_open_to_phones": is_open_to_phones(addresses)}
