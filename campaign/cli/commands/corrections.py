"""Mending slips, and telling the program what you settled yourself."""

import click

from campaign.cli import base
from campaign.cli.base import Whole, Words, argument, phrase
from campaign.cli.session import Session
from campaign.umpire import commands as do
from campaign.umpire.reply import Reply

command = base.family("Putting things right")
sends = base.senders(command)


@command("undo")
def undo(session: Session) -> Reply:
    """Take back the open action, or else the last change in this campaign.

    It does not take back new, use, delete, import, restore or a file that was written.

    Example: campaign undo
    """
    return session.umpire.undo()


@command("redo")
def redo(session: Session) -> Reply:
    """Put back what undo took.

    Example: campaign redo
    """
    return session.umpire.redo()


@command("back")
def back(session: Session) -> Reply:
    """Reopen the last answer that you typed, even of a finished action.

    Example: campaign back
    """
    return session.umpire.back()


@command("set")
@argument("figure", "subject")
@argument("field")
@argument("value", nargs=-1)
@click.option("--force", is_flag=True, hidden=True, expose_value=False)
def set_(session: Session, figure: str, field: str, value: Words) -> Reply:
    """Correct a figure, or one of the game's counts.

    A figure's fields are wounds, status, kills, aim, frozen, sneaking, name, weapon, move, ranged,
    melee, cool, skills, xp, rank, role, games, nickname, bed, injuries, trait, bond, gear and
    player. The counts are zombies, blips, turn, flares, kits, clues and the shots that you settled
    yourself this turn, as in `set zombies 9`, and the camp's supplies, people, threat, week, season
    and buildings. Between games, flares, kits and clues are the campaign's.
    A named nasty has lives, and a place has its turns of work: `set winch work 1`.

    Example: campaign set cruz wounds 1
    """
    if figure.lower() == "buildings":
        return session.run(do.corrections.SetTally(figure, " ".join((field, *value))))
    if not value:
        if field[:1].isalpha():
            raise click.UsageError("The new value is missing.", click.get_current_context())
        return session.run(do.corrections.SetTally(figure, field))
    return session.run(do.corrections.Set(figure, field, " ".join(value)))


sends(
    "kill",
    "Credit a kill that you settled yourself. It costs no action.",
    "ana runner",
    base.figure,
    phrase("target", required=False),
    base.force,
)


count = click.argument("count", type=Whole(), metavar="N")
nasty = phrase("nasty", "type", required=False, metavar="[TYPE]")
sends("place", "Add nasties to the table.", "2 runner", count, nasty, base.force)
sends(
    "remove",
    "Take nasties off the table, with no kill credited.",
    "2 runner",
    count,
    nasty,
    base.force,
)
sends(
    "objective",
    "Settle an objective yourself. `open` hands it back to the program.",
    '"Get out" done',
    phrase("name", "objective"),
    argument("how", "standing", metavar="done|failed|open"),
)
sends(
    "entry",
    "Open, close or barricade an entry point. It costs no action.",
    "north closed",
    phrase("point", "entry"),
    argument("state", metavar="open|closed|barricaded"),
)
sends(
    "reload",
    "Bring your latest scenario and house-rule files into this game.",
    "",
)
