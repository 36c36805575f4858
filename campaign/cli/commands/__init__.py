"""One file for each family of commands.

Anything slow to import is imported inside the command that needs it, to keep start-up quick.
"""

from importlib import import_module

# In the order that help lists them.
FAMILIES = (
    "games",
    "table",
    "corrections",
    "team",
    "season",
    "campaigns",
    "missions",
    "collection",
    "content",
    "analysis",
    "sheets",
    "page",
    "board",
    "program",
)


def register() -> None:
    for name in FAMILIES:
        import_module(f"{__name__}.{name}")
