"""Whole processes, against other programs that do as little."""

from tests.benchmarks.prompt import campaign_of
from tests.benchmarks.timing import medians, megabytes, program
from tests.player import Player

TABLE = "---\nname: weather\nshow: true\ntable:\n  - Sun\n  - Rain\n  - Fog\n...\n"


def processes(folder):
    campaign_of(folder, 5)
    (folder / "table.yaml").write_text(TABLE)
    ours = program("campaign", "--home", folder)
    theirs = program("gametables", folder / "table.yaml")
    base, roll, help_ = medians(theirs, [*ours, "roll", "town"], [*ours, "--help"])
    yield f"gametables {base * 1000:.0f} ms"
    yield f"roll town {roll * 1000:.0f} ms, {roll / base:.2f}x"
    yield f"--help {help_ * 1000:.0f} ms, {help_ / base:.2f}x"
    tables = program("sqlite-utils", "tables", folder / "campaigns/old.sqlite")
    base, roster = medians(tables, [*ours, "roster"])
    yield f"sqlite-utils tables {base * 1000:.0f} ms"
    memory = megabytes([*ours, "roster"])
    yield f"roster {roster * 1000:.0f} ms, {roster / base:.2f}x, {memory:.0f} MB"


def week(folder):
    """With the board dealt. Each rest is undone, so that all are the same week's."""
    Player(folder)("new Fall --seed 1", "take 1", "abandon")
    names = "camp", "jobs", "rest", "undo"
    times = medians(*(program("campaign", "--home", folder, name) for name in names))
    for name, time in zip(names, times, strict=True):
        yield f"{name} {time * 1000:.0f} ms"
