"""New missions, for what the player owns."""

from pathlib import Path
from typing import Any

import click

from campaign.cli import base
from campaign.cli.base import Named, Shown, Whole
from campaign.cli.session import Session
from campaign.umpire.reply import Reply

command = base.family("New missions")


@command("generate", alone=True)
@click.option("--seed", type=Whole(), help="The same seed, team and collection repeat a mission.")
@click.option("--danger", type=Named("band"), help="easy, normal, hard or desperate.")
@click.option("--goal", type=Named("goal"), help="Such as fetch, rescue, hold or hunt.")
@click.option(
    "--length",
    type=Named("length"),
    help="short, for a weeknight, or full. By default, the option.",
)
@click.option("--team", metavar="A,B,C", help="Who would go. By default, the fittest.")
@click.option("--fresh", is_flag=True, help="Judge it for fresh recruits.")
@click.option("--out", type=click.Path(path_type=Path), help="Keep it in this YAML file.")
@base.overwrite
def generate(session: Session, out: Path | None, force: bool, **given: Any) -> Shown:
    """Make a mission for your table, as dangerous for your team as you ask.

    The latest is called `generated`, wherever a scenario can be named.

    Example: campaign generate --danger hard --goal fetch
    """
    from campaign.cli.progress import progress_bar
    from campaign.generator.judging import THOROUGH
    from campaign.umpire.queries.generating import MissionQuery, generated

    query = MissionQuery(out=out and out.expanduser(), replace=force, **given)
    with progress_bar("Trying it out", THOROUGH.games, not session.as_json) as progress:
        mission = generated(session, query, progress)

    def draw(_: Reply) -> None:
        from campaign.analysis.simulator.styles import STYLES
        from campaign.cli.showing import listings, output
        from campaign.rules.wording.words import as_typed, counted, listed

        listings.draw_scenario(mission.scenario, session.library().numbers)
        who = "fresh recruits" if mission.team[0] == "Recruit 1" else listed(mission.team)
        length = f" A game takes about {counted(mission.turns, 'turn')}." if mission.turns else ""
        odds = f"{mission.danger.capitalize()}: about {mission.chance:.0%} for {who}."
        output.heading(odds + length)
        if mission.style:
            output.say(f"That is for a team that {STYLES[mission.style].about}.")
        name = as_typed(str(out)) if out else "generated"
        output.say(f"To play it: start {name}   To print it: sheet scenario {name}")
        if not out:
            output.say(f"To keep and edit it: scenario new NAME --from {name}")

    return Shown(Reply(view=mission), draw)
