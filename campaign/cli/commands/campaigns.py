"""Campaigns and their saves."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from campaign.cli import base
from campaign.cli.base import Shown, Whole, Words, argument
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.rules.wording.events import Event, Log, Refusal
from campaign.rules.wording.words import as_typed, counted
from campaign.umpire import commands as do
from campaign.umpire.reply import Location, Reply

if TYPE_CHECKING:
    from campaign.umpire.scene import Scene
    from campaign.umpire.umpire import Umpire

command = base.family("Campaigns")


def _switched(session: Session, path: Path, kind: str, text: str, more: str = "") -> Reply:
    reply = session.switch_to(path)
    reply.events.append(Event(kind, f"{text} {reply.campaign_state.campaign}{more}."))
    return reply


@command("new")
@click.argument("name", nargs=-1, required=True)
@click.option("--empty", is_flag=True, help="Start with no recruits.")
@click.option("--seed", type=Whole(), help="Fix the program's dice and the rumours' truths.")
@base.settings
def new(session: Session, name: Words, empty: bool, seed: int | None, options: Words) -> Reply:
    """Make a campaign with six ready recruits, and switch to it.

    Example: campaign new "The Long Winter" --option models=12
    """
    from campaign.rules.model.options import read_settings

    log = Log()
    path = session.campaigns.create(" ".join(name), empty, seed, read_settings(options), log)
    reply = session.open(path).look()
    reply.events = log.events
    return reply


@command("list", quiet=True)
def list_(session: Session) -> Shown:
    """List your campaigns.

    Example: campaign list
    """
    from campaign.umpire.campaigns import CampaignList

    found = session.campaigns.listing()

    def draw(_: Reply) -> None:
        rows = []
        for each in found:
            file = f" ({Path(each.file).name})" if each.shares_name else ""
            current = " (current)" if each.current else ""
            playing = ", one in progress" if each.in_game else ""
            played = each.problem or counted(each.games_played or 0, "game") + playing
            rows.append((each.name + file + current, played))
        output.table((), rows)
        where = session.campaigns.folder.campaigns
        output.say(f"Saves are in {where}" if found else "There is none yet. Type: new NAME")

    return Shown(Reply(view=CampaignList(found)), draw)


@command("use")
@argument("name", "campaign", nargs=-1, required=True)
def use(session: Session, name: Words) -> Reply:
    """Switch to another campaign.

    Example: campaign use long
    """
    path = Path(session.campaigns.find(" ".join(name)).file)
    return _switched(session, path, "switched", "Now playing")


@command("options", quiet=True)
@argument("key", required=False)
@argument("value", "setting", required=False)
def options(session: Session, key: str | None, value: str | None) -> Reply | Shown:
    """Show the options, or set one.

    Example: campaign options dice app
    """
    from campaign.rules.model.options import OPTIONS, option_named
    from campaign.umpire.views import campaign as views

    if key and value is None and "=" in key:
        key, value = key.split("=", 1)
    if key is not None and value is not None:
        return session.run(do.team.SetOption(key, value))
    keys = [option_named(key)] if key else list(OPTIONS)

    def draw(reply: Reply) -> None:
        rows, chosen = [], reply.view_as(views.Options).options
        for name in keys:
            option = OPTIONS[name]
            choices = ("a number", *option.values) if option.or_number else option.values
            rows.append((name, chosen[name], f"{option.meaning}: {', '.join(choices)}"))
        output.table((), rows)

    return Shown(session.umpire.look(views.options), draw)


@command("rename")
@click.argument("name", nargs=-1, required=True)
def rename(session: Session, name: Words) -> Reply:
    """Rename the current campaign. undo takes it back.

    Example: campaign rename "Second Winter"
    """
    return session.campaigns.rename(session.umpire, " ".join(name))


@command("delete")
@argument("name", "campaign", nargs=-1, required=True)
def delete(session: Session, name: Words) -> Reply:
    """Delete a campaign. restore brings it back.

    Example: campaign delete "Second Winter"
    """
    found = session.campaigns.find(" ".join(name))
    path, called = Path(found.file), found.name
    session.delete(path)
    text = f"Deleted {called} ({path.name}). To bring it back: restore {as_typed(called)}"
    return Reply(events=[Event("deleted", text)])


@command("backups", quiet=True)
def backups(session: Session) -> Shown:
    """List the automatic backups, and deleted campaigns.

    Example: campaign backups
    """
    from campaign.umpire.campaigns import BackupList

    found = session.campaigns.backups()

    def draw(_: Reply) -> None:
        output.table((), [(each.number, each.campaign, each.made, each.reason) for each in found])
        output.say(
            "To go back to one: restore NUMBER"
            if found
            else "The first is made when a game starts."
        )

    return Shown(Reply(view=BackupList(found)), draw)


@command("restore")
@click.argument("backup", nargs=-1, required=True)
def restore(session: Session, backup: Words) -> Reply:
    """Go back to a backup, by its number or its campaign's name.

    What it replaces is kept as another backup.

    Example: campaign restore 1
    """
    path, used = session.campaigns.restore(" ".join(backup))
    source = f" from the backup of {used.made} ({used.reason})"
    return _switched(session, path, "restored", "Restored", source)


def write_out(
    path: Path, text: str, force: bool, source: Umpire | None, common: bool = False
) -> Reply:
    from campaign.sheets import seal

    def owner(scene: Scene) -> seal.Owner:
        assert source
        ledger, seed = scene.ledger, scene.world.campaign.seed
        steps, head = ledger.steps(2**62), ledger.desk().head
        return seal.Owner(seed, source.save.path.stem, steps, head, ledger.taken_back())

    path = path.expanduser()
    seal.write_out(path, text, source.read(owner) if source else None, common, force)
    return Reply(events=[Event("written", f"Wrote {path}")], view=Location(str(path)))


@command("export", quiet=True)
@base.file
@base.overwrite
def export(session: Session, file: Path, force: bool) -> Reply:
    """Write the whole campaign, with any game in progress and your own YAML files, as JSON.

    Example: campaign export winter.json
    """
    log, umpire = Log(), session.umpire
    reply = write_out(file, session.campaigns.export(umpire, log), force, umpire)
    reply.events += log.events
    return reply


@command("import")
@base.file
@click.option("--name", help="Call it this, if its own name is taken.")
@click.option(
    "--take-files", is_flag=True, help="Use its YAML files where yours differ. Yours are kept."
)
@click.option("--keep-mine", is_flag=True, help="Use your YAML files where its own differ.")
@click.option("--force", is_flag=True, help="Let a scenario replace one of the same name.")
def import_(
    session: Session, file: Path, name: str | None, take_files: bool, keep_mine: bool, force: bool
) -> Reply:
    """Add an exported campaign with its YAML files, and switch to it. It never replaces one.

    A file that ends in .yaml is a scenario. It is checked, and added to your folder.

    Example: campaign import winter.json --name "Winter again"
    """
    if file.name.lower().removesuffix(".txt").endswith((".yaml", ".yml")):
        from campaign.umpire.queries import own_files

        return own_files.import_scenario(session, file.expanduser(), name, force)
    if take_files and keep_mine:
        raise Refusal("Give --take-files or --keep-mine, but not both.")
    log = Log()
    path = session.campaigns.import_(
        file.expanduser(), name, "export" if take_files else "home" if keep_mine else None, log
    )
    reply = _switched(session, path, "imported", "Imported")
    reply.events += log.events
    return reply
