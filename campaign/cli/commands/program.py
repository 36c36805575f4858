"""About the program itself."""

import os

import click

import campaign
from campaign.cli import base
from campaign.cli.base import Shown, Words
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.cli.showing.text import help_reply
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import unknown
from campaign.umpire.reply import Location, Reply

command = base.family("The program")
DICE_HELP = """
Dice: type the faces (6431), a count of successes (h2), or r to have them rolled.
Answers may trail a command (f ana m 6431 52), and any name may be shortened.
For one command's details: help COMMAND"""


@command("help", alone=True)
@click.argument("topic", nargs=-1)
def help_(session: Session, topic: Words) -> Shown:
    """List the commands, or explain one.

    Example: campaign help fire
    """
    columns = min(output.width(), 100) - 2
    context = click.Context(base.cli, info_name="campaign", terminal_width=columns)
    for word in topic:
        parent = context.command
        found = parent.get_command(context, word) if isinstance(parent, click.Group) else None
        if found is None:
            raise Refusal(unknown(word, getattr(parent, "commands", ()), "command"))
        context = click.Context(found, context, found.name)
    about_dice = [] if topic else output.wrapped(DICE_HELP)
    return help_reply("\n".join([context.get_help(), *about_dice]))


@command("demo", alone=True)
def demo(session: Session) -> Reply:
    """Watch a short game, in a campaign that is thrown away.

    Example: campaign demo
    """
    from campaign.cli.demo import demonstrate
    from campaign.cli.showing.replies import paged

    with paged(session):
        return demonstrate(session.as_json)


@command("completion", alone=True)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish", "powershell"]))
def completion(session: Session, shell: str) -> Shown:
    """Print the script that gives your shell Tab completion.

    Example: campaign completion zsh
    """
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer
    return help_reply(completer(base.cli, {}, "campaign", "_CAMPAIGN_COMPLETE").source())


@command("home", alone=True)
def home(session: Session) -> Shown:
    """Show the folder that holds your saves and your own files.

    Example: campaign home
    """
    # Python from the Microsoft Store redirects new folders, which shows only once they exist.
    session.home.mkdir(parents=True, exist_ok=True)
    path = os.path.realpath(session.home)
    return Shown(Reply(view=Location(path)), lambda _: output.write(path))


@command("version", alone=True)
def version(session: Session) -> Shown:
    """Show the version.

    Example: campaign version
    """
    return help_reply(f"reaper-campaign {campaign.__version__}")


@command("quit", quiet=True)
def quit_(session: Session) -> Reply:
    """Leave the prompt. Everything is already saved.

    Example: campaign quit
    """
    return Reply()
