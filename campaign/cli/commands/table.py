"""What figures and zombies do on the table."""

import click

from campaign.cli import base
from campaign.cli.base import Named, Whole, Words, argument, phrase
from campaign.cli.reading import shorthand
from campaign.cli.session import Session
from campaign.umpire import commands as do
from campaign.umpire.reply import Reply

command = base.family("On the table")
sends = base.senders(command)
at_target = click.option("--at", type=Named("target"), help="A type or a name.")
others = argument("others", "figure", nargs=-1)


@command("fire")
@base.figure
@argument("reach", "range", metavar="[RANGE]", required=False)
@base.answers
@at_target
@click.option("--lit/--unlit", default=None, help="At night, whether the target is lit.")
@click.option("--cover", is_flag=True, help="The target is a human in cover.")
@base.force
def fire(
    session: Session,
    figure: str,
    reach: str | None,
    answers: Words,
    at: str | None,
    lit: bool | None,
    cover: bool,
    force: bool,
) -> Reply:
    """Shoot. RANGE is short, medium, long or inches. Left out, it is the last shot again.

    A target's name may follow the range in place of --at. On a card, leave out FIGURE. fas6431
    is short for fire ana short 6431, and 0 is a miss.

    Example: campaign fire ana medium 6431 52
    """
    reach, at, ahead = shorthand.shot(reach, at, answers)
    return session.run(do.fighting.Fire(figure, reach, at, lit, cover), ahead, force)


sends(
    "aim",
    "Aim, for a bonus on the next shot at that target. Name several figures, or all.\n\n"
    "abc is short for aim bo cruz.",
    "dee --at brute",
    base.figure,
    others,
    at_target,
    click.option("--new", is_flag=True, help="A change of target, so the aim starts again."),
    base.force,
)
sends(
    "melee",
    "Attack something in base contact. mc654 is short for melee cruz 654.",
    "cruz 654 321 611",
    base.figure,
    base.answers,
    click.option("--with", "target", type=Named("target"), help="A type or a name."),
    click.option("--charge", is_flag=True, help="Move and strike, for a figure with the skill."),
    base.force,
)
sends(
    "cool",
    'Check cool, given the nasties and the friends within 6". cb41 is short for cool bo 4 1.',
    "bo 4 1 --fear 2",
    base.figure,
    click.argument("nasties", type=Whole(), required=False),
    click.argument("friends", type=Whole(), required=False),
    base.answers,
    click.option("--fear", type=Whole(), help="The highest printed Fear among them."),
    base.force,
)
sends("move", "Report a move. This is optional.", "ana", base.figure, base.force)
sends("sneak", "Move at half rate, unnoticed by distant zombies.", "ana", base.figure, base.force)
sends(
    "leave",
    "Leave the table, with anyone being carried. Name several figures, or all for the Reapers.",
    "all",
    base.figure,
    others,
    click.option("--retreat", is_flag=True, help="By any edge, which counts toward no objective."),
    base.force,
)


@command("act", free_text=True)
@base.figure
@click.argument("text", nargs=-1)
@base.force
def act(session: Session, figure: str, text: Words, force: bool) -> Reply:
    """Spend an action on anything else. With no text the figure waits, and stays sneaking.

    Example: campaign act bo opens the gate
    """
    return session.run(do.deeds.Act(figure, " ".join(text) if text else None), force=force)


@command("search")
@base.figure
@argument("place")
@base.answers
@base.force
def search(session: Session, figure: str, place: str, answers: Words, force: bool) -> Reply:
    """Search one of the scenario's places.

    Example: campaign search dee shop
    """
    place, answers = base.run_on(place, answers)
    return session.run(do.deeds.Search(figure, place), answers, force)


@command("open")
@base.figure
@argument("place", "lock")
@base.answers
@base.force
def open_(session: Session, figure: str, place: str, answers: Words, force: bool) -> Reply:
    """Try to force a locked place, with Melee dice.

    Example: campaign open cruz depot 542
    """
    place, answers = base.run_on(place, answers)
    return session.run(do.deeds.Open(figure, place), answers, force)


@command("work")
@base.figure
@argument("place", "work")
@base.answers
@base.force
def work(session: Session, figure: str, place: str, answers: Words, force: bool) -> Reply:
    """Work something on the table: an alarm, a winch, a fuel drum.

    Example: campaign work cruz winch 542
    """
    place, answers = base.run_on(place, answers)
    return session.run(do.deeds.Work(figure, place), answers, force)


sends(
    "carry",
    "Pick up an unconscious figure, or a thing that was dropped.",
    "cruz bo",
    base.figure,
    phrase("other", "load"),
    base.force,
)
sends(
    "drop",
    "Put down whoever or whatever is being carried. This is free.",
    "ana",
    base.figure,
    base.force,
)
sends(
    "treat",
    "Use a medical kit, on another figure or on oneself.",
    "ana bo",
    base.figure,
    argument("other", "figure", required=False),
    base.force,
)
sends(
    "flare",
    "Fire a flare.",
    'bo --at "the bridge"',
    base.figure,
    click.option("--at", type=Named("place"), help="Where it lands, in your own words."),
    base.force,
)
sends(
    "barricade",
    "Barricade an entry point.",
    "cruz gate",
    base.figure,
    phrase("point", "entry"),
    base.force,
)
sends(
    "zombies",
    'Run the zombie phase, and start the next turn. zab2 is short for zombies "ana, bo 2".',
    '"cruz 2, bo"',
    base.answers,
    click.option(
        "--shots",
        type=Whole(),
        metavar="N",
        default=0,
        help="Shots that you settled yourself, for noise.",
    ),
    base.force,
)
sends(
    "draw",
    "Draw the next initiative card, or say which one came up.",
    "2S",
    argument("card", "figure", required=False),
    base.answers,
)
sends(
    "orders",
    "Get a solo order for a survivor, a civilian or a hostile.",
    "vance enemy",
    base.figure,
    base.answers,
    base.force,
)
sends(
    "reveal",
    "Turn over a blip that someone has seen, or COUNT of them.",
    "2",
    click.argument("count", type=Whole(1, 1000), default=1),
    base.answers,
    base.force,
)
sends("react", "Settle what a doubtful group of zombies does.", "", base.answers)


@command("encounter")
@argument("chart", required=False)
@base.answers
@click.option("--modifier", type=Whole(-1000, 1000), default=0, help="Add this to the roll.")
def encounter(session: Session, chart: str | None, answers: Words, modifier: int) -> Reply:
    """Roll an encounter now. In a game its effects apply, and with none it gives numbers and stats.

    Example: campaign encounter countryside
    """
    return session.encounter(chart, modifier, answers)
