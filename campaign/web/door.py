"""The way back in for a browser that has no cookie: a code from the computer's own screen."""

import base64
import hashlib
import hmac
import secrets
import time
from collections.abc import Callable

from starlette.responses import HTMLResponse, Response

LASTS = 180
DIGITS = 6
# For as long as the server runs, and not for each code, so that waiting gains a guesser nothing.
MOST_WRONG = 10

_STYLE = """
body { margin: 0 auto; max-width: 26rem; padding: 24px; font: 1.15rem/1.4 system-ui, sans-serif }
h1 { font-size: 1.5rem }
input, button { box-sizing: border-box; width: 100%; min-height: 56px; margin-top: 8px }
input { font-size: 2rem; text-align: center; letter-spacing: .2em }
button { font: inherit; font-weight: bold; touch-action: manipulation }
"""
_PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>Reaper Campaign</title><style>{style}</style></head>
<body><main><h1>Reaper Campaign</h1><p role="alert">{text}</p>{form}</main></body></html>
"""
_FORM = """<form method="post" action="/"><label>The code in the computer's window
<input name="code" inputmode="numeric" autocomplete="one-time-code" required></label>
<button>Let me in</button></form>"""
_DIGEST = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
_HEADERS = {
    "Content-Security-Policy": f"default-src 'none'; style-src 'sha256-{_DIGEST}'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    # With no referrer, a browser would not say which page the form came from.
    "Referrer-Policy": "same-origin",
}
_SHUT = (
    "Too many wrong codes have been tried. Scan the code on your computer, or start serve again."
)


class Door:
    """`show` puts a line on the computer's own screen."""

    def __init__(self, show: Callable[[str], object]) -> None:
        self.show, self.code, self.until, self.wrong = show, "", 0.0, 0

    @property
    def _live(self) -> bool:
        return bool(self.code) and time.monotonic() < self.until and self.wrong < MOST_WRONG

    def page(self, text: str) -> Response:
        """Asks for a code, and shows one if none is waiting."""
        if self.wrong >= MOST_WRONG:
            return HTMLResponse(_PAGE.format(style=_STYLE, text=_SHUT, form=""), 403, _HEADERS)
        if not self._live:
            self.code = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
            self.until = time.monotonic() + LASTS
            self.show(
                f"A device asks to come in. If it is yours, give it the code {self.code[:3]} "
                f"{self.code[3:]} within {LASTS // 60} minutes."
            )
        return HTMLResponse(_PAGE.format(style=_STYLE, text=text, form=_FORM), 403, _HEADERS)

    def opens_to(self, given: str) -> bool:
        """A code works once."""
        if not self._live:
            return False
        if hmac.compare_digest("".join(given.split()).encode(), self.code.encode()):
            self.code = ""
            return True
        self.wrong += 1
        if self.wrong == MOST_WRONG:
            self.show(f"{MOST_WRONG} wrong codes were tried, so no more are taken. The link works.")
        return False
