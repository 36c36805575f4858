"""The one reader of YAML files. Each value is converted by its declared type, never by its look.

A fault is noted and reading goes on, so that the player hears of all of them at once.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct, structs
from msgspec import inspect as types

from campaign.content.files.faults import MOST_FAULTS, BrokenFile, Fault
from campaign.content.files.text import read_text
from campaign.content.parsing.nodes import Node
from campaign.rules.chance.chart import Effects
from campaign.rules.chance.conditions import MISSIONS
from campaign.rules.chance.dice import parse_dice
from campaign.rules.model.scenario import Arrival, Group, Horde, Scenario
from campaign.rules.wording import notation
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import (
    UNPRINTABLE,
    bare,
    clean_name,
    fold,
    same,
    suggestion,
    unknown,
)
from campaign.rules.wording.words import quoted

T = TypeVar("T")
S = TypeVar("S", bound=Struct)
Pairs = dict[str, tuple[Node, Node]]
BAD: Any = object()
_MAY_HIDE = (Scenario, Group, Arrival)
_BLIPS = "Blips are a deployment or arrival with hidden: yes, like {count: 2, hidden: yes}."

shape_of: Callable[[Any], types.Type] = cache(types.type_info)


def shorthand(shape: types.StructType) -> str | None:
    """The field that a bare value stands for, as in `entry_points: [Gate, Wall]`."""
    required = [field.encode_name for field in shape.fields if field.required]
    if len(required) == 1:
        return required[0]
    return {"Clue": "text", "Team": "size"}.get(shape.cls.__name__)


class Reader:
    def __init__(self, path: Path, root: Node | None = None) -> None:
        # PyYAML is slow to load, and most runs read no file.
        from campaign.content.parsing.composing import compose

        self.file = str(path)
        self.root = root or compose(read_text(path), self.file)
        self.faults: list[Fault] = []
        # Where each field of each value came from, so that later checks can point at it.
        self._origins: dict[int, tuple[object, Node, dict[str, Node | None]]] = {}

    def fault(self, node: Node, message: str) -> Any:
        self.faults.append(Fault(self.file, node.line, node.column, message))
        if len(self.faults) >= MOST_FAULTS:
            self.finish()
        return BAD

    def fault_in(self, value: object, field: str, message: str) -> None:
        """Report a field, unless it is already known to be bad."""
        _, node, fields = self._origins.get(id(value), (value, self.root, {}))
        if at := fields.get(field, node):
            self.fault(at, message)

    def failed(self, value: object, field: str) -> bool:
        return id(value) in self._origins and self._origins[id(value)][2].get(field, 1) is None

    def moved(self, old: object, new: T) -> T:
        """Let a changed copy stand where the original stood."""
        if id(old) in self._origins:
            self._origins[id(new)] = (new, *self._origins[id(old)][1:])
        return new

    @contextmanager
    def noting(self, node: Node) -> Iterator[None]:
        try:
            yield
        except BrokenFile:
            raise
        except Refusal as refusal:
            self.fault(node, str(refusal))

    def known(self, value: object, field: str, names: Collection[str], what: str) -> Any:
        """A field that names something, spelled as that thing spells itself."""
        text = getattr(value, field)
        if text is None or (name := same(text, names)):
            return text and name
        blips = isinstance(value, Group) and field == "type" and bare(text) in ("blip", "blips")
        self.fault_in(value, field, _BLIPS if blips else unknown(text, names, what))
        return text

    def named(self, value: S, called: Mapping[str, str], **fields: Collection[str]) -> S:
        """A copy in which each of these fields is `known`. `called` says what a field names."""
        changes = {
            field: self.known(value, field, names, called.get(field, field))
            for field, names in fields.items()
        }
        return self.moved(value, structs.replace(value, **changes))

    def finish(self) -> None:
        if self.faults:
            raise BrokenFile(*self.faults)

    def pairs(self, node: Node, form: Callable[[str], str] = fold) -> Pairs:
        """A mapping's entries, with `<<` merged in and duplicates reported."""
        if node.pairs is None:
            if not node.empty:
                self.fault(node, "This needs keys and values, each written like key: value.")
            return {}
        merged: Pairs = {}
        own: Pairs = {}
        for key, value in node.pairs:
            if not key.text:
                self.fault(key, "A key must be plain text. Put quotes round it.")
            elif key.text == "<<" and key.plain:
                for source in [value] if value.items is None else value.items:
                    merged = self.pairs(source, form) | merged
            elif (name := form(key.text) or key.text) in own:
                first = own[name][0].line
                self.fault(key, f"{quoted(key.text)} is already given on line {first}. Keep one.")
            else:
                own[name] = key, value
        return merged | own

    def read(self, node: Node, kind: Any) -> Any:
        return self.value(node, shape_of(kind), "this")

    def struct(self, node: Node, cls: type[T], base: T | None = None, **given: Any) -> T:
        """`base` fills in what is left out. `given` holds readers for fields with odd shapes."""
        shape = shape_of(cls)
        assert isinstance(shape, types.StructType)
        value: T = self._struct(node, shape, base, given)
        return value

    def _struct(self, node: Node, shape: types.StructType, base: Any, given: dict[str, Any]) -> Any:
        fields = {bare(field.encode_name): field for field in shape.fields}
        values: dict[str, Any] = structs.asdict(base) if base is not None else {}
        origins: dict[str, Node | None] = {}
        told = issubclass(shape.cls, Effects)
        as_list = node.items and (told or shape.cls is Horde)
        short = shorthand(shape) if node.text or as_list else None
        node = self._bracketed(node, fields) if node.flow and node.pairs else node
        short = None if node is self.root else short
        pairs = {bare(short): (node, node)} if short else self.pairs(node, bare)
        if told:
            pairs = _several_texts(pairs)
        for name, (key, child) in pairs.items():
            field = fields.get(name)
            if child.empty and node.flow:
                text = f"{quoted(key.text or '')} has no value. Write key: value, with a space, or "
                self.fault(key, text + "if it is part of a text, put quotes round that text.")
            elif field is None and name in ("blip", "blips") and shape.cls in _MAY_HIDE:
                self.fault(key, _BLIPS)
            elif field is None and "when" in fields and name in (*MISSIONS, "requires"):
                self.fault(key, "A condition goes inside when, like when: {won: The Ferry}.")
            elif field is None:
                keys = [each.encode_name for each in shape.fields]
                self.fault(key, unknown(key.text or "", keys, "key"))
            elif not child.empty:
                custom = given.get(field.name)
                read = custom(child) if custom else self.value(child, field.type, field.encode_name)
                origins[field.name] = None if read is BAD else child
                if read is not BAD:
                    values[field.name] = read
        for field in shape.fields:
            if field.required and field.name not in values:
                if field.name not in origins and (node.pairs is not None or node.empty):
                    self.fault(node, f"{field.encode_name} is missing here. Add it.")
                values[field.name], origins[field.name] = "", None
        made = shape.cls(**values)
        self._origins[id(made)] = (made, node, origins)
        return made

    def _bracketed(self, node: Node, fields: Mapping[str, types.Field]) -> Node:
        """In `{waves: 1, 2, 3}`, YAML takes 2 and 3 for keys. That is one fault."""
        runs: list[tuple[Node, list[Node]]] = []
        for key, child in node.pairs or ():
            field = fields.get(bare(runs[-1][0].text or "")) if runs else None
            stray = child.empty and (key.text or "")[:1].isdigit()
            if stray and field and runs[-1][1][0].text and _takes_a_list(field.type):
                runs[-1][1].append(key)
            else:
                runs.append((key, [child]))
        pairs = []
        for key, (first, *more) in runs:
            if more:
                items = ", ".join(each.text or "" for each in (first, *more))
                self.fault(first, f"A list needs brackets here. Write {key.text}: [{items}].")
                first = replace(first, text=None, plain=False, items=[first, *more])
            pairs.append((key, first))
        return node if len(pairs) == len(node.pairs or ()) else replace(node, pairs=pairs)

    def value(self, node: Node, shape: types.Type, what: str) -> Any:
        how = ""
        if isinstance(shape, types.UnionType):
            if node.plain and node.text in ("null", "~"):
                return None
            shapes = [each for each in shape.types if not isinstance(each, types.NoneType)]
            # An ending is a text, or else keys and values.
            shape = shapes[-1 if node.pairs else 0]
        if isinstance(shape, types.Metadata):
            how, shape = (shape.extra or {}).get("read", ""), shape.type
        if isinstance(shape, types.StructType):
            return self._struct(node, shape, None, {})
        if isinstance(shape, types.VarTupleType):
            if node.plain and re.search(r"^-|,", node.text or ""):
                advice = "Write it like [one, two], or put a dash and a space before each line."
                return self.fault(node, f"{what} is a list. {advice}")
            items = [node] if node.items is None else node.items
            if len(items) < (shape.min_length or 0):
                return self.fault(node, f"{what} is empty. Give at least one.")
            read = [self.value(item, shape.item_type, what) for item in items]
            return tuple(item for item in read if item is not BAD)
        if isinstance(shape, types.TupleType):
            return self._point(node, shape, what)
        if isinstance(shape, types.DictType):
            entries = [
                (
                    self.value(key, shape.key_type, "the key"),
                    self.value(child, shape.value_type, what),
                )
                for key, child in self.pairs(node).values()
            ]
            return {key: value for key, value in entries if key is not BAD and value is not BAD}
        text = node.text
        if how == "ranges" and node.items and all(item.text for item in node.items):
            text = ", ".join(item.text or "" for item in node.items)
        if text is None and node.items and what in MISSIONS:
            advice = "To wait for any of several, give each ending the same mark, and ask for that."
            return self.fault(node, f"{what} names one mission. {advice}")
        if text is None:
            return self.fault(
                node, f"{what} takes one value. If this is text, put quotes round it."
            )
        if node.cut_by_comment and isinstance(shape, types.StrType) and how in ("", "name"):
            return self.fault(
                node, "A # starts a comment, so this is cut short. Put quotes round it."
            )
        with self.noting(node):
            return _scalar(text, shape, how, what)
        return BAD

    def _point(self, node: Node, shape: types.TupleType, what: str) -> Any:
        parts = node.items
        if node.text:
            pieces = re.split(r"\s*(?:[x×,]|by)\s*", node.text, flags=re.I)
            parts = [Node(node.line, node.column, piece) for piece in pieces]
        if not parts or len(parts) != len(shape.item_types):
            return self.fault(node, f"{what} takes two numbers of inches, like [18, 24].")
        read = [self.value(*pair, what) for pair in zip(parts, shape.item_types, strict=True)]
        return BAD if BAD in read else tuple(read)


def _takes_a_list(shape: types.Type) -> bool:
    if isinstance(shape, types.UnionType):
        return any(map(_takes_a_list, shape.types))
    if isinstance(shape, types.Metadata):
        return (shape.extra or {}).get("read") == "ranges" or _takes_a_list(shape.type)
    return isinstance(shape, types.VarTupleType | types.TupleType)


def is_a_face(shape: types.Type) -> bool:
    """What a die must reach may be written as it is printed: 4+."""
    return isinstance(shape, types.IntType) and (shape.ge, shape.le) == (1, 6)


def _several_texts(pairs: Pairs) -> Pairs:
    """A list of texts is the first, and `also` the rest."""
    key, texts = pairs.get("text", (None, None))
    if not (key and texts and texts.items) or "also" in pairs:
        return pairs
    first, *others = texts.items
    return pairs | {"text": (key, first), "also": (key, replace(texts, items=others))}


def _scalar(text: str, shape: types.Type, how: str, what: str) -> Any:
    if how == "name":
        return clean_name(text)
    if how == "dice":
        return parse_dice(text).text
    if how == "ranges":
        return notation.show_ranges(*notation.ranges(text))
    if isinstance(shape, types.BoolType):
        return notation.switch(text)
    if isinstance(shape, types.IntType):
        # A tally of one, such as a clue, is naturally written as yes.
        if (shape.ge or 0) <= 0 and notation.plain(text) in ("yes", "no", "true", "false"):
            return int(notation.switch(text))
        text = text.removesuffix("+") if is_a_face(shape) else text
        return notation.whole(text, what, shape.ge or 0, shape.le or 10**9)
    if isinstance(shape, types.FloatType):
        inches = notation.distance(text)
        if inches is None or not 0 <= inches <= (shape.le or 0):
            raise Refusal(f"{quoted(text)} will not do for {what}. Give inches, 0 to {shape.le}.")
        return inches
    if isinstance(shape, types.LiteralType):
        allowed = [str(each) for each in shape.values]
        if word := same(text, allowed):
            return word
        raise Refusal(f"{what} cannot be {quoted(text)}. {suggestion(text, allowed)}")
    return tidy(text)


def tidy(text: str) -> str:
    """Prose keeps its line breaks, and loses any control character that an escape smuggled in."""
    return "\n".join(UNPRINTABLE.sub(" ", line).strip() for line in text.strip().split("\n"))
