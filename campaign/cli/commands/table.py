"""What figures and zombies do on the table."""

import click

from campaign.cli import base
from campaign.cli.base import Named, Whole, Words, argument
from campaign.cli.session import Session
from campaign.umpire.reply import Reply

command = base.family("On the table")
at_target = click.option("--at", type=Named("target"), help="A type or a name.")


@command("fire")
@base.figure
@argument("reach", "range", metavar="RANGE")
@base.answers
@at_target
@click.option("--lit/--unlit", default=None, help="At night, whether the target is lit.")
@base.force
def fire(session: Session, answers: Words, force: bool, **args: object) -> Reply:
    """Shoot. RANGE is short, medium, long or inches.

    Example: campaign fire ana medium 6431 52
    """
    return session.umpire.run("fire", answers, force, **args)


@command("aim")
@base.figure
@at_target
@click.option("--new", is_flag=True, help="A change of target, so the aim starts again.")
@base.force
def aim(session: Session, force: bool, **args: object) -> Reply:
    """Aim, for a bonus on the next shot at that target.

    Example: campaign aim dee --at brute
    """
    return session.umpire.run("aim", (), force, **args)


@command("melee")
@base.figure
@base.answers
@click.option("--with", "target", type=Named("target"), help="A type or a name.")
@click.option("--charge", is_flag=True, help="Move and strike, for a figure with the skill.")
@base.force
def melee(session: Session, answers: Words, force: bool, **args: object) -> Reply:
    """Attack something in base contact.

    Example: campaign melee cruz 654 321 611
    """
    return session.umpire.run("melee", answers, force, **args)


@command("cool")
@base.figure
@click.argument("nasties", type=Whole())
@click.argument("friends", type=Whole())
@base.answers
@click.option("--fear", type=Whole(), help="The highest printed Fear among them.")
@base.force
def cool(session: Session, answers: Words, force: bool, **args: object) -> Reply:
    """Check cool, given the nasties and the friends within 6".

    Example: campaign cool bo 4 1 --fear 2
    """
    return session.umpire.run("cool", answers, force, **args)


def _plain_action(name: str, summary: str) -> None:
    def action(session: Session, figure: str, force: bool) -> Reply:
        return session.umpire.run(name, (), force, figure=figure)

    action.__doc__ = f"{summary}\n\nExample: campaign {name} ana"
    command(name)(base.figure(base.force(action)))


_plain_action("move", "Report a move. This is optional.")
_plain_action("sneak", "Move at half rate, unnoticed by distant zombies.")
_plain_action("leave", "Leave the table, with anyone being carried.")


@command("act", free_text=True)
@base.figure
@click.argument("text", nargs=-1, required=True)
@base.force
def act(session: Session, figure: str, text: Words, force: bool) -> Reply:
    """Spend an action on anything else. `wait` keeps a figure sneaking.

    Example: campaign act bo opens the gate
    """
    return session.umpire.run("act", (), force, figure=figure, text=" ".join(text))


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
    return session.umpire.run("search", answers, force, figure=figure, place=place)


@command("carry")
@base.figure
@argument("other", "figure")
@base.force
def carry(session: Session, force: bool, **args: object) -> Reply:
    """Pick up an unconscious figure.

    Example: campaign carry cruz bo
    """
    return session.umpire.run("carry", (), force, **args)


_plain_action("drop", "Put down whoever is being carried. This is free.")


@command("treat")
@base.figure
@argument("other", "figure", required=False)
@base.force
def treat(session: Session, force: bool, **args: object) -> Reply:
    """Use a medical kit, on another figure or on oneself.

    Example: campaign treat ana bo
    """
    return session.umpire.run("treat", (), force, **args)


@command("flare")
@base.figure
@click.option("--at", type=Named("place"), help="Where it lands, in your own words.")
@base.force
def flare(session: Session, force: bool, **args: object) -> Reply:
    """Fire a flare.

    Example: campaign flare bo --at "the bridge"
    """
    return session.umpire.run("flare", (), force, **args)


@command("barricade")
@base.figure
@argument("point", "entry", nargs=-1, required=True)
@base.force
def barricade(session: Session, figure: str, point: Words, force: bool) -> Reply:
    """Barricade an entry point.

    Example: campaign barricade cruz gate
    """
    return session.umpire.run("barricade", (), force, figure=figure, point=" ".join(point))


@command("zombies")
@base.answers
@base.force
def zombies(session: Session, answers: Words, force: bool) -> Reply:
    """Run the zombie phase, and start the next turn.

    Example: campaign zombies "cruz 2, bo"
    """
    return session.umpire.run("zombies", answers, force)


@command("draw")
@argument("card", "figure", required=False)
@base.answers
def draw(session: Session, card: str | None, answers: Words) -> Reply:
    """Draw the next initiative card, or say which one came up.

    Example: campaign draw 2S
    """
    return session.umpire.run("draw", answers, card=card)


@command("orders")
@base.figure
@base.answers
@base.force
def orders(session: Session, figure: str, answers: Words, force: bool) -> Reply:
    """Get a solo order for a survivor, a civilian or a hostile.

    Example: campaign orders vance enemy
    """
    return session.umpire.run("orders", answers, force, figure=figure)


@command("react")
@base.answers
def react(session: Session, answers: Words) -> Reply:
    """Settle what a doubtful group of zombies does.

    Example: campaign react
    """
    return session.umpire.run("react", answers)


@command("encounter")
@argument("chart", required=False)
@base.answers
@click.option("--modifier", type=Whole(-1000, 1000), default=0, help="Add this to the roll.")
def encounter(session: Session, chart: str | None, answers: Words, modifier: int) -> Reply:
    """Roll an encounter now. In a game, its effects apply.

    Example: campaign encounter countryside
    """
    umpire = session.umpire_if_any()
    if umpire and umpire.read(lambda scene: scene.world.game):
        return umpire.run("encounter", answers, chart=chart, modifier=modifier)

    from campaign.umpire.views.rolling import find_chart, roll_chart

    library = session.library()
    found = find_chart(library, chart or "town", dict)
    return roll_chart(library, found, " ".join(answers) or None, modifier, None)
