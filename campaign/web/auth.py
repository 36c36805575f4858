"""Who gets in. Every request passes here before anything is read or changed."""

import hmac
from collections.abc import Callable, Collection
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

A_YEAR = 365 * 24 * 3600
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_WRONG_KEY = "This link has no key, or an old one. Scan the code on your computer again."


def refusal(status: int, text: str) -> Response:
    return JSONResponse({"ok": False, "error": text}, status)


class Auth:
    """`hosts` says whether a name is this computer's. `greet` hears of each device let in."""

    def __init__(
        self,
        app: ASGIApp,
        key: str,
        hosts: Callable[[], Collection[str]],
        greet: Callable[[str], object],
    ) -> None:
        self.app, self.key, self.hosts, self.greet = app, key, hosts, greet
        self.known = hosts()
        self.greeted: set[str] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        if scope["type"] == "http":
            await (self._answer(Request(scope)) or self.app)(scope, receive, with_headers)

    def _answer(self, request: Request) -> Response | None:
        """What to say in the page's place, if anything."""
        host = request.headers.get("host", "")
        if not self._is_ours(host):
            return refusal(400, "That is not this computer's address. Use the link that it shows.")
        # Cookies take no notice of ports, and two home folders may be served at once.
        cookie = f"reaper-{(request.scope.get('server') or ('', 0))[1]}"
        given = request.query_params.get("key") if request.scope["path"] == "/" else None
        held = request.cookies.get(cookie, "")
        if not hmac.compare_digest((held if given is None else given).encode(), self.key.encode()):
            if request.scope["path"] == "/":
                return PlainTextResponse(_WRONG_KEY, 403)
            return refusal(403, _WRONG_KEY)
        if request.client and request.client.host not in self.greeted:
            self.greeted.add(request.client.host)
            self.greet(request.client.host)
        if given is not None:
            response = RedirectResponse("/", 303)
            response.set_cookie(cookie, self.key, A_YEAR, httponly=True, samesite="lax")
            return response
        if request.method in ("GET", "HEAD"):
            return None
        if request.headers.get("origin") != f"http://{host}":
            return refusal(403, "That came from another page, so nothing was changed.")
        if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
            return refusal(415, "A change must be sent as JSON.")
        return None

    def _is_ours(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname if "@" not in host and "/" not in host else None
        except ValueError:
            return False
        if name not in self.known:
            # The Wi-Fi may have handed out a new address since the server started.
            self.known = self.hosts()
        return name in self.known
