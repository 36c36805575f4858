"""Checking the player's own scenarios, charts and rule files, and adding to them."""

from pathlib import Path

from msgspec.structs import replace as replaced

from campaign.content.collection import read_collection, remarks
from campaign.content.decks import read_decks
from campaign.content.maps import read_map
from campaign.content.paths import write_file
from campaign.content.scenarios import all_scenarios, find_scenario
from campaign.content.text import read_text
from campaign.rules.wording.events import Event, Refusal
from campaign.rules.wording.names import fold
from campaign.rules.wording.words import counted
from campaign.umpire.home import Home
from campaign.umpire.queries.content import OneChart
from campaign.umpire.reply import Reply

MOST_WARNINGS = 20


def check(home: Home, scenario: str | None) -> Reply:
    """One scenario, or with no name every file."""
    library = home.library().lenient
    if scenario is not None:
        text = f"{home.scenario_file(scenario).name} has no faults."
    else:
        maps = list(library.readable(library.map_files, read_map))
        read = len(all_scenarios(library)) + len(library.rulebook.charts) + len(maps)
        read_decks(library)
        library.changed("events")
        problems, notes = list(library.problems.values()), []
        try:
            notes = remarks(read_collection(library))
        except Refusal as refusal:
            problems.append(str(refusal))
        if problems:
            # They are reported here, and so need no warning as well.
            home.new_problems()
            raise Refusal("\n".join(problems))
        files = "the rule files, decks or collection"
        text = f"No faults in {files}, or in {read} scenarios, charts and maps."
        return Reply(events=[*(Event("warning", note) for note in notes), Event("checked", text)])
    return Reply(events=[Event("checked", text)])


def add_scenario(home: Home, target: str, copy_of: str | None, replace: bool) -> Path:
    from campaign.content import starter
    from campaign.content.writing import as_yaml
    from campaign.umpire.dealing import job_number

    library, text = home.library().lenient, None
    if copy_of and job_number(library, copy_of) is not None:
        # A copy is a mission of his own, and settles no rumour.
        text = as_yaml(replaced(home.scenario_file(copy_of), rumour=None))
    elif copy_of:
        text = read_text(find_scenario(library, copy_of))
    return starter.new_scenario(library, target, text, replace)


def add_chart(home: Home, file: Path, name: str | None, replace: bool, **how: str | None) -> Reply:
    from campaign.importing.importer import as_yaml, import_chart

    library, name = home.library(), file.stem if name is None else name
    reading = import_chart(file.expanduser(), name, library=library, **how)
    chart, shelf = reading.chart, library.chart_files
    path = shelf.new_path(chart.name, replace, "another with --name NAME")
    write_file(path, as_yaml(chart), replace=replace)
    events = [Event("warning", text) for text in reading.warnings[:MOST_WARNINGS]]
    if (more := len(reading.warnings) - MOST_WARNINGS) > 0:
        text = f"And {counted(more, 'more warning')}. Compare the chart with your file."
        events.append(Event("warning", text))
    if fold(path.stem) in shelf.ours:
        text = f"This replaces the program's own {path.stem}. Delete your file to have that back."
        events.append(Event("warning", text))
    text = f"Read {counted(len(chart.rows), 'row')} and wrote {path}"
    events.append(Event("written", text, {"path": str(path)}))
    return Reply(events=events, view=OneChart.of(chart))
