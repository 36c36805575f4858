"""One campaign's file: opening it safely, copying it, and putting another's contents in it."""

import sqlite3
import time
import weakref
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
from sqlalchemy import URL, Connection, Engine, NullPool, StaticPool, create_engine
from sqlalchemy.exc import StatementError

from campaign.content.files.durable import drafted
from campaign.store import errors, export, migrations, schema
from campaign.store.folder import uri_of
from campaign.store.ledger import Ledger
from campaign.store.migrations import current_format, tables
from campaign.store.records import World

WAIT_SECONDS = 20
UNREMARKED_SECONDS = 1


class Patience:
    """Waiting for another program's lock: once for each command, and not in silence."""

    def __init__(self, tell: Callable[[str], object] = lambda _: None) -> None:
        self.tell = tell
        self._gave_up: dict[Path, float] = {}

    def wait(self, path: Path, attempt: Callable[[float], object]) -> None:
        """`attempt` is given the seconds for which it may wait."""
        first = min(UNREMARKED_SECONDS, WAIT_SECONDS / 2)
        # A refusal is followed at once by a look at where things stand.
        spent = time.monotonic() - self._gave_up.get(path, -1.0) < 0.5
        try:
            try:
                attempt(0 if spent else first)
            except sqlite3.OperationalError as error:
                if spent or not errors.is_busy(error):
                    raise
                self.tell(f"Waiting up to {WAIT_SECONDS} seconds: another program is using {path}")
                attempt(WAIT_SECONDS - first)
        except sqlite3.OperationalError as error:
            if errors.is_busy(error):
                self._gave_up[path] = time.monotonic()
            raise


class Save:
    """Looking never changes the file: one in an older format is upgraded by the first write."""

    def __init__(
        self,
        path: Path,
        before_migrating: Callable[["Save"], object] | None = None,
        patience: Patience | None = None,
    ) -> None:
        self.path = path
        self.before_migrating = before_migrating
        self.patience = patience or Patience()
        self.checked = False
        self._preview: tuple[object, Engine] | None = None
        # No pool, so nothing is held while the player thinks and the file can be copied or synced.
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)), creator=self._connect, poolclass=NullPool
        )

    def _connect(self) -> sqlite3.Connection:
        # mode=rw, because connecting to a missing file would otherwise create it.
        return sqlite3.connect(uri_of(self.path, "rw"), timeout=0, isolation_level=None, uri=True)

    def _patiently(self, connection: sqlite3.Connection, *statements: str) -> None:
        def attempt(seconds: float) -> None:
            connection.execute(f"PRAGMA busy_timeout={int(seconds * 1000)}")
            for statement in statements:
                if not (statement.startswith("BEGIN") and connection.in_transaction):
                    connection.execute(statement).fetchall()

        self.patience.wait(self.path, attempt)

    def _lock(self, connection: sqlite3.Connection, *statements: str) -> None:
        # EXTRA syncs the folder once the journal is deleted, which is the moment of commit.
        self._patiently(connection, "PRAGMA synchronous=EXTRA", "PRAGMA fullfsync=ON")
        self._patiently(connection, *statements)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except StatementError as error:
            raise errors.explain(self.path, error.orig) from None
        except sqlite3.Error as error:
            raise errors.explain(self.path, error) from None
        except (msgspec.DecodeError, zlib.error, UnicodeDecodeError):
            raise errors.damaged(self.path) from None

    @contextmanager
    def _begin(self, statement: str) -> Iterator[Connection]:
        with self._explained(), self.engine.connect() as connection:
            driver = connection.connection.driver_connection
            assert driver
            # A plain BEGIN takes no lock until something is read.
            self._lock(driver, statement, "PRAGMA user_version")
            yield connection
            self._patiently(driver, "COMMIT")

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[Ledger]:
        """A write takes the lock before it reads, so that no other terminal's update is lost."""
        if not self.checked:
            self.check()
        with self._begin("BEGIN IMMEDIATE" if write else "BEGIN") as connection:
            found = self._format(connection)
            if found == current_format():
                yield Ledger(connection)
                return
            if not write:
                with self._previewed(connection, found).connect() as preview:
                    yield Ledger(preview)
                return
            self._upgrade(connection, found)
        # The upgrade is committed apart, so that refused entries do not each leave a backup.
        with self.transaction(write) as ledger:
            yield ledger

    def world(self) -> World:
        """The campaign as it stands, without the cost of converting an older save's history."""
        self.check()
        with self._begin("BEGIN") as connection:
            found = self._format(connection)
            if found == current_format():
                return Ledger(connection).world()
            whole = migrations.brought_up(tables.read(connection, history=False), found)
            return msgspec.convert(whole, World)

    def check(self) -> None:
        with self._begin("BEGIN") as connection:
            owner = connection.exec_driver_sql("PRAGMA application_id").scalar()
            if owner != schema.APPLICATION_ID:
                raise errors.not_ours(self.path)
            found = self._format(connection)
            if found < 1 or connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise errors.damaged(self.path)
        self.checked = True

    def _format(self, connection: Connection) -> int:
        found = int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())
        if found > current_format():
            raise errors.too_new(self.path, found)
        return found

    def _upgrade(self, connection: Connection, found: int) -> None:
        whole = export.brought_up(tables.read(connection), found)
        # A write that changes nothing, so that a read-only save is refused before it is backed up.
        connection.exec_driver_sql(f"PRAGMA user_version={found}")
        if self.before_migrating:
            self.before_migrating(self)
        schema.metadata.drop_all(connection)
        export.load(_laid_out(connection), whole)

    def _previewed(self, connection: Connection, found: int) -> Engine:
        """An upgraded copy in memory, kept until the older release moves the desk's revision."""
        desk = connection.exec_driver_sql("SELECT json FROM states WHERE key = 'desk'").scalar()
        if self._preview is None or self._preview[0] != desk:
            whole = export.brought_up(tables.read(connection), found)
            engine = create_engine(
                "sqlite://", poolclass=StaticPool, connect_args={"check_same_thread": False}
            )
            weakref.finalize(self, engine.dispose)
            with engine.begin() as preview:
                export.load(_laid_out(preview), whole)
            self._preview = desk, engine
        return self._preview[1]

    @contextmanager
    def creating(self) -> Iterator[Ledger]:
        self.path.touch(exist_ok=False)
        with self._begin("BEGIN IMMEDIATE") as connection:
            yield _laid_out(connection)

    def copy_to(self, path: Path) -> None:
        with self._explained(), closing(self._connect()) as connection:
            self._lock(connection, "BEGIN", "PRAGMA user_version")
            _copy(connection, path)

    @contextmanager
    def held(self) -> Iterator["Held"]:
        """Keep every other program out, across several steps."""
        with self._explained(), closing(self._connect()) as connection:
            self._lock(connection, "BEGIN EXCLUSIVE")
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("COMMIT")
            yield Held(connection)


class Held:
    """A save that nobody else can read or write."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def copy_to(self, path: Path) -> None:
        _copy(self._connection, path)

    def fill_from(self, path: Path) -> None:
        """Through SQLite, because replacing a file that another program has open corrupts it."""
        with closing(sqlite3.connect(uri_of(path, "ro"), uri=True)) as source:
            source.backup(self._connection)


def _laid_out(connection: Connection) -> Ledger:
    """Empty tables of the present format."""
    schema.metadata.create_all(connection, checkfirst=False)
    connection.exec_driver_sql(f"PRAGMA application_id={schema.APPLICATION_ID}")
    connection.exec_driver_sql(f"PRAGMA user_version={current_format()}")
    return Ledger(connection)


def _copy(source: sqlite3.Connection, path: Path) -> None:
    """A consistent copy, which appears whole or not at all."""
    with drafted(path) as draft, closing(sqlite3.connect(draft)) as target:
        target.execute("PRAGMA journal_mode=OFF")
        source.backup(target)
