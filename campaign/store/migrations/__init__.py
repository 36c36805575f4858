"""Bringing what an older release saved up to the present format."""

from campaign.store.migrations import journal, to_format_2, to_format_3
from campaign.store.migrations.walker import Migration, Plain, walk

MIGRATIONS: list[Migration] = [to_format_2.MIGRATION, to_format_3.MIGRATION]
FIRST_WITH_PATCHES = 3


def current_format() -> int:
    return 1 + len(MIGRATIONS)


def brought_up(whole: Plain, found: int) -> Plain:
    """A whole campaign in the export's shape, from the format found to the present one.

    Its journal comes out holding whole records, whatever it held.
    """
    if found >= FIRST_WITH_PATCHES:
        whole = journal.with_images(whole)
    for migration in MIGRATIONS[max(found, 1) - 1 :]:
        whole = walk(whole, migration)
    return whole | {"format": current_format()}
