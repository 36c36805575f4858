"""Reaper Campaign. `run` and `__version__` are the whole public Python interface."""

import os
from typing import Any

__all__ = ["__version__", "run"]
__version__ = "3.0.0"


def run(*words: object, home: str | os.PathLike[str] | None = None) -> dict[str, Any]:
    """Run one command and return the object that `campaign --json` would print for it."""
    import json

    from campaign.cli.dispatch import dispatch
    from campaign.cli.lines import too_long
    from campaign.cli.session import Session

    session = Session(home, as_json=True, nested=True)
    line = [*map(str, words)]
    reply = (too_long(session, " ".join(line)) or dispatch(session, line)).reply
    result: dict[str, Any] = json.loads(json.dumps(reply.as_json()))
    return result
