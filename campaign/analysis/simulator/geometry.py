"""Points and rectangles. A position is a complex number of inches, east plus north times j."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import hypot

CONTACT = 1.0  # between the centres of two touching bases


@dataclass(slots=True)
class Box:
    west: float
    south: float
    east: float
    north: float

    @classmethod
    def around(cls, centre: tuple[float, float], size: tuple[float, float]) -> "Box":
        (x, y), across, along = centre, size[0] / 2, size[1] / 2
        return cls(x - across, y - along, x + across, y + along)

    def grown(self, by: float) -> "Box":
        return Box(self.west - by, self.south - by, self.east + by, self.north + by)

    def corners(self) -> list[complex]:
        return [complex(x, y) for x in (self.west, self.east) for y in (self.south, self.north)]

    def nearest(self, at: complex) -> complex:
        x, y = at.real, at.imag
        # Several times quicker than min and max.
        return complex(
            self.west if x < self.west else self.east if x > self.east else x,
            self.south if y < self.south else self.north if y > self.north else y,
        )

    def distance(self, at: complex) -> float:
        x, y = at.real, at.imag
        return hypot(
            self.west - x if x < self.west else x - self.east if x > self.east else 0,
            self.south - y if y < self.south else y - self.north if y > self.north else 0,
        )

    def holds(self, at: complex) -> bool:
        return self.west <= at.real <= self.east and self.south <= at.imag <= self.north

    def abreast(self, at: complex) -> list[complex]:
        """The nearest point of each side, from inside."""
        across = [complex(x, at.imag) for x in (self.west, self.east)]
        return across + [complex(at.real, y) for y in (self.south, self.north)]

    def entered(self, start: complex, end: complex) -> float | None:
        """What share of a line is behind it when it comes in, if it does."""
        first, last = 0.0, 1.0
        for at, run, low, high in (
            (start.real, end.real - start.real, self.west, self.east),
            (start.imag, end.imag - start.imag, self.south, self.north),
        ):
            if run:
                near, far = (low - at) / run, (high - at) / run
                if run < 0:
                    near, far = far, near
                first, last = near if near > first else first, far if far < last else last
            elif not low <= at <= high:
                return None
        return first if first <= last else None

    def without(self, hole: "Box") -> list["Box"]:
        west, east = max(self.west, hole.west), min(self.east, hole.east)
        south, north = max(self.south, hole.south), min(self.north, hole.north)
        if west >= east or south >= north:
            return [self]
        parts = [
            Box(self.west, self.south, west, self.north),
            Box(east, self.south, self.east, self.north),
            Box(west, self.south, east, south),
            Box(west, north, east, self.north),
        ]
        return [part for part in parts if part.west < part.east and part.south < part.north]


def between(boxes: Iterable[Box], one: complex, other: complex) -> bool:
    """Whether any of them stands between two points. One that holds either point does not."""
    x, y, other_x, other_y = one.real, one.imag, other.real, other.imag
    west, east = (x, other_x) if x < other_x else (other_x, x)
    south, north = (y, other_y) if y < other_y else (other_y, y)
    for box in boxes:
        if box.west < east and box.east > west and box.south < north and box.north > south:
            run, rise = other_x - x, other_y - y
            aside = (box.west + box.east - 2 * x) * rise - (box.south + box.north - 2 * y) * run
            breadth = (box.east - box.west) * (north - south)
            breadth += (box.north - box.south) * (east - west)
            if -breadth < aside < breadth and not (box.holds(one) or box.holds(other)):
                return True
    return False


def toward(at: complex, goal: complex, most: float, short_by: float = 0) -> complex:
    gap = abs(goal - at)
    if gap <= short_by:
        return at
    return at + (goal - at) / gap * (most if most < gap - short_by else gap - short_by)
