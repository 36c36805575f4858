"""Drawing by lot from a seed, for whatever must come out the same again after an undo."""

from collections.abc import Container, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def one_of(items: Sequence[T], random: Random) -> T:
    # Python promises the same sequence in every version for random() alone.
    return items[int(random.random() * len(items))]


def one_unused(items: Sequence[T], used: Container[T], random: Random) -> T:
    return one_of([item for item in items if item not in used] or items, random)


def shuffled(items: Sequence[T], random: Random) -> list[T]:
    return sorted(items, key=lambda _: random.random())


def lot(*key: object) -> Random:
    return Random(":".join(map(str, key)))
