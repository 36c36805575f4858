"""A reply that is only text, such as help."""

from campaign.cli.base import Shown
from campaign.cli.showing import output
from campaign.umpire.reply import PlainText, Reply


def help_reply(text: str) -> Shown:
    def draw(_: Reply) -> None:
        for line in text.split("\n"):
            output.write(line)

    return Shown(Reply(view=PlainText(text)), draw)
