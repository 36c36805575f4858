"""The job board and the camp."""

import click

from campaign.cli import base
from campaign.cli.base import Shown, Whole, Words, argument, phrase
from campaign.cli.session import Session
from campaign.umpire import commands as do
from campaign.umpire.reply import Reply

command = base.family("The season")
sends = base.senders(command)


def dealt_board(session: Session) -> str:
    """The key of this week's board, with a progress bar if it has still to be dealt."""
    session.umpire.scouting = session.scouting
    return session.umpire.job_board()


@command("jobs", quiet=True)
def jobs(session: Session) -> Shown:
    """Show this week's three jobs. Each is `job-N` wherever a scenario can be named.

    Example: campaign jobs
    """
    from campaign.cli.showing import season as showing
    from campaign.umpire.views import season

    job_board = dealt_board(session)
    return Shown(session.umpire.look(lambda scene: season.jobs(scene, job_board)), showing.jobs)


@command("take")
@click.argument("number", type=Whole(), metavar="N")
@base.answers
@click.option("--team", metavar="A,B,C", help="Who goes.")
@base.settings
@base.force
def take(
    session: Session, number: int, answers: Words, team: str | None, options: Words, force: bool
) -> Reply:
    """Start one of this week's jobs. The first begins the season.

    Example: campaign take 2 --team Ana,Bo,Cruz,Fen
    """
    from campaign.rules.model.options import read_settings

    return session.run(do.season.Take(number, team, read_settings(options)), answers, force)


@command("camp", quiet=True)
def camp(session: Session) -> Shown:
    """Show the camp, and what next week will cost.

    Example: campaign camp
    """
    from campaign.cli.showing import season as showing
    from campaign.umpire.views import season

    return Shown(session.umpire.look(season.camp_view), showing.camp)


sends("build", "Spend supplies on a building.", "garden", phrase("name", "building"), base.force)
sends(
    "cure",
    "Spend supplies in the infirmary, to buy back a lost point or end a stay in bed.",
    "bo",
    argument("figure", "reaper"),
    base.force,
)
