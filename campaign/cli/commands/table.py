"""What figures and zombies do on the table."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from campaign.cli import base
from campaign.cli.base import Named, Whole, Words, argument
from campaign.cli.reading import shorthand
from campaign.cli.session import Session
from campaign.umpire import commands as do
from campaign.umpire.reply import Reply

if TYPE_CHECKING:
    from campaign.umpire.commands.base import Command

command = base.family("On the table")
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


@command("aim")
@base.figure
@others
@at_target
@click.option("--new", is_flag=True, help="A change of target, so the aim starts again.")
@base.force
def aim(
    session: Session, figure: str, others: Words, at: str | None, new: bool, force: bool
) -> Reply:
    """Aim, for a bonus on the next shot at that target. Name several figures, or all.

    abc is short for aim bo cruz.

    Example: campaign aim dee --at brute
    """
    return session.run(do.fighting.Aim(figure, at, new, others), force=force)


@command("melee")
@base.figure
@base.answers
@click.option("--with", "target", type=Named("target"), help="A type or a name.")
@click.option("--charge", is_flag=True, help="Move and strike, for a figure with the skill.")
@base.force
def melee(
    session: Session, figure: str, answers: Words, target: str | None, charge: bool, force: bool
) -> Reply:
    """Attack something in base contact. mc654 is short for melee cruz 654.

    Example: campaign melee cruz 654 321 611
    """
    return session.run(do.fighting.Melee(figure, target, charge), answers, force)


@command("cool")
@base.figure
@click.argument("nasties", type=Whole(), required=False)
@click.argument("friends", type=Whole(), required=False)
@base.answers
@click.option("--fear", type=Whole(), help="The highest printed Fear among them.")
@base.force
def cool(
    session: Session,
    figure: str,
    nasties: int | None,
    friends: int | None,
    answers: Words,
    fear: int | None,
    force: bool,
) -> Reply:
    """Check cool, given the nasties and the friends within 6". cb41 is short for cool bo 4 1.

    Example: campaign cool bo 4 1 --fear 2
    """
    return session.run(do.fighting.Cool(figure, nasties, friends, fear), answers, force)


def _plain_action(name: str, make: Callable[[str], Command], summary: str) -> None:
    def action(session: Session, figure: str, force: bool) -> Reply:
        return session.run(make(figure), force=force)

    action.__doc__ = f"{summary}\n\nExample: campaign {name} ana"
    command(name)(base.figure(base.force(action)))


_plain_action("move", lambda figure: do.deeds.Move(figure), "Report a move. This is optional.")
_plain_action(
    "sneak",
    lambda figure: do.deeds.Sneak(figure),
    "Move at half rate, unnoticed by distant zombies.",
)


@command("leave")
@base.figure
@others
@base.force
def leave(session: Session, figure: str, others: Words, force: bool) -> Reply:
    """Leave the table, with anyone being carried. Name several figures, or all.

    Example: campaign leave all
    """
    return session.run(do.deeds.Leave(figure, others), force=force)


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


@command("carry")
@base.figure
@argument("other", "load", nargs=-1, required=True)
@base.force
def carry(session: Session, figure: str, other: Words, force: bool) -> Reply:
    """Pick up an unconscious figure, or a thing that was dropped.

    Example: campaign carry cruz bo
    """
    return session.run(do.deeds.Carry(figure, " ".join(other)), force=force)


_plain_action(
    "drop",
    lambda figure: do.deeds.Drop(figure),
    "Put down whoever or whatever is being carried. This is free.",
)


@command("treat")
@base.figure
@argument("other", "figure", required=False)
@base.force
def treat(session: Session, figure: str, other: str | None, force: bool) -> Reply:
    """Use a medical kit, on another figure or on oneself.

    Example: campaign treat ana bo
    """
    return session.run(do.deeds.Treat(figure, other), force=force)


@command("flare")
@base.figure
@click.option("--at", type=Named("place"), help="Where it lands, in your own words.")
@base.force
def flare(session: Session, figure: str, at: str | None, force: bool) -> Reply:
    """Fire a flare.

    Example: campaign flare bo --at "the bridge"
    """
    return session.run(do.deeds.FireFlare(figure, at), force=force)


@command("barricade")
@base.figure
@argument("point", "entry", nargs=-1, required=True)
@base.force
def barricade(session: Session, figure: str, point: Words, force: bool) -> Reply:
    """Barricade an entry point.

    Example: campaign barricade cruz gate
    """
    return session.run(do.deeds.Barricade(figure, " ".join(point)), force=force)


@command("zombies")
@base.answers
@click.option(
    "--shots",
    type=Whole(),
    metavar="N",
    default=0,
    help="Shots that you settled yourself, for noise.",
)
@base.force
def zombies(session: Session, answers: Words, shots: int, force: bool) -> Reply:
    """Run the zombie phase, and start the next turn. zab2 is short for zombies "ana, bo 2".

    Example: campaign zombies "cruz 2, bo"
    """
    return session.run(do.phases.Zombies(shots), answers, force)


@command("draw")
@argument("card", "figure", required=False)
@base.answers
def draw(session: Session, card: str | None, answers: Words) -> Reply:
    """Draw the next initiative card, or say which one came up.

    Example: campaign draw 2S
    """
    return session.run(do.phases.Draw(card), answers)


@command("orders")
@base.figure
@base.answers
@base.force
def orders(session: Session, figure: str, answers: Words, force: bool) -> Reply:
    """Get a solo order for a survivor, a civilian or a hostile.

    Example: campaign orders vance enemy
    """
    return session.run(do.deeds.Orders(figure), answers, force)


@command("react")
@base.answers
def react(session: Session, answers: Words) -> Reply:
    """Settle what a doubtful group of zombies does.

    Example: campaign react
    """
    return session.run(do.phases.React(), answers)


@command("encounter")
@argument("chart", required=False)
@base.answers
@click.option("--modifier", type=Whole(-1000, 1000), default=0, help="Add this to the roll.")
def encounter(session: Session, chart: str | None, answers: Words, modifier: int) -> Reply:
    """Roll an encounter now. In a game its effects apply, and with none it gives numbers and stats.

    Example: campaign encounter countryside
    """
    return session.encounter(chart, modifier, answers)
