"""What differs between two plain JSON values, so that a step costs what it changed.

{"xp": 3}                       a mapping: these keys are patched, and the rest stay
["gone"]                        in a mapping: the key is removed
["items", 5, {"4": "Quiet"}]    a list: its length, and a patch for each item that differs
["is", {...}]                   a whole mapping or list
3, "Ana", true, null            itself
"""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import ValidationError, json

from campaign.store.records import Images, Patches

_GONE = ["gone"]


def _same(one: Any, other: Any) -> bool:
    """The order of a mapping's keys is part of a record, and == would overlook it."""
    return bool(one == other) and json.encode(one) == json.encode(other)


def between(old: Any, new: Any) -> Any:
    """The patch that turns `old` into `new`."""
    if isinstance(old, dict) and isinstance(new, dict):
        if [key for key in old | new if key in new] == list(new):
            return {key: _GONE for key in old if key not in new} | {
                key: between(old.get(key), each)
                for key, each in new.items()
                if key not in old or not _same(old[key], each)
            }
    elif isinstance(old, list) and isinstance(new, list):
        shared = min(len(old), len(new))
        kept = _same(old[:shared], new[:shared])
        items = {
            str(n): between(old[n], new[n])
            for n in range(0 if kept else shared)
            if not _same(old[n], new[n])
        }
        items |= {str(n): between(None, new[n]) for n in range(shared, len(new))}
        return ["items", len(new), items]
    return ["is", new] if isinstance(new, dict | list) else new


def patched(value: Any, patch: Any) -> Any:
    """Uses up both: `value` is changed in place, so the cost is the patch's size alone."""
    match value, patch:
        case dict(), dict():
            for key, each in patch.items():
                if each == _GONE:
                    value.pop(key, None)
                else:
                    value[key] = patched(value.get(key), each)
            return value
        case list(), ["items", int(length), dict(items)] if _fits(len(value), length, items):
            del value[length:]
            value += [None] * (length - len(value))
            for n, each in items.items():
                value[int(n)] = patched(value[int(n)], each)
            return value
        case _, ["is", whole]:
            return whole
        case _, dict() | list():
            raise ValidationError("a step does not fit the record that it changes")
    return patch


def _fits(had: int, length: int, items: dict[str, Any]) -> bool:
    inside = all(n.isdecimal() and int(n) < length for n in items)
    return length >= 0 and inside and all(str(n) in items for n in range(had, length))


def outward(head: int, last: int) -> tuple[range, range]:
    """The steps in the order that undo would cross them, and then that redo would."""
    return range(head, 0, -1), range(head + 1, last + 1)


def crossed(
    live: Callable[[str], Any], numbers: range, patches_of: Callable[[int], Patches]
) -> Iterator[tuple[int, Images]]:
    """The whole records on the far side of each step, which are good until the next is asked for.

    `live` and `patches_of` must give copies.
    """
    state: Images = {}
    for number in numbers:
        images = {
            key: patched(state[key] if key in state else live(key), patch)
            for key, patch in patches_of(number).items()
        }
        state |= images
        yield number, images
