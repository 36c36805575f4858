"""One file for each family of commands.

Anything slow to import is imported inside the command that needs it, to keep start-up quick.
"""

from importlib import import_module

from campaign.cli.base import Shown
from campaign.cli.showing import output
from campaign.umpire.reply import Reply, Text

# In the order that help lists them.
FAMILIES = (
    "games",
    "table",
    "corrections",
    "team",
    "campaigns",
    "content",
    "analysis",
    "sheets",
    "board",
    "program",
)


def register() -> None:
    for name in FAMILIES:
        import_module(f"{__name__}.{name}")


def help_reply(text: str) -> Shown:
    def draw(_: Reply) -> None:
        for line in text.split("\n"):
            output.write(line)

    return Shown(Reply(view=Text(text)), draw)
