"""Odds and simulation."""

from typing import Any

import click

from campaign.cli import base
from campaign.cli.base import Named, Shown, Whole, Words, argument
from campaign.cli.session import Session
from campaign.rules.wording.events import Refusal

command = base.family("Odds")
DICE = Whole(0, 100)


@command("odds", alone=True)
@argument("what", "subject", nargs=-1, required=True, metavar="[FIGURE] fire|melee|cool [...]")
@click.option("--ranged", type=DICE, help="fire: the Ranged dice.")
@click.option("--range", "reach", type=Named("range"), help="fire: a band, or inches.")
@click.option("--aim", type=DICE, help="fire: the aim bonus.")
@click.option("--melee", type=DICE, help="melee: the human's dice.")
@click.option("--against", type=DICE, help="melee: the zombie's dice.")
@click.option("--to-the-end", is_flag=True, help="melee: fight until one is down.")
@click.option("--cool", type=DICE, help="cool: the Cool dice.")
@click.option("--fear", type=Whole(-100, 1000), help="cool: the final number to beat.")
@click.option("--wounds", type=DICE, help="Wounds that the human has.")
@click.option("--at", "--with", "target", type=Named("type"), help="The type of nasty.")
@click.option("--night", is_flag=True, help="It is night.")
@click.option("--lit", is_flag=True, help="fire: the target is lit.")
@click.option("--cover", is_flag=True, help="fire: the target is a human in cover.")
@base.settings
def odds(session: Session, what: Words, **given: Any) -> Shown:
    """Work out exact chances, for bare numbers or for a figure as things stand.

    For a figure: `odds ana`, `odds ana fire 14`, `odds ana melee --to-the-end`, or
    `odds ana cool NASTIES FRIENDS`, where --fear is the highest printed rating.

    Example: campaign odds fire --ranged 3 --range short
    """
    from campaign.cli.showing.chances import show_odds

    return show_odds(session, what, given)


@command("simulate", alone=True)
@argument("name", "scenario", nargs=-1, required=True, metavar="SCENARIO")
@click.option("--games", type=Whole(1, 10**7), default=1000, help="How many. By default, 1000.")
@click.option("--seed", type=Whole(), default=0, help="Another seed gives other games.")
@click.option(
    "--jobs",
    type=Whole(1, 256),
    help="Processes to use. By default and at most, one a core, up to 32.",
)
@click.option("--team", metavar="A,B,C", help="Who goes. By default, the fittest.")
@click.option("--fresh", is_flag=True, help="Use fresh recruits and the default options.")
@click.option(
    "--style",
    type=Named("style"),
    help="Play only this way, such as careful or bold. By default, the best.",
)
@click.option("--compare", metavar="KEY=A,B", help="Run once for each setting of an option.")
@base.settings
def simulate(
    session: Session, name: Words, compare: str | None, options: Words, **given: Any
) -> Shown:
    """Play a scenario many times, to see how hard it is. It never touches the save.

    Example: campaign simulate first-light --games 200 --compare noise=6,5
    """
    from campaign.cli.showing.trials import show_simulation
    from campaign.rules.model.options import read_option, read_settings
    from campaign.umpire.queries.trials import SimulationQuery

    query = SimulationQuery(scenario=" ".join(name), options=read_settings(options), **given)
    if compare is not None:
        key, _, values = compare.partition("=")
        if "," not in values:
            raise Refusal("Give an option and two settings, like: --compare noise=6,5")
        query.compare = [dict([read_option(key, value)]) for value in values.split(",")]
    return show_simulation(session, query)
