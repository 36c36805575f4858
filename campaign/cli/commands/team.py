"""The roster, and the time between games."""

import click

from campaign.cli import base
from campaign.cli.base import Named, Shown, Whole, Words, argument, phrase
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.umpire import commands as do
from campaign.umpire.reply import Reply

command = base.family("The team")
sends = base.senders(command)
reaper = argument("figure", "reaper")


@command("roster", quiet=True)
def roster(session: Session) -> Shown:
    """Show the team and its fallen.

    Example: campaign roster
    """
    from campaign.cli.showing import panels
    from campaign.umpire.views import campaign as views

    return Shown(session.umpire.look(views.roster), panels.roster)


@command("show", quiet=True)
@argument("figure", "subject", nargs=-1, required=True)
def show(session: Session, figure: Words) -> Shown:
    """Show one figure's record and history.

    Example: campaign show ana
    """
    from campaign.cli.showing import panels
    from campaign.umpire.views import campaign as views

    return Shown(session.umpire.look(lambda s: views.record_of(s, " ".join(figure))), panels.record)


@command("recruit")
@click.argument("name", nargs=-1)
@click.option("--ranged", type=Whole(), help="Ranged dice.")
@click.option("--melee", type=Whole(), help="Melee dice.")
@click.option("--cool", type=Whole(), help="Cool dice.")
@click.option("--weapon", type=Named("weapon"), help="rifle, mg, smg, shotgun, pistol or thrown.")
@base.force
def recruit(
    session: Session, name: Words, weapon: str | None, force: bool, **stats: int | None
) -> Reply:
    """Add a Reaper with 7 points. Whatever you leave out is rolled.

    Example: campaign recruit Gus --ranged 3 --melee 3 --cool 1 --weapon shotgun
    """
    points = stats["ranged"], stats["melee"], stats["cool"]
    called = " ".join(name) if name else None
    return session.run(do.team.TakeRecruit(called, points, weapon), force=force)


sends(
    "improve",
    "Spend experience to raise move, ranged, melee or cool.",
    "bo ranged",
    reaper,
    argument("stat"),
    base.force,
)
sends(
    "learn", "Spend experience on a skill.", "ana headhunter", reaper, phrase("skill"), base.force
)


@command("skills", alone=True)
def skills(session: Session) -> Shown:
    """List the skills, and what each needs.

    Example: campaign skills
    """
    from campaign.umpire.queries import content

    view = content.skills(session.library().lenient)

    def draw(_: Reply) -> None:
        rows = [(output.marked(s.name, s.yours), s.requirement, s.text) for s in view.skills]
        output.table(("Skill", "Needs", ""), rows)
        output.say(f"Each costs {view.cost} xp: learn FIGURE SKILL")

    return Shown(Reply(view=view), draw)


sends(
    "equip",
    "Change a weapon. During a game, only to one that was found.",
    "bo shotgun",
    base.figure,
    phrase("weapon"),
    base.force,
)
sends("retire", "Let a Reaper leave the team with honour.", "fen", reaper)
sends(
    "rest",
    "Rest in place of a mission: everyone heals, and something happens in camp.",
    "",
    base.answers,
    base.force,
)


@command("rumours", quiet=True)
def rumours(session: Session) -> Shown:
    """Show what the team knows of each rumour.

    Example: campaign rumours
    """
    from campaign.cli.showing import panels
    from campaign.umpire.views import campaign as views

    return Shown(session.umpire.look(views.rumours_known), panels.rumours)


sends("follow", "Choose the rumour that new intelligence advances.", "vaccine", phrase("rumour"))
