"""The table drawn in characters, for setting it up."""

from campaign.cli.showing import output
from campaign.rules.mission import descriptions
from campaign.rules.model.layout import XY, lay_out
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording import words

MOST_ROWS = 18


def draw_table(scenario: Scenario) -> None:
    layout, (width, depth) = lay_out(scenario), scenario.table
    # A character is about twice as tall as it is wide.
    scale = min((min(output.width(), 60) - 4) / width, 2 * MOST_ROWS / depth)
    right, bottom = max(round(width * scale), 4), max(round(depth * scale / 2), 2)
    grid = [[*"|", *" " * (right - 1), *"|"] for _ in range(bottom + 1)]
    grid[0], grid[-1] = ([*"+", *"-" * (right - 1), *"+"] for _ in range(2))

    def cell(at: XY, inset: int = 0) -> tuple[int, int]:
        x, y = round(at[0] / width * right), bottom - round(at[1] / depth * bottom)
        return min(max(x, inset), right - inset), min(max(y, inset), bottom - inset)

    def label(at: XY, text: str, inset: int) -> None:
        x, y = cell(at, inset)
        x = max(min(x - len(text) // 2, right + 1 - inset - len(text)), 0)
        grid[y][x : x + len(text)] = text

    key = []
    for index, place in enumerate(scenario.places):
        (x, y), (wide, deep) = layout.places[place.name]
        left, top = cell((x - wide / 2, y + deep / 2 - depth / bottom / 2), 1)
        last, foot = cell((x + wide / 2, y - deep / 2 + depth / bottom / 2), 1)
        for row in grid[min(top, foot) : max(top, foot) + 1]:
            row[left : last + 1] = ("#" if place.opaque else ":") * (last + 1 - left)
        letter = descriptions.letter(index)
        label((x, y), letter, 1)
        key.append((letter, _at(place.at), descriptions.place(place)))
    label(layout.team, "TEAM", 1)
    key.append(("TEAM", _at(scenario.team.at), "The team starts here"))
    for number, point in enumerate(scenario.entry_points, 1):
        label(layout.entries[point.name], f"({number})", 0)
        key.append(
            (f"({number})", _at(point.at), f"{descriptions.entry_point(point)}, roll {point.roll}")
        )

    output.write()
    output.write("  " + "north".center(right).rstrip())
    for row in grid:
        output.write("  " + "".join(row))
    output.table((), key, indent=2)
    note = "Positions are inches east, then north, of the south-west corner."
    if layout.guessed:
        note = f"The scenario does not place {words.listed(layout.guessed)}: this is a suggestion."
    output.say(note, 2)
    output.write()


def _at(point: XY | None) -> str:
    return f"{point[0]:g},{point[1]:g}" if point else ""
