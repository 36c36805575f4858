"""Who gets in. Every request passes here before anything is read or changed."""

import hmac
from collections.abc import Callable, Collection
from contextlib import suppress
from urllib.parse import parse_qs, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from campaign.web.door import Door

LONGEST_FORM = 200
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
_WRONG_CODE = "That code is wrong or out of date. Look at the computer's window again."


def refusal(status: int, text: str) -> Response:
    return JSONResponse({"ok": False, "error": text}, status)


def _cookie(request: Request) -> str:
    """Cookies take no notice of ports, and two home folders may be served at once."""
    return f"reaper-{(request.scope.get('server') or ('', 0))[1]}"


async def _code_in(request: Request) -> str:
    body = b""
    with suppress(ClientDisconnect):
        async for chunk in request.stream():
            if len(body := body + chunk) > LONGEST_FORM:
                return ""
    return parse_qs(body.decode(errors="replace")).get("code", [""])[0]


class Auth:
    """`hosts` says whether a name is this computer's. `tell` writes on its own screen."""

    def __init__(
        self,
        app: ASGIApp,
        key: str,
        hosts: Callable[[], Collection[str]],
        tell: Callable[[str], object],
    ) -> None:
        self.app, self.key, self.hosts, self.tell = app, key, hosts, tell
        self.known, self.door = hosts(), Door(tell)
        self.greeted: set[str] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        request = Request(scope, receive)
        answer = await self._answer(request)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
                # Each visit renews the cookie.
                if answer is None and scope["path"] == "/":
                    headers["Set-Cookie"] = self._let_in(request).headers["Set-Cookie"]
            await send(message)

        await (answer or self.app)(scope, receive, with_headers)

    def _let_in(self, request: Request) -> Response:
        response = RedirectResponse("/", 303)
        response.set_cookie(_cookie(request), self.key, A_YEAR, httponly=True, samesite="lax")
        return response

    async def _answer(self, request: Request) -> Response | None:
        """What to say in the page's place, if anything."""
        host, front = request.headers.get("host", ""), request.scope["path"] == "/"
        if not self._is_ours(host):
            return refusal(400, "That is not this computer's address. Use the link that it shows.")
        foreign = request.headers.get("origin") != f"http://{host}"
        if front and request.method == "POST" and not foreign:
            opens = self.door.opens_to(await _code_in(request))
            return self._let_in(request) if opens else self.door.page(_WRONG_CODE)
        given = request.query_params.get("key") if front else None
        held = request.cookies.get(_cookie(request), "")
        if not hmac.compare_digest((held if given is None else given).encode(), self.key.encode()):
            asks = f"{_WRONG_KEY[:-1]}, or give the six digits that it now shows."
            return self.door.page(asks) if front else refusal(403, _WRONG_KEY)
        if request.client and request.client.host not in self.greeted:
            self.greeted.add(request.client.host)
            self.tell(f"A device has connected, from {request.client.host}.")
        if given is not None:
            return self._let_in(request)
        if request.method in ("GET", "HEAD"):
            return None
        if foreign:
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
