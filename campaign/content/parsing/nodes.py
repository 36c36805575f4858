"""A YAML file as a tree of plain strings that know their line and column."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Node:
    line: int
    column: int
    text: str | None = None
    items: "list[Node] | None" = None
    pairs: "list[tuple[Node, Node]] | None" = None
    plain: bool = False
    flow: bool = False
    cut_by_comment: bool = False
    # Values, letters and depth once aliases are expanded.
    weight: tuple[int, int, int] = field(default=(1, 0, 0), repr=False)

    @property
    def empty(self) -> bool:
        return self.plain and self.text == ""
