"""The table drawn in characters, for setting it up."""

from collections.abc import Collection

from campaign.cli.showing import output
from campaign.rules.mission import descriptions, map_key
from campaign.rules.model.layout import XY, bottom_up, lay_out
from campaign.rules.model.scenario import Place, Scenario
from campaign.rules.wording import words

MOST_ROWS = 18
# The fewest columns for a map, and for its key beside it.
BESIDE = 38
FILLS = {"building": "#", "wood": "^", "wall": "=", "cover": "%", "road": ".", "water": "~"}
Cell = tuple[int, int]


class _Grid:
    def __init__(self, table: XY, columns: int) -> None:
        self.width, self.depth = table
        # A character is about twice as tall as it is wide.
        scale = min((columns - 2) / self.width, 2 * MOST_ROWS / self.depth)
        self.right = max(round(self.width * scale), 4)
        self.bottom = max(round(self.depth * scale / 2), 2)
        self.rows = [[*"|", *" " * (self.right - 1), *"|"] for _ in range(self.bottom + 1)]
        self.rows[0], self.rows[-1] = ([*"+", *"-" * (self.right - 1), *"+"] for _ in range(2))
        self.owners: dict[Cell, str] = {}
        self.labelled: set[Cell] = set()

    def cell(self, at: XY, inset: int = 1) -> Cell:
        # Halves all go one way, or like pieces would differ in width.
        x = int(at[0] / self.width * self.right + 0.5)
        y = self.bottom - round(at[1] / self.depth * self.bottom)
        return min(max(x, inset), self.right - inset), min(max(y, inset), self.bottom - inset)

    def fill(self, place: Place, centre: XY, size: XY) -> None:
        """However thin a place is, it takes one row or column."""
        x, y = centre
        across = max(size[0] - self.width / self.right, 0) / 2
        up = max(size[1] - self.depth / self.bottom, 0) / 2
        (left, top), (last, foot) = self.cell((x - across, y + up)), self.cell((x + across, y - up))
        mark = FILLS[place.kind] if place.kind else "#" if place.opaque else ":"
        for row in range(top, foot + 1):
            for column in range(left, last + 1):
                self.rows[row][column], self.owners[column, row] = mark, place.name

    def cells_of(self, name: str) -> set[Cell]:
        return {cell for cell, owner in self.owners.items() if owner == name}

    def label(self, at: XY, text: str, inset: int = 1, on: Collection[Cell] | None = None) -> None:
        """As near as it can be without touching another label, and for choice on these cells."""
        x, y = self.cell(at, inset)
        size = len(text)

        def cost(start: Cell) -> tuple[float, int]:
            column, row = start[0] + size // 2, start[1]
            cells = [(start[0] + step, row) for step in range(size)]
            astray = 0
            if on is not None:
                astray = sum(cell not in on if on else cell in self.owners for cell in cells)
            return abs(column - x) + 2.1 * abs(row - y) + (30 if on else 2) * astray, -column

        free = [
            (column, row)
            for row in range(inset, self.bottom + 1 - inset)
            for column in range(inset, self.right + 2 - inset - size)
            if not any((column + step, row) in self.labelled for step in range(-1, size + 1))
        ]
        if free:
            column, row = min(free, key=cost)
            self.rows[row][column : column + size] = text
            self.labelled |= {(column + step, row) for step in range(size)}


def map_lines(scenario: Scenario, columns: int = 58) -> list[str]:
    """The map alone, north at the top, in lines of at most `columns` characters."""
    layout, grid = lay_out(scenario), _Grid(scenario.table, columns)
    for place in bottom_up(scenario):
        grid.fill(place, *layout.places[place.name])
    for number, point in enumerate(scenario.entry_points, 1):
        grid.label(layout.entries[point.name], f"({number})", inset=0)
    for way in scenario.exits:
        grid.label(layout.position(way), "EXIT", inset=0, on=())
    for start in layout.starts:
        grid.label(start, "TEAM")
    for index, place in enumerate(scenario.places):
        own = grid.cells_of(place.name) - grid.labelled
        # A letter would hide most of a small piece, so it stands beside it.
        inner = {(x, y) for x, y in own if {(x - 1, y), (x + 1, y)} <= own}
        on = (inner or own) if len(own) > 2 else ()
        grid.label(layout.places[place.name][0], map_key.mark(index, place), on=on)
    return ["north".center(grid.right).rstrip(), *map("".join, grid.rows)]


def legend(scenario: Scenario) -> str:
    parts = [f"{FILLS[kind] * 2} {kind}" for kind in map_key.kinds(scenario)]
    if any(place.work for place in scenario.places):
        parts.append(f"{map_key.TO_WORK} to work")
    return "  ".join(parts)


def key_rows(scenario: Scenario) -> list[tuple[str, str, str]]:
    rows = map_key.places(scenario)
    team, at = scenario.team, map_key.position
    if team.split:
        rows.append(("TEAM", at(team.at), "The first half of the team starts here"))
        rows.append(("TEAM", at(team.split), "The rest start here"))
    else:
        rows.append(("TEAM", at(team.at), "The team starts here"))
    for number, point in enumerate(scenario.entry_points, 1):
        text = f"{descriptions.entry_point(point)}, roll {point.roll}"
        text += map_key.way_out(scenario, point.name)
        rows.append((f"({number})", at(point.at), text))
    return rows


def _key_beside(scenario: Scenario) -> bool:
    """Draw the two abreast, if that is the only way to have both on the screen."""
    from campaign.cli.showing import drawing

    columns, rows = output.width(), [[*map(output.safe, row)] for row in key_rows(scenario)]
    # The legend, the note and the pause take the rest.
    room = output.height() - 4
    if columns < 2 * BESIDE or len(map_lines(scenario)) + len(rows) <= room:
        return False
    small = map_lines(scenario, min(columns // 2 - 2, 58))
    rest = columns - max(map(len, small)) - drawing.GAP
    if drawing.least_width(rows) > rest:
        return False
    lines = drawing.side_by_side(small, drawing.table((), rows, rest), columns)
    if len(lines) > room:
        return False
    output.draw(lines)
    return True


def draw_table(scenario: Scenario) -> None:
    output.write()
    if not (beside := _key_beside(scenario)):
        for line in map_lines(scenario, min(output.width(), 60) - 2):
            output.write(f"  {line}")
    if kinds := legend(scenario):
        output.say(kinds, 2)
    if not beside:
        output.write()
        output.table((), key_rows(scenario), indent=2)
    note = "Positions are inches east, then north, of the south-west corner."
    if guessed := lay_out(scenario).guessed:
        note = f"The scenario does not place {words.listed(guessed)}: this is a suggestion."
    output.say(note, 2)
    output.write()
