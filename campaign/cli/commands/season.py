"""The job board and the camp."""

import click

from campaign.cli import base
from campaign.cli.base import Shown, Whole, Words, argument, phrase
from campaign.cli.session import Session
from campaign.umpire import commands as do
from campaign.umpire.reply import Reply

command = base.family("The season")
sends = base.senders(command)


@command("jobs", quiet=True)
def jobs(session: Session) -> Shown:
    """Show this week's three jobs. Each is `job-N` wherever a scenario can be named.

    Example: campaign jobs
    """
    from campaign.cli.showing import season as showing
    from campaign.umpire.views import season

    return Shown(session.umpire.look_at_jobs(season.jobs), showing.jobs)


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


@command("people", quiet=True)
def people(session: Session) -> Shown:
    """List the camp's people, and those who have enlisted, gone or died.

    Example: campaign people
    """
    from campaign.cli.showing import story as showing
    from campaign.umpire.views import story

    return Shown(session.umpire.look(story.people_of), showing.people)


@command("district", quiet=True)
def district(session: Session) -> Shown:
    """Draw the district, with each place's scars and what is known of the foe.

    Example: campaign district
    """
    from campaign.cli.showing import story as showing
    from campaign.umpire.views import story

    return Shown(session.umpire.look(story.district_of), showing.district)


@command("previously", quiet=True)
def previously(session: Session) -> Shown:
    """Say where the story stands. `status` does this too, after a day or more away.

    Example: campaign previously
    """
    from campaign.cli.showing import story as showing
    from campaign.umpire.views import story

    reply = session.umpire.look(lambda scene: story.Previously(story.previously(scene)))
    return Shown(reply, showing.previously)


@command("choose")
@click.argument("number", type=Whole(), metavar="[N]", required=False)
@base.answers
@base.force
def choose(session: Session, number: int | None, answers: Words, force: bool) -> Reply | Shown:
    """Settle this week's event. With no N, read it again.

    Example: campaign choose 2
    """
    from campaign.cli.showing import story as showing

    if number is None:
        return Shown(session.umpire.look(), showing.event_alone)
    return session.run(do.season.Choose(number), answers, force)


@command("buy")
@phrase("name", "gear", required=False)
@click.option("--for", "figure", type=base.Named("reaper"), metavar="NAME", help="Who carries it.")
@base.force
def buy(session: Session, name: str | None, figure: str | None, force: bool) -> Reply | Shown:
    """Buy a piece of gear from the trader. With no NAME, list what there is.

    Example: campaign buy silencer --for ana
    """
    from campaign.cli.showing import story as showing
    from campaign.umpire.views import story

    if name is None:
        return Shown(session.umpire.look(story.trader), showing.trader)
    return session.run(do.season.Buy(name, figure), (), force)


sends(
    "build",
    "Spend supplies on a building, or on improving one that stands.",
    "garden",
    phrase("name", "building"),
    base.force,
)
sends("demolish", "Pull a building down, to make room.", "garden", phrase("name", "building"))
sends(
    "cure",
    "Spend supplies in the infirmary, to buy back a lost point or end a spell off duty.",
    "bo",
    argument("figure", "reaper"),
    base.force,
)
