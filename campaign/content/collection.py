"""Reading and writing what the player owns."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, cast, get_args

from campaign.content.files import shipped
from campaign.content.files.durable import drafted
from campaign.content.files.paths import write_file
from campaign.content.library import Library
from campaign.content.parsing.nodes import Node
from campaign.content.parsing.reader import BAD, Reader
from campaign.rules.chance.fields import Owned, Terrain
from campaign.rules.model.collection import SIDES, Collection, TerrainPiece
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import fold, same, unknown
from campaign.rules.wording.sizes import Size, read_size, show_size
from campaign.rules.wording.words import quoted

FILE = "collection"
SHORTEST_TABLE, LONGEST_SIDE, MOST_PIECES = 9, 240, 200
KINDS: tuple[Terrain, ...] = get_args(Terrain)
HEAD = f"""# What you own. Change it here, or with: campaign collection edit
# Sizes are in inches. Kinds of terrain: {", ".join(KINDS)}.
"""


def table_size(text: str) -> Size:
    size = read_size(text)
    if min(size) < SHORTEST_TABLE or max(size) > LONGEST_SIDE:
        limits = f"Give {SHORTEST_TABLE} to {LONGEST_SIDE} inches a side"
        raise Refusal(f"A table cannot be {show_size(size)}. {limits}, or add ft or cm.")
    return size


def piece_size(text: str) -> Size:
    size = read_size(text)
    if min(size) <= 0 or max(size) > LONGEST_SIDE:
        limits = f"Give more than 0 and up to {LONGEST_SIDE} inches a side."
        raise Refusal(f"A piece cannot be {show_size(size)}. {limits}")
    return size


def _one_of(text: str, names: list[str]) -> str | None:
    word = fold(text)
    forms = (word, word.removesuffix("s"), word.removesuffix("es"))
    return next(filter(None, (same(form, names) for form in forms)), None)


def terrain_kind(text: str) -> Terrain:
    if kind := _one_of(text, list(KINDS)):
        return cast(Terrain, kind)
    raise Refusal(unknown(text, KINDS, "kind of terrain"))


def miniature_kind(library: Library, text: str) -> str:
    """A type of nasty, a side, or a kind of human."""
    kinds = list(dict.fromkeys([*library.types, *SIDES, *library.humans]))
    if kind := _one_of(text, kinds):
        return kind
    # Scenarios are slow to read, and few players own a nasty that only one of them has.
    from campaign.content.missions.scenarios import all_scenarios

    special = [kind for each in all_scenarios(library).values() for kind in each.types]
    if kind := _one_of(text, special):
        return kind
    raise Refusal(unknown(text, kinds, "kind of miniature"))


def counts_as(library: Library, kind: str) -> str:
    """A raider is one of the hostiles."""
    human = None if kind in library.types or kind in SIDES else library.humans.get(kind)
    return human.side if human and human.side in SIDES else kind


def _read(library: Library, reader: Reader) -> Collection:
    """Whatever is sound. The rest is noted as faults."""

    def words(parse: Callable[[str], Any], advice: str, many: int = 0) -> Callable[[Node], Any]:
        def read(node: Node) -> Any:
            parts = [each.text or "" for each in node.items or ()]
            if not (node.text or (parts and all(parts) and len(parts) == many)):
                return reader.fault(node, advice)
            with reader.noting(node):
                return parse(node.text or " x ".join(parts))
            return BAD

        return read

    def miniatures(node: Node) -> dict[str, int]:
        owned: dict[str, int] = {}
        lines: dict[str, int] = {}
        for key, child in reader.pairs(node).values():
            if child.empty:
                number = reader.fault(key, f"Say how many, like {key.text}: 3.")
            else:
                number = reader.read(child, Owned)
            with reader.noting(key):
                kind = miniature_kind(library, key.text or "")
                if kind in lines:
                    raise Refusal(f"{kind} is already given on line {lines[kind]}. Keep one.")
                lines[kind], side = key.line, counts_as(library, kind)
                if number is not BAD:
                    owned[side] = owned.get(side, 0) + number
        return owned

    def terrain(node: Node) -> tuple[TerrainPiece, ...]:
        if node.text and fold(node.text) in ("none", "null", "~"):
            return ()
        items = [node] if node.items is None else node.items
        if len(items) > MOST_PIECES:
            reader.fault(items[MOST_PIECES], f"List at most {MOST_PIECES} pieces. Use count.")
        pieces: list[TerrainPiece] = []
        lines: dict[str, int] = {}
        for item in items[:MOST_PIECES]:
            piece = reader.struct(item, TerrainPiece, size=words(piece_size, two, 2), kind=kind_of)
            if piece.name and (name := fold(piece.name)) in lines:
                text = f"{quoted(piece.name)} is already on line {lines[name]}."
                reader.fault_in(piece, "name", f"{text} Rename one, or give that one a count.")
            elif piece.name:
                lines[fold(piece.name)] = item.line
                if piece.kind and piece.size:
                    pieces.append(piece)
        return tuple(pieces)

    two = "A size takes two numbers of inches, like [18, 24]."
    kind_of = words(terrain_kind, f"kind takes one of {', '.join(KINDS)}.")
    table = words(table_size, two, 2)
    return reader.struct(
        reader.root, Collection, table=table, miniatures=miniatures, terrain=terrain
    )


def _read_whole(library: Library, path: Path) -> Collection:
    reader = Reader(path)
    collection = _read(library, reader)
    reader.finish()
    return collection


def own_collection(library: Library) -> Collection | None:
    """None until the player has said what he owns. A broken one is refused, not passed over."""
    path = library.own_file(FILE)
    return _read_whole(library, path) if path else None


def default_collection(library: Library) -> Collection:
    path = library.data / f"{FILE}.yaml"
    return shipped.once(path, Collection, lambda: _read_whole(Library(None), path))


def read_collection(library: Library) -> Collection:
    """The player's, else a modest default."""
    return own_collection(library) or default_collection(library)


def salvage_collection(library: Library) -> Collection:
    """As much as can be read of a file that may be broken."""
    if path := library.own_file(FILE):
        with suppress(Refusal):
            return _read(library, Reader(path))
    return default_collection(library)


def remarks(collection: Collection) -> list[str]:
    """What is allowed, but may be a slip."""
    short, long = sorted(collection.table)
    return [
        f"{piece.name}, at {show_size(piece.size)}, is bigger than the table."
        for piece in collection.terrain
        if min(piece.size) > short or max(piece.size) > long
    ]


def _as_text(collection: Collection) -> str:
    import yaml

    from campaign.content.parsing.writing import plain

    def line(value: object) -> str:
        flow = yaml.safe_dump(
            plain(value), default_flow_style=True, sort_keys=False, allow_unicode=True, width=1000
        )
        return flow.strip()

    pieces = "".join(f"\n  - {line(piece)}" for piece in collection.terrain)
    return (
        f"{HEAD}table: {line(collection.table)}\n"
        f"miniatures: {line(collection.miniatures)}\n"
        f"stand_ins: {'yes' if collection.stand_ins else 'no'}\n"
        f"terrain:{pieces or ' []'}\n"
    )


def write_collection(library: Library, collection: Collection) -> tuple[Path, Path | None]:
    """The file, and the copy that was kept if the old one had anything of the player's making."""
    assert library.home
    path, copy = library.own_file(FILE), None
    if path and (old := path.read_bytes()) != _as_text(salvage_collection(library)).encode():
        names = (f"{FILE}-old-{number}.yaml" for number in count(1))
        copy = next(each for each in map(path.with_name, names) if not os.path.lexists(each))
        with drafted(copy) as draft:
            draft.write_bytes(old)
    path = path or library.home / f"{FILE}.yaml"
    write_file(path, _as_text(collection))
    return path, copy
