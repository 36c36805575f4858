"""Mending slips, and telling the program what you settled yourself."""

import click

from campaign.cli import base
from campaign.cli.base import Whole, Words, argument
from campaign.cli.session import Session
from campaign.umpire import commands as do
from campaign.umpire.reply import Reply

command = base.family("Putting things right")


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
    melee, cool, skills, xp, rank, role, games, nickname, bed and injuries. The counts are zombies,
    turn, flares, kits and clues, as in `set zombies 9`, and the camp's supplies, people, threat,
    week, season and buildings. Between games, flares, kits and clues are the campaign's.

    Example: campaign set cruz wounds 1
    """
    if figure.lower() == "buildings":
        return session.run(do.corrections.SetTally(figure, " ".join((field, *value))))
    if not value:
        if field[:1].isalpha():
            raise click.UsageError("The new value is missing.", click.get_current_context())
        return session.run(do.corrections.SetTally(figure, field))
    return session.run(do.corrections.Set(figure, field, " ".join(value)))


@command("kill")
@base.figure
@argument("target", nargs=-1)
@base.force
def kill(session: Session, figure: str, target: Words, force: bool) -> Reply:
    """Credit a kill that you settled yourself. It costs no action.

    Example: campaign kill ana runner
    """
    return session.run(do.corrections.CreditKill(figure, " ".join(target) or None), force=force)


def _count_of_nasties(name: str, summary: str) -> None:
    def change(session: Session, count: int, nasty: Words, force: bool) -> Reply:
        make = do.corrections.PlaceNasties if name == "place" else do.corrections.RemoveNasties
        return session.run(make(count, " ".join(nasty) or None), force=force)

    change.__doc__ = f"{summary}\n\nExample: campaign {name} 2 runner"
    nasty = argument("nasty", "type", nargs=-1, metavar="[TYPE]")
    command(name)(click.argument("count", type=Whole(), metavar="N")(nasty(base.force(change))))


_count_of_nasties("place", "Add nasties to the table.")
_count_of_nasties("remove", "Take nasties off the table, with no kill credited.")


@command("objective")
@argument("name", "objective", nargs=-1, required=True)
@argument("how", "standing", metavar="done|failed|open")
def objective(session: Session, name: Words, how: str) -> Reply:
    """Settle an objective yourself. `open` hands it back to the program.

    Example: campaign objective "Get out" done
    """
    return session.run(do.corrections.SettleObjective(" ".join(name), how))


@command("entry")
@argument("point", "entry", nargs=-1, required=True)
@argument("state", metavar="open|closed|barricaded")
def entry(session: Session, point: Words, state: str) -> Reply:
    """Open, close or barricade an entry point. It costs no action.

    Example: campaign entry north closed
    """
    return session.run(do.corrections.SetEntry(" ".join(point), state))


@command("reload")
def reload(session: Session) -> Reply:
    """Bring your latest scenario and house-rule files into this game.

    Example: campaign reload
    """
    return session.run(do.games.Reload())
