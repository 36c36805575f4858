"""The page's routes: its files, what it reads, and the one door for changes."""

import os
from collections.abc import Callable
from pathlib import Path
from threading import Lock

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from campaign.rules.wording.events import Refusal
from campaign.umpire.reply import Reply
from campaign.umpire.umpire import Stale
from campaign.web.api import Api, Tap, Unlisted
from campaign.web.auth import refusal

LARGEST_BODY = 20_000
STATIC = Path(__file__).parent / "static"
# Named here, because Windows takes its types from a registry that often has .js wrong.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def _json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


class Guarded:
    """A api that one thread uses at a time, and whose every failure is put in words."""

    def __init__(self, home: Path) -> None:
        self.api, self.lock = Api(home), Lock()

    async def ask(self, question: Callable[[Api], Response]) -> Response:
        return await run_in_threadpool(self._ask, question)

    def _ask(self, question: Callable[[Api], Response]) -> Response:
        with self.lock:
            try:
                return question(self.api)
            except Refusal as error:
                return refusal(404 if isinstance(error, Unlisted) else 422, str(error))
            except Exception as error:
                if os.environ.get("CAMPAIGN_DEBUG"):
                    raise
                return refusal(500, f"The program has a fault ({error}). Nothing is lost.")


def _tapped(api: Api, tap: Tap) -> Response:
    if tap.command == "withdraw":
        # It is barred first, since reading the save may fail.
        used = api.withdraw(tap.id)
        return _json(api.snapshot() | {"used": used})
    try:
        reply = api.tap(tap)
    except Unlisted as error:
        return refusal(400, str(error))
    except Refusal as error:
        return _json(api.snapshot(Reply.refusing(error)), 409 if isinstance(error, Stale) else 200)
    return _json(api.snapshot(reply))


def make_app(home: Path) -> Starlette:
    # Dealing a job board takes seconds, and the pulse must not wait behind it.
    main, watch = Guarded(home), Guarded(home)
    files = {path.name: path for path in STATIC.iterdir() if path.suffix in TYPES}

    async def file(request: Request) -> Response:
        path = files.get(request.path_params.get("name", "index.html"))
        if path is None:
            return refusal(404, "The page has no such file.")
        return Response(path.read_bytes(), media_type=TYPES[path.suffix])

    async def pulse(_: Request) -> Response:
        return await watch.ask(lambda api: _json(api.pulse()))

    async def snapshot(_: Request) -> Response:
        return await main.ask(lambda api: _json(api.snapshot()))

    async def screen(request: Request) -> Response:
        name, query = request.path_params["name"], request.query_params
        return await main.ask(lambda api: _json(api.screen(name, query)))

    async def tap(request: Request) -> Response:
        body = b""
        try:
            async for chunk in request.stream():
                if len(body := body + chunk) > LARGEST_BODY:
                    return refusal(413, f"That is too long. The limit is {LARGEST_BODY:,} bytes.")
            tapped = msgspec.json.decode(body, type=Tap)
        except (msgspec.DecodeError, UnicodeError, RecursionError, ClientDisconnect) as error:
            return refusal(400, f"That could not be read, so nothing was changed ({error}).")
        return await main.ask(lambda api: _tapped(api, tapped))

    return Starlette(
        routes=[
            Route("/", file),
            Route("/api/pulse", pulse),
            Route("/api/snapshot", snapshot),
            Route("/api/screen/{name}", screen),
            Route("/api/tap", tap, methods=["POST"]),
            Route("/{name}", file),
        ]
    )
