"""From format 2 to format 3. A new field whose default suits an old campaign needs no line here.

Its journal holds patches in place of whole records. Those are made after the last migration.
"""

from campaign.store.migrations.walker import Migration, Plain


def _with_job_board(old: Plain) -> Plain:
    return {"job_board" if key == "board" else key: value for key, value in old.items()}


def command(old: Plain) -> Plain:
    return old | {"args": _with_job_board(old.get("args", {}))}


MIGRATION = Migration(game=_with_job_board, command=command)
