"""Reading and writing records inside one transaction."""

import hashlib
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

import msgspec
from msgspec import json
from sqlalchemy import Connection, Row, Table, bindparam, delete, insert, select, update

from campaign.rules.model.roster import GameRecord
from campaign.rules.wording.events import Event
from campaign.store import schema
from campaign.store.lineage import BEGINNING, mark_of
from campaign.store.packing import packed, unpacked
from campaign.store.patches import between, crossed, patched
from campaign.store.records import Desk, Images, Patches, Request, Step, World, images_of
from campaign.store.schema import frozen, games, journal, reapers, states

T = TypeVar("T")
_STATE = select(states.c.json).where(states.c.key == bindparam("key"))
_STEP = [column for column in journal.c if column.name not in ("mark", "patches")]
_MARKS = select(journal.c.number, journal.c.mark).where(journal.c.number >= bindparam("first"))
_PATCHES = select(journal.c.patches).where(journal.c.number == bindparam("number"))
# Building a statement takes longer than running it, so those that every step needs are built once.
_REAPER = select(reapers.c.json).where(reapers.c.id == bindparam("number"))
_ONE_STEP = select(*_STEP).where(journal.c.number == bindparam("number"))
_PUT_PATCHES = update(journal).where(journal.c.number == bindparam("step"))
_DROP_STEPS = delete(journal).where(journal.c.number >= bindparam("first"))
_FROZEN = select(frozen.c.json).where(frozen.c.digest == bindparam("digest"))
_DIGESTS = select(frozen.c.digest).where(frozen.c.digest.between(bindparam("a"), bindparam("z")))
_REPLACE = {
    table: insert(table).prefix_with("OR REPLACE") for table in schema.metadata.tables.values()
}


def _text(value: Any) -> str:
    return json.encode(value).decode()


def plain(value: Any) -> Any:
    """As it would be read back: with no struct, tuple or numeric key."""
    return json.decode(json.encode(value))


class Ledger:
    """Rows are fetched whole before any is decoded: a half-read result would keep its lock."""

    def __init__(self, connection: Connection) -> None:
        self.execute = connection.execute

    def _replace(self, table: Table, **values: Any) -> None:
        self.execute(_REPLACE[table], values)

    def desk(self) -> Desk:
        return json.decode(self.execute(_STATE, {"key": "desk"}).scalar() or "", type=Desk)

    def put_desk(self, desk: Desk) -> None:
        desk.revision += 1
        self.copy_desk(desk)

    def copy_desk(self, desk: Desk) -> None:
        """With its revision as it is."""
        self._replace(states, key="desk", json=_text(desk))

    def world(self) -> World:
        parts = {key: json.decode(text) for key, text in self.execute(select(states)).all()}
        texts = self.execute(select(reapers.c.json).order_by(reapers.c.id)).scalars().all()
        return msgspec.convert(parts | {"roster": [json.decode(text) for text in texts]}, World)

    def get(self, key: str) -> Any:
        kind, _, number = key.partition("/")
        if kind == "reaper":
            text = self.execute(_REAPER, {"number": int(number)}).scalar()
        elif kind == "record":
            text = self.execute(select(games.c.json).where(games.c.number == int(number))).scalar()
        else:
            text = self.execute(_STATE, {"key": key}).scalar()
        return json.decode(text) if text else None

    def put(self, key: str, image: Any) -> None:
        kind, _, number = key.partition("/")
        if image is None:
            column = {"reaper": reapers.c.id, "record": games.c.number}.get(kind, states.c.key)
            self.execute(delete(column.table).where(column == (int(number) if number else key)))
        elif kind == "reaper":
            columns = {name: image[name] for name in ("id", "name", "status")}
            self._replace(reapers, json=_text(image), **columns)
        elif kind == "record":
            columns = {name: image[name] for name in ("number", "name", "result")}
            self._replace(games, json=_text(image), **columns)
        else:
            self._replace(states, key=key, json=_text(image))

    def swap(self, images: Images) -> Patches:
        """Store these records, and return the patches that lead back to the ones they replace."""
        images = plain(images)
        back = {key: between(image, self.get(key)) for key, image in images.items()}
        for key, image in images.items():
            self.put(key, image)
        return back

    def records(self) -> list[GameRecord]:
        texts = self.execute(select(games.c.json).order_by(games.c.number)).scalars().all()
        return [json.decode(text, type=GameRecord) for text in texts]

    def results(self) -> dict[str, list[str]]:
        """How each scenario has gone, without reading every game's record."""
        results: dict[str, list[str]] = {}
        for name, result in self.execute(select(games.c.name, games.c.result)).all():
            results.setdefault(name, []).append(result)
        return results

    def freeze(self, value: Any, digest: str | None = None) -> str:
        text = json.encode(value)
        digest = digest or hashlib.sha256(text).hexdigest()[:20]
        if digest not in self.frozen_like(digest):
            self._replace(frozen, digest=digest, json=packed(text))
        return digest

    def refreeze(self, value: Any, key: str) -> None:
        self._replace(frozen, digest=key, json=packed(json.encode(value)))

    def thaw(self, digest: str, kind: type[T]) -> T:
        stored = self.execute(_FROZEN, {"digest": digest}).scalar()
        return json.decode(unpacked(stored or ""), type=kind)

    def frozen_like(self, start: str) -> list[str]:
        """The keys that begin so."""
        return list(self.execute(_DIGESTS, {"a": start, "z": f"{start}\uffff"}).scalars().all())

    def all_frozen(self) -> dict[str, Any]:
        rows = self.execute(select(frozen)).all()
        return {digest: json.decode(unpacked(stored)) for digest, stored in rows}

    def add_step(self, step: Step, patches: Patches) -> None:
        """A new step ends the chance to redo what was undone."""
        rows = self.execute(_MARKS, {"first": step.number - 1}).all()
        marks = {row.number: row.mark for row in rows}
        mark = mark_of(marks.pop(step.number - 1, BEGINNING), step)
        if marks:
            self.take_back(marks.values())
            self.execute(_DROP_STEPS, {"first": step.number})
        texts = {"command": _text(step.command), "events": _text(step.events)}
        values = msgspec.structs.asdict(step) | texts
        self._replace(journal, mark=mark, patches=zlib.compress(json.encode(patches)), **values)

    def take_back(self, marks: Iterable[str]) -> None:
        for mark in marks:
            self._replace(schema.taken_back, mark=mark)

    def taken_back(self) -> list[str]:
        return list(self.execute(select(schema.taken_back)).scalars().all())

    def step(self, number: int) -> Step | None:
        row = self.execute(_ONE_STEP, {"number": number}).first()
        return _step(row) if row else None

    def steps(self, up_to: int, game: int | None = None, last: int | None = None) -> list[Step]:
        query = select(*_STEP).where(journal.c.number <= up_to)
        if game is not None:
            query = query.where(journal.c.game == game)
        rows = self.execute(query.order_by(journal.c.number.desc()).limit(last)).all()
        return [_step(row) for row in rows][::-1]

    def patches(self, number: int) -> Patches:
        stored = self.execute(_PATCHES, {"number": number}).scalar()
        return json.decode(zlib.decompress(stored or b""), type=Patches)

    def _put_patches(self, number: int, patches: Patches) -> None:
        self.execute(_PUT_PATCHES, {"step": number, "patches": zlib.compress(json.encode(patches))})

    def cross(self, number: int) -> Patches:
        """Undo or redo a step: its patches are applied, and it keeps the ones that lead back."""
        patches = self.patches(number).items()
        back = self.swap({key: patched(self.get(key), patch) for key, patch in patches})
        self._put_patches(number, back)
        return back

    def rewound(self, world: World, head: int) -> Iterator[tuple[Step, World]]:
        """From the latest step back, each with the world as it was before it. Nothing is stored."""
        images = msgspec.to_builtins(images_of(world))
        for number, changed in crossed(self.get, range(head, 0, -1), self.patches):
            step = self.step(number)
            assert step
            images |= changed
            roster = [each for key, each in images.items() if each and key.startswith("reaper/")]
            yield step, msgspec.convert(images | {"roster": roster}, World)

    def rename_throughout(self, name: str) -> None:
        """In the journal too, or undo would bring the old name back."""
        self.put("campaign", self.get("campaign") | {"name": name})
        for number in self.execute(select(journal.c.number)).scalars().all():
            if patch := (patches := self.patches(number)).get("campaign"):
                fields = patch if isinstance(patch, dict) else patch[1]
                if "name" in fields:
                    fields["name"] = name
                    self._put_patches(number, patches)


def _step(row: Row[Any]) -> Step:
    values = row._asdict()
    values["command"] = json.decode(row.command, type=Request)
    values["events"] = json.decode(row.events, type=list[Event])
    return Step(**values)
