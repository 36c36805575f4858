"""Measure everything on docs/speed.md and docs/balance.md: python -m tests.benchmarks [PART]..."""

import sys
from compileall import compile_dir
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import (
    analysis,
    board,
    files,
    generating,
    page,
    prompt,
    seasons,
    startup,
    stories,
)
from tests.player import ROOT

PARTS = {
    "prompt": prompt.entries,
    "startup": startup.processes,
    "week": startup.week,
    "evening": prompt.evening,
    "page": page.taps,
    "odds": analysis.odds,
    "simulate": analysis.simulator,
    "crowds": analysis.crowds,
    "games": analysis.games,
    "files": files.charts,
    "board": board.opponent,
    "kills": prompt.kills,
    "chances": generating.chances,
    "fit": generating.fit,
    "generate": generating.speed,
    "missions": analysis.missions,
    "seasons": seasons.ways,
    "stories": stories.stories,
    "veterans": seasons.veterans,
    "buildings": seasons.buildings,
    "weapons": seasons.weapons,
    "teams": seasons.teams,
}

# pip compiles what it installs, but not a checkout.
compile_dir(ROOT / "campaign", quiet=1)
for name in sys.argv[1:] or PARTS:
    print(f"\n{name}")
    with TemporaryDirectory() as folder:
        for line in PARTS[name](Path(folder)):
            print(f"  {line}", flush=True)
