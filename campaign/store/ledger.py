"""Reading and writing records inside one transaction."""

import hashlib
import zlib
from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec
from msgspec import json
from sqlalchemy import Connection, Row, Table, bindparam, delete, insert, select, update

from campaign.rules.model.roster import GameRecord
from campaign.rules.wording.events import Event
from campaign.store import schema
from campaign.store.records import Desk, Images, Request, Step, World, images_of
from campaign.store.schema import frozen, games, journal, reapers, states

T = TypeVar("T")
_STATE = select(states.c.json).where(states.c.key == bindparam("key"))
_STEP = [column for column in journal.c if column.name != "images"]
_REPLACE = {
    table: insert(table).prefix_with("OR REPLACE") for table in schema.metadata.tables.values()
}


def _text(value: Any) -> str:
    return json.encode(value).decode()


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:20]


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
            text = self.execute(select(reapers.c.json).where(reapers.c.id == int(number))).scalar()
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

    def swap(self, images: Images) -> Images:
        """Store these records, and return the ones that they replace."""
        replaced = {key: self.get(key) for key in images}
        for key, image in images.items():
            self.put(key, image)
        return replaced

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
        text = _text(value)
        digest = digest or digest_of(text)
        self.execute(insert(frozen).prefix_with("OR IGNORE"), {"digest": digest, "json": text})
        return digest

    def thaw(self, digest: str, kind: type[T]) -> T:
        text = self.execute(select(frozen.c.json).where(frozen.c.digest == digest)).scalar()
        return json.decode(text or "", type=kind)

    def frozen_like(self, start: str) -> list[str]:
        """The keys that begin so."""
        query = select(frozen.c.digest).where(frozen.c.digest.between(start, f"{start}\uffff"))
        return list(self.execute(query).scalars().all())

    def all_frozen(self) -> dict[str, Any]:
        return {digest: json.decode(text) for digest, text in self.execute(select(frozen)).all()}

    def add_step(self, step: Step, images: Images) -> None:
        """A new step ends the chance to redo what was undone."""
        self.execute(delete(journal).where(journal.c.number >= step.number))
        texts = {"command": _text(step.command), "events": _text(step.events)}
        values = msgspec.structs.asdict(step) | texts
        self._replace(journal, images=zlib.compress(json.encode(images)), **values)

    def step(self, number: int) -> Step | None:
        row = self.execute(select(*_STEP).where(journal.c.number == number)).first()
        return _step(row) if row else None

    def steps(self, up_to: int, game: int | None = None, last: int | None = None) -> list[Step]:
        query = select(*_STEP).where(journal.c.number <= up_to)
        if game is not None:
            query = query.where(journal.c.game == game)
        rows = self.execute(query.order_by(journal.c.number.desc()).limit(last)).all()
        return [_step(row) for row in rows][::-1]

    def images(self, number: int) -> Images:
        packed = self.execute(select(journal.c.images).where(journal.c.number == number)).scalar()
        return json.decode(zlib.decompress(packed or b""), type=Images)

    def put_images(self, number: int, images: Images) -> None:
        packed = zlib.compress(json.encode(images))
        self.execute(update(journal).where(journal.c.number == number).values(images=packed))

    def cross(self, number: int) -> Images:
        """Undo or redo a step: its images and the live records change places."""
        replaced = self.swap(self.images(number))
        self.put_images(number, replaced)
        return replaced

    def rewound(self, world: World) -> Iterator[tuple[Step, World]]:
        """From the latest step back, each with the world as it was before it. Nothing is stored."""
        images = msgspec.to_builtins(images_of(world))
        for number in range(self.desk().head, 0, -1):
            step = self.step(number)
            assert step
            images |= self.images(number)
            roster = [each for key, each in images.items() if each and key.startswith("reaper/")]
            yield step, msgspec.convert(images | {"roster": roster}, World)

    def campaign_images(self) -> Iterator[tuple[int, Images]]:
        """Each step that changed the campaign's own record, with its images."""
        for number in self.execute(select(journal.c.number)).scalars().all():
            if "campaign" in (images := self.images(number)):
                yield number, images

    def names(self) -> set[str]:
        """Every name that the campaign has had."""
        past = {images["campaign"]["name"] for _, images in self.campaign_images()}
        return past | {self.get("campaign")["name"]}

    def rename_throughout(self, name: str) -> None:
        """In the journal too, or undo would bring the old name back."""
        self.put("campaign", self.get("campaign") | {"name": name})
        for number, images in self.campaign_images():
            self.put_images(number, images | {"campaign": images["campaign"] | {"name": name}})


def _step(row: Row[Any]) -> Step:
    values = row._asdict()
    values["command"] = json.decode(row.command, type=Request)
    values["events"] = json.decode(row.events, type=list[Event])
    return Step(**values)
