"""Checking that a campaign which may have been edited or damaged can be played."""

from collections.abc import Callable
from contextlib import suppress

import msgspec

from campaign.content.library import Library
from campaign.rules.wording.events import Refusal
from campaign.store import troubles
from campaign.store.bounds import Audit, Unsound
from campaign.store.ledger import Ledger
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


def _try_out(ledger: Ledger, library: Callable[[], Library]) -> None:
    entry = Entry(ledger, ledger.desk(), ledger.world(), library, {})
    state_of(entry.scene(), entry.desk.revision)
    for command in filter(None, (entry.desk.open, entry.desk.parked)):
        with suppress(Refusal):
            entry.attempt(command, Typed())


def check_import(ledger: Ledger, library: Callable[[], Library]) -> None:
    try:
        Audit(ledger, library().numbers.wounds_out).run()
        _try_out(ledger, library)
    except MISSHAPEN:
        raise Unsound("its parts do not agree") from None


def examine(save: Save, library: Callable[[], Library]) -> None:
    """Read every record, and refuse a save in which any is past reading."""
    try:
        with save.transaction() as ledger:
            _try_out(ledger, library)
            ledger.records()
            ledger.all_frozen()
            for step in ledger.steps(2**62):
                ledger.images(step.number)
    except MISSHAPEN:
        raise troubles.damaged(save.path) from None
