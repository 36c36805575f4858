"""Checking that a campaign which may have been edited or damaged can be played.

The verdict is on the campaign alone: the home's rule files may be broken, or not yet its own.
"""

from collections import deque
from contextlib import suppress

import msgspec

from campaign.content.library import Library
from campaign.rules.wording.events import Refusal
from campaign.store import errors
from campaign.store.bounds import Audit, Unsound
from campaign.store.ledger import Ledger
from campaign.store.patches import crossed, outward
from campaign.store.save import Save
from campaign.umpire.state import state_of
from campaign.umpire.steps.driver import Typed
from campaign.umpire.steps.entry import Entry

# What values of the wrong shape raise.
MISSHAPEN = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    MemoryError,
    StopIteration,
    TypeError,
    ValueError,
    msgspec.DecodeError,
)


class _NeedsRules(Refusal):
    """Trying out goes as far as the rules that the campaign has frozen will take it."""


def _no_library() -> Library:
    raise _NeedsRules("This needs the rule files.")


def _try_out(ledger: Ledger) -> None:
    entry = Entry(ledger, ledger.desk(), ledger.world(), _no_library, {})
    with suppress(_NeedsRules):
        state_of(entry.scene(), entry.desk.revision)
    for command in filter(None, (entry.desk.open, entry.desk.parked)):
        with suppress(Refusal):
            entry.attempt(command, Typed())


def check_import(ledger: Ledger) -> None:
    try:
        Audit(ledger).run()
        _try_out(ledger)
    except MISSHAPEN:
        raise Unsound("its parts do not agree") from None


def examine(save: Save) -> None:
    """Read every record, and refuse a save in which any is past reading."""
    try:
        with save.transaction() as ledger:
            _try_out(ledger)
            ledger.records()
            ledger.all_frozen()
            for way in outward(ledger.desk().head, len(ledger.steps(2**62))):
                deque(crossed(ledger.get, way, ledger.patches), maxlen=0)
    except MISSHAPEN:
        raise errors.damaged(save.path) from None
