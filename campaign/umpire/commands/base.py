"""The commands that change a campaign. Their names and arguments are saved, so they must keep."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from campaign.rules.chance.questions import Action

F = TypeVar("F", bound=Callable[..., Any])


class Handler(NamedTuple):
    run: Callable[..., Action[Any] | None]
    # What undo calls it. Without one, undo repeats what the action said.
    title: str | None
    # Turns names of files into frozen content, once, so that resuming does not need the files.
    prepare: Callable[..., dict[str, Any]] | None
    # It cannot change the roster, so years of the fallen need not be copied for it.
    table_only: bool


HANDLERS: dict[str, Handler] = {}


def handles(
    name: str,
    title: str | None = None,
    prepare: Callable[..., dict[str, Any]] | None = None,
    table_only: bool = False,
) -> Callable[[F], F]:
    def register(run: F) -> F:
        HANDLERS[name] = Handler(run, title, prepare, table_only)
        return run

    return register
