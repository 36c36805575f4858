"""The roster, and the time between games."""

import click

from campaign.cli import base
from campaign.cli.base import Named, Shown, Whole, Words, argument
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.umpire import commands as do
from campaign.umpire.reply import Reply

command = base.family("The team")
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


@command("improve")
@reaper
@argument("stat")
@base.force
def improve(session: Session, figure: str, stat: str, force: bool) -> Reply:
    """Spend experience to raise move, ranged, melee or cool.

    Example: campaign improve bo ranged
    """
    return session.run(do.team.Improve(figure, stat), force=force)


@command("learn")
@reaper
@argument("skill", nargs=-1, required=True)
@base.force
def learn(session: Session, figure: str, skill: Words, force: bool) -> Reply:
    """Spend experience on a skill.

    Example: campaign learn ana headhunter
    """
    return session.run(do.team.Learn(figure, " ".join(skill)), force=force)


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


@command("equip")
@base.figure
@argument("weapon", nargs=-1, required=True)
@base.force
def equip(session: Session, figure: str, weapon: Words, force: bool) -> Reply:
    """Change a weapon. During a game, only to one that was found.

    Example: campaign equip bo shotgun
    """
    return session.run(do.team.Equip(figure, " ".join(weapon)), force=force)


@command("retire")
@reaper
def retire(session: Session, figure: str) -> Reply:
    """Let a Reaper leave the team with honour.

    Example: campaign retire fen
    """
    return session.run(do.team.Retire(figure))


@command("rest")
@base.answers
@base.force
def rest(session: Session, answers: Words, force: bool) -> Reply:
    """Rest in place of a mission: everyone heals, and something happens in camp.

    Example: campaign rest
    """
    return session.run(do.team.Rest(), answers, force)


@command("rumours", quiet=True)
def rumours(session: Session) -> Shown:
    """Show what the team knows of each rumour.

    Example: campaign rumours
    """
    from campaign.cli.showing import panels
    from campaign.umpire.views import campaign as views

    return Shown(session.umpire.look(views.rumours_known), panels.rumours)


@command("follow")
@argument("rumour", nargs=-1, required=True)
def follow(session: Session, rumour: Words) -> Reply:
    """Choose the rumour that new intelligence advances.

    Example: campaign follow vaccine
    """
    return session.run(do.team.Follow(" ".join(rumour)))
