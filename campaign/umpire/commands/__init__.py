"""Everything that changes a campaign, one module for each family.

A family is imported when first named, so that `--help` and `roll` do not pay for the rules.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

__all__ = ["board", "corrections", "deeds", "fighting", "games", "phases", "season", "team"]

if TYPE_CHECKING:
    from . import board, corrections, deeds, fighting, games, phases, season, team
else:

    def __getattr__(family: str) -> ModuleType:
        if family not in __all__:
            raise AttributeError(family)
        return import_module(f"{__name__}.{family}")
