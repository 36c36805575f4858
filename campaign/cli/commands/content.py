"""Scenarios, charts and rule data: ours and the player's."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from campaign.cli import base
from campaign.cli.base import Named, Shown, Whole, Words, argument
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.rules.wording.events import Event, Refusal
from campaign.rules.wording.words import as_typed
from campaign.umpire.reply import Location, Reply

if TYPE_CHECKING:
    from campaign.importing.asking import Doubt

SECTION = "Scenarios and charts"
command = base.family(SECTION)


@command("roll", alone=True)
@argument("what", "chart", nargs=-1, required=True, metavar="CHART|DICE")
@click.option("--dice", "told", metavar="ROLL", help="What you rolled yourself.")
@click.option("--modifier", type=Whole(-(10**6), 10**6), default=0, help="Add this to the roll.")
@click.option("--seed", type=Whole(), help="Roll the same every time.")
def roll(session: Session, what: Words, told: str | None, modifier: int, seed: int | None) -> Reply:
    """Roll any chart or dice. It changes nothing.

    Example: campaign roll 2d6+1
    """
    return session.roll(" ".join(what), told, modifier, seed)


@command("scenarios", alone=True)
def scenarios(session: Session) -> Shown:
    """List the missions, with what each needs and how it has gone.

    Example: campaign scenarios
    """
    from campaign.cli.showing import listings
    from campaign.umpire.queries import content

    view = content.missions(session)
    return Shown(Reply(view=view), lambda _: listings.missions(view))


in_scenario = base.family(
    "", base.subgroup("scenario", SECTION, "Show, check or begin a scenario.")
)
scenario_name = argument("name", "scenario", nargs=-1, required=True, metavar="SCENARIO")


@in_scenario("show", alone=True)
@argument("name", "scenario", nargs=-1, metavar="[SCENARIO]")
def show_scenario(session: Session, name: Words) -> Shown:
    """Show a scenario's briefing, table and arrivals. With no name, the game in progress.

    Example: campaign scenario show first-light
    """
    from campaign.cli.showing import listings
    from campaign.umpire.queries import content

    view = content.scenario(session, " ".join(name)) if name else content.in_play(session)
    return Shown(
        Reply(view=view), lambda _: listings.draw_scenario(view.scenario, session.numbers())
    )


@in_scenario("check", alone=True)
@argument("name", "scenario", nargs=-1, metavar="[SCENARIO]")
def check(session: Session, name: Words) -> Reply:
    """Report every fault in a scenario. With no name, check all your own files.

    Example: campaign scenario check first-light
    """
    from campaign.umpire.queries import own_files

    return own_files.check(session, " ".join(name) if name else None)


@in_scenario("new", alone=True)
@scenario_name
@click.option("--from", "copy_of", type=Named("scenario"), help="Start from a copy of this one.")
@base.overwrite
def new_scenario(session: Session, name: Words, copy_of: str | None, force: bool) -> Reply:
    """Write a commented, playable scenario for you to edit.

    A name goes in your own folder. Anything that ends in .yaml is written at that path.

    Example: campaign scenario new "Mill Street" --from first-light
    """
    from campaign.umpire.queries import own_files

    target = " ".join(name)
    path = own_files.add_scenario(session, target, copy_of, force)
    text = f"Wrote {path}\nEdit it in any text editor, then: scenario check {as_typed(target)}"
    warnings = own_files.left_behind(session, path) if copy_of else []
    return Reply(events=[Event("written", text), *warnings], view=Location(str(path)))


@in_scenario("schema", alone=True)
@click.option("--chart", is_flag=True, help="The schema of a chart file instead.")
def schema(session: Session, chart: bool) -> Shown:
    """Print the JSON Schema that gives an editor completion.

    Example: campaign scenario schema
    """
    import json

    from campaign.content.missions.schema import schema_for
    from campaign.umpire.queries.content import Schema

    made = schema_for("chart" if chart else "scenario")
    return Shown(Reply(view=Schema(made)), lambda _: print(json.dumps(made, indent=1)))


@command("charts", alone=True)
def charts(session: Session) -> Shown:
    """List the charts that any game can use.

    Example: campaign charts
    """
    from campaign.umpire.queries import content

    view = content.charts(session.library().lenient)
    rows = [(output.marked(each.name, each.yours), each.dice, each.about) for each in view.charts]
    return Shown(Reply(view=view), lambda _: output.table((), rows))


in_chart = base.family("", base.subgroup("chart", SECTION, "Show or import a chart."))


@in_chart("show", alone=True)
@argument("name", "chart", nargs=-1, required=True)
def show_chart(session: Session, name: Words) -> Shown:
    """Show a chart's rows.

    Example: campaign chart show town
    """
    from campaign.cli.showing import listings
    from campaign.umpire.queries import content

    return Shown(Reply(view=content.chart(session, " ".join(name))), listings.chart)


@in_chart("import", alone=True)
@base.file
@click.option("--name", help="What to call it. By default, the file's name.")
@click.option("--table", metavar="HEADING", help="Which table or sheet, in a file with several.")
@click.option("--column", metavar="HEADING", help="Which roll column, in a table with several.")
@click.option("--dice", help="The dice, where the file does not make them plain.")
@click.option(
    "--numbers",
    type=click.Choice(["rolls", "counts"]),
    help="What a list's or a column's numbers are, if that is in doubt.",
)
@click.option(
    "--loose",
    type=click.Choice(["above", "below"]),
    help="Whether a short line with no roll ends the row above, or heads those below or is a note.",
)
@click.option("--separator", help="What stands between columns, if it is misjudged.")
@click.option("--encoding", help="The text's encoding, if accents come out wrong.")
@base.overwrite
def import_(
    session: Session, file: Path, name: str | None, force: bool, **how: str | None
) -> Shown:
    """Make a chart from a workbook, CSV, Markdown, a web page, a list, Roll20, Foundry or YAML.

    Example: campaign chart import cellar.csv --name cellar
    """
    from campaign.cli.showing import listings
    from campaign.importing.asking import Doubt
    from campaign.umpire.queries import own_files

    try:
        reply = own_files.add_chart(session, file, name, force, **how)
    except Doubt as doubt:
        if not session.attended:
            raise
        reply = own_files.add_chart(
            session, file, name, force, **_settled(session, file, how, doubt)
        )
    return Shown(reply, lambda _: listings.chart(reply, most=200))


def _settled(
    session: Session, file: Path, how: dict[str, str | None], doubt: Doubt
) -> dict[str, str | None]:
    """Show each reading that makes a chart, and ask which is right."""
    from campaign.cli.asking import ask_plainly
    from campaign.cli.showing import listings
    from campaign.importing.asking import Doubt
    from campaign.umpire.queries import own_files

    output.say(doubt.question)
    ways: dict[str, dict[str, str | None]] = {}
    untried = [how | {doubt.option: value} for value in doubt.readings.values()]
    while untried:
        way = untried.pop(0)
        try:
            chart = own_files.chart_in(session, file, **way)
        except Doubt as further:
            # A file may be in doubt twice over.
            if not way[further.option]:
                untried += [way | {further.option: value} for value in further.readings.values()]
        except Refusal:
            continue
        else:
            ways[number := str(len(ways) + 1)] = way
            output.heading(f"Reading {number}")
            listings.chart(Reply(view=chart), most=6)
    while ways and (
        answer := ask_plainly(f"Which is right? ({', '.join(ways)}; Enter for neither)> ")
    ):
        if answer.strip() in ways:
            return ways[answer.strip()]
    raise doubt


@command("rules", alone=True)
def rules(session: Session) -> Shown:
    """List the weapons, nasties, other humans and rule numbers, with yours marked.

    Example: campaign rules
    """
    from campaign.cli.showing import listings
    from campaign.umpire.queries import content

    view = content.rules(session.library().lenient)
    return Shown(Reply(view=view), lambda _: listings.rules(view, session.home, _varied(session)))


def _varied(session: Session) -> bool:
    """The rules can be listed with no campaign, or with one that will not open."""
    with suppress(Refusal, OSError):
        if umpire := session.umpire_if_any():
            return umpire.read(lambda scene: scene.options["varied_weapons"] == "on")
    return False
