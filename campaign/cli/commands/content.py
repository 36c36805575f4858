"""Scenarios, charts and rule data: ours and the player's."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from campaign.cli import base
from campaign.cli.base import Named, Shown, Whole, Words, argument
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.rules.wording.events import Event, Refusal
from campaign.rules.wording.names import fold
from campaign.rules.wording.words import as_typed, counted
from campaign.umpire.reply import Reply

if TYPE_CHECKING:
    from campaign.rules.chance.chart import Chart

SECTION = "Scenarios and charts"
command = base.family(SECTION)


def _game_charts(session: Session) -> dict[str, Chart]:
    umpire = session.umpire_if_any()
    return umpire.read(lambda s: s.table.charts if s.world.game else {}) if umpire else {}


@command("roll", alone=True)
@argument("what", "chart", nargs=-1, required=True, metavar="CHART|DICE")
@click.option("--dice", "told", metavar="ROLL", help="What you rolled yourself.")
@click.option("--modifier", type=Whole(-(10**6), 10**6), default=0, help="Add this to the roll.")
@click.option("--seed", type=Whole(), help="Roll the same every time.")
def roll(session: Session, what: Words, told: str | None, modifier: int, seed: int | None) -> Reply:
    """Roll any chart or dice. It changes nothing.

    Example: campaign roll 2d6+1
    """
    from campaign.umpire.views import rolling

    library, text = session.library(), " ".join(what)
    if rolling.is_dice(library, text):
        return rolling.roll_dice(text, told, modifier, seed)
    found = rolling.find_chart(library, text, lambda: _game_charts(session))
    return rolling.roll_chart(library, found, told, modifier, seed)


@command("scenarios", alone=True)
def scenarios(session: Session) -> Shown:
    """List the missions, with what each needs and how it has gone.

    Example: campaign scenarios
    """
    from contextlib import suppress

    from campaign.cli.showing import listings
    from campaign.umpire.views import campaign as views

    library = session.library()
    found = None
    with suppress(Refusal):
        found = session.umpire.read(lambda scene: views.missions(library, scene))
    return Shown(
        Reply(extra={"scenarios": found or views.missions(library, None)}), listings.missions
    )


in_scenario = base.family(
    "", base.subgroup("scenario", SECTION, "Show, check or begin a scenario.")
)
scenario_name = argument("name", "scenario", nargs=-1, required=True, metavar="SCENARIO")


@in_scenario("show", alone=True)
@scenario_name
def show_scenario(session: Session, name: Words) -> Shown:
    """Show a scenario's briefing, table and arrivals.

    Example: campaign scenario show first-light
    """
    from campaign.cli.showing import listings
    from campaign.content.scenarios import load_scenario

    scenario = load_scenario(session.library(), " ".join(name))
    return Shown(
        Reply(extra={"scenario": msgspec.to_builtins(scenario)}),
        lambda _: listings.scenario(scenario),
    )


@in_scenario("check", alone=True)
@argument("name", "scenario", nargs=-1, metavar="[SCENARIO]")
def check(session: Session, name: Words) -> Reply:
    """Report every fault in a scenario. With no name, check all your own files.

    Example: campaign scenario check first-light
    """
    from campaign.content.maps import read_map
    from campaign.content.scenarios import all_scenarios, load_scenario

    library = session.library()
    if name:
        text = f"{load_scenario(library, ' '.join(name)).name} has no faults."
    else:
        maps = list(library.readable(library.map_files, read_map))
        read = len(all_scenarios(library)) + len(library.rulebook.charts) + len(maps)
        if library.problems:
            session.new_problems()
            raise Refusal("\n".join(library.problems.values()))
        text = f"No faults in the rule files, or in {read} scenarios, charts and maps."
    return Reply(events=[Event("checked", text)])


@in_scenario("new", alone=True)
@scenario_name
@click.option("--from", "copy_of", type=Named("scenario"), help="Start from a copy of this one.")
@base.overwrite
def new_scenario(session: Session, name: Words, copy_of: str | None, force: bool) -> Reply:
    """Write a commented, playable scenario for you to edit.

    A name goes in your own folder. Anything that ends in .yaml is written at that path.

    Example: campaign scenario new "Mill Street" --from first-light
    """
    from campaign.content import starter

    target = " ".join(name)
    path = starter.new_scenario(session.library(), target, copy_of, force)
    text = f"Wrote {path}\nEdit it in any text editor, then: scenario check {as_typed(target)}"
    return Reply(events=[Event("written", text)], extra={"path": str(path)})


@in_scenario("schema", alone=True)
@click.option("--chart", is_flag=True, help="The schema of a chart file instead.")
def schema(session: Session, chart: bool) -> Shown:
    """Print the JSON Schema that gives an editor completion.

    Example: campaign scenario schema
    """
    import json

    from campaign.content.schema import schema_for

    made = schema_for("chart" if chart else "scenario")
    return Shown(Reply(extra={"schema": made}), lambda _: print(json.dumps(made, indent=1)))


@command("charts", alone=True)
def charts(session: Session) -> Shown:
    """List the charts that any game can use.

    Example: campaign charts
    """
    library = session.library()
    found = [
        {"name": c.name, "dice": c.dice, "about": c.about, "yours": library.chart_files.is_his(key)}
        for key, c in library.charts.items()
    ]
    rows = [
        (f"{c['name']}{' (yours)' if c['yours'] else ''}", c["dice"], c["about"]) for c in found
    ]
    return Shown(Reply(extra={"charts": found}), lambda _: output.table((), rows))


in_chart = base.family("", base.subgroup("chart", SECTION, "Show or import a chart."))


def _chart_reply(chart: Chart, events: list[Event]) -> Shown:
    from campaign.cli.showing import listings

    rows = msgspec.to_builtins(chart.rows)
    reply = Reply(events=events, extra={"name": chart.name, "dice": chart.dice, "rows": rows})
    return Shown(reply, lambda _: listings.chart(chart))


@in_chart("show", alone=True)
@argument("name", "chart", nargs=-1, required=True)
def show_chart(session: Session, name: Words) -> Shown:
    """Show a chart's rows.

    Example: campaign chart show town
    """
    from campaign.umpire.views.rolling import find_chart

    chart, _ = find_chart(session.library(), " ".join(name), lambda: _game_charts(session))
    return _chart_reply(chart, [])


@in_chart("import", alone=True)
@base.file
@click.option("--name", help="What to call it. By default, the file's name.")
@click.option("--table", metavar="HEADING", help="Which table, in a file with several.")
@click.option("--dice", help="The dice, where the file does not make them plain.")
@click.option("--separator", help="What stands between columns, if it is misjudged.")
@click.option("--encoding", help="The text's encoding, if accents come out wrong.")
@base.overwrite
def import_(
    session: Session, file: Path, name: str | None, force: bool, **how: str | None
) -> Shown:
    """Make a chart from CSV, TSV, Markdown, a numbered list or Foundry VTT JSON.

    Example: campaign chart import cellar.csv --name cellar
    """
    from campaign.content.importing.importer import as_yaml, import_chart
    from campaign.content.paths import write_file

    reading = import_chart(file.expanduser(), file.stem if name is None else name, **how)
    chart = reading.chart
    path = session.library().chart_files.new_path(chart.name)
    write_file(path, as_yaml(chart), replace=force)
    events = [Event("warning", text) for text in reading.warnings[:20]]
    if fold(path.stem) in session.library().chart_files.ours:
        text = f"This replaces the program's own {path.stem}. Delete your file to have that back."
        events.append(Event("warning", text))
    text = f"Read {counted(len(chart.rows), 'row')} and wrote {path}"
    return _chart_reply(chart, [*events, Event("written", text, {"path": str(path)})])


@command("rules", alone=True)
def rules(session: Session) -> Shown:
    """List the weapons, nasties, other humans and rule numbers, with yours marked.

    Example: campaign rules
    """
    from campaign.cli.showing import listings

    library = session.library()
    extra = {
        p: msgspec.to_builtins(getattr(library, p))
        for p in ("weapons", "types", "humans", "numbers")
    }
    yours = {
        part: sorted(library.changed(part)) for part in ("weapons", "types", "humans", "rules")
    }
    return Shown(Reply(extra=extra | {"yours": yours}), lambda _: listings.rules(library))
