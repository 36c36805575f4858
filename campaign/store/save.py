"""One campaign's file: opening it safely, and turning its failures into plain words."""

import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from sqlalchemy import URL, Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from campaign.rules.events import Refusal
from campaign.store import schema
from campaign.store.ledger import Ledger

WAIT_SECONDS = 20


class Unreadable(Refusal):
    """The file is damaged, too new, or not a campaign. It has not been touched."""


class Save:
    def __init__(
        self, path: Path, before_migrating: Callable[["Save"], object] | None = None
    ) -> None:
        self.path = path
        self.before_migrating = before_migrating
        self.checked = False
        # No pool, so nothing is held while the player thinks and the file can be copied or synced.
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)), creator=self._connect, poolclass=NullPool
        )

    def _connect(self) -> sqlite3.Connection:
        # mode=rw, because connecting to a missing file would otherwise create it.
        uri = f"{self.path.absolute().as_uri()}?mode=rw"
        connection = sqlite3.connect(uri, timeout=WAIT_SECONDS, isolation_level=None, uri=True)
        try:
            connection.execute("PRAGMA synchronous=FULL")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def _begin(self, statement: str) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                connection.exec_driver_sql(statement)
                yield connection
                connection.commit()
        except DBAPIError as error:
            raise self._explain(error.orig) from None
        except (msgspec.DecodeError, zlib.error):
            raise self._damaged() from None

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[Ledger]:
        """A write takes the lock before it reads, so that no other terminal's update is lost."""
        if not self.checked:
            self.check()
        with self._begin("BEGIN IMMEDIATE" if write else "BEGIN") as connection:
            self._format(connection)
            yield Ledger(connection)

    def check(self) -> None:
        with self._begin("BEGIN") as connection:
            if (
                connection.exec_driver_sql("PRAGMA application_id").scalar()
                != schema.APPLICATION_ID
            ):
                raise self._not_ours()
            found = self._format(connection)
            if found < 1 or connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise self._damaged()
        if found < schema.current_format() and self.before_migrating:
            self.before_migrating(self)
            self._migrate()
        self.checked = True

    def _format(self, connection: Connection) -> int:
        found = int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())
        if found > schema.current_format():
            raise Unreadable(
                f"{self.path} was saved by a newer version (format {found}). "
                "Upgrade the program to open it. The file has not been touched."
            )
        return found

    def _migrate(self) -> None:
        with self._begin("BEGIN IMMEDIATE") as connection:
            for migration in schema.MIGRATIONS[self._format(connection) - 1 :]:
                migration.save(connection)
            connection.exec_driver_sql(f"PRAGMA user_version={schema.current_format()}")

    @contextmanager
    def creating(self) -> Iterator[Ledger]:
        self.path.touch(exist_ok=False)
        with self._begin("BEGIN IMMEDIATE") as connection:
            schema.metadata.create_all(connection, checkfirst=False)
            connection.exec_driver_sql(f"PRAGMA application_id={schema.APPLICATION_ID}")
            connection.exec_driver_sql(f"PRAGMA user_version={schema.current_format()}")
            yield Ledger(connection)

    def copy_to(self, path: Path) -> None:
        """A consistent copy, which appears whole or not at all."""
        with drafted(path) as draft:
            try:
                with self.engine.connect() as connection:
                    connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
            except DBAPIError as error:
                raise self._explain(error.orig) from None

    def _explain(self, error: BaseException | None) -> Refusal:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        kept = "Nothing is lost, but this entry was not saved."
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            return Refusal(f"The disk is full or failing. {kept} Free some space and try again.")
        if code == sqlite3.SQLITE_CANTOPEN and not self.path.exists():
            return Unreadable(f"{self.path} has gone. Type list or backups to see what there is.")
        if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
            return Refusal(
                f"{self.path} or its folder is read-only. {kept} Make it writable and try again."
            )
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return Refusal(f"Another program is using {self.path}. {kept} Close it and try again.")
        return self._not_ours() if code == sqlite3.SQLITE_NOTADB else self._damaged()

    def _damaged(self) -> Unreadable:
        return Unreadable(
            f"{self.path} is damaged, and has not been touched. Type backups to find a copy."
        )

    def _not_ours(self) -> Unreadable:
        return Unreadable(
            f"{self.path} is not a campaign, or is damaged, and has not been touched. "
            "Type list for the others, or backups to find a copy."
        )


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A hidden name to build a file under, which becomes `path` only on success."""
    draft = path.with_name(f".{os.getpid()}.part")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft.unlink(missing_ok=True)
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
