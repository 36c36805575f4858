"""Sheets to print, and reports."""

from pathlib import Path

import click

from campaign.cli import base
from campaign.cli.base import Whole, Words, argument
from campaign.cli.commands.campaigns import write_out
from campaign.cli.session import Session
from campaign.rules.wording.events import Refusal
from campaign.umpire.reply import Reply

command = base.family("On paper")
KINDS = ["reference", "roster", "cards", "scenario", "jobs", "district"]


@command("sheet", quiet=True)
@click.argument("kind", type=click.Choice(KINDS, case_sensitive=False))
@argument("name", "scenario", nargs=-1, metavar="[SCENARIO]")
@click.option(
    "--out", type=click.Path(path_type=Path), help="The HTML file. By default, KIND.html."
)
@base.overwrite
def sheet(session: Session, kind: str, name: Words, out: Path | None, force: bool) -> Reply:
    """Write a page to print: the reference, roster, cards, a scenario, the jobs or the district.

    With no SCENARIO, it uses the game in progress.

    Example: campaign sheet scenario first-light --out mission.html
    """
    from campaign.sheets.subjects import district_sheet, jobs_sheet, sheet_for
    from campaign.umpire import dealing

    if kind == "district":
        page = session.umpire.see(district_sheet)
        return write_out(out or Path("district.html"), page, force, session.umpire)
    if kind == "jobs":
        job_board = session.umpire.job_board()
        page = session.umpire.see(lambda scene: jobs_sheet(scene, job_board))
        return write_out(out or Path("jobs.html"), page, force, session.umpire)
    umpire = session.umpire if kind in ("roster", "cards") else session.umpire_if_any()
    library, named = session.library(), " ".join(name)
    scenario = session.scenario(named, set_up=True) if named else None
    job = dealing.job_number(library, named) is not None
    if umpire:
        page = umpire.read(lambda scene: sheet_for(kind, library, scene, scenario, job))
    else:
        page = sheet_for(kind, library, None, scenario, job)
    common = kind not in ("roster", "cards")
    return write_out(out or Path(f"{kind}.html"), page, force, umpire, common)


@command("report", quiet=True)
@base.file
@click.option("--game", type=Whole(), help="Only this game.")
@base.overwrite
def report(session: Session, file: Path, game: int | None, force: bool) -> Reply:
    """Write the campaign's story, as .md for a blog or .html with maps.

    Example: campaign report story.html
    """
    from campaign.sheets import markdown, pages, story

    ending = file.suffix.lower()
    if ending not in (".md", ".markdown", ".html", ".htm"):
        raise Refusal("The file's ending chooses the format. End its name with .md or .html.")
    told = session.umpire.see(lambda scene: story.gather(scene, game))
    page = pages.render("report", story=told) if ".htm" in ending else markdown.report(told)
    return write_out(file, page, force, session.umpire)
