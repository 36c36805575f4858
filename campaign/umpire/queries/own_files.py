"""Checking the player's own scenarios, charts and rule files, and adding to them."""

import re
from pathlib import Path

from msgspec.structs import replace as replaced

from campaign.content.collection import read_collection, remarks
from campaign.content.decks import read_decks
from campaign.content.files.faults import BrokenFile, Fault
from campaign.content.files.paths import write_file
from campaign.content.files.shelf import ENDINGS
from campaign.content.files.text import read_text
from campaign.content.library import Library
from campaign.content.maps import read_map
from campaign.content.missions import starter
from campaign.content.missions.links import Links
from campaign.content.missions.passing_on import with_his_own
from campaign.content.missions.scenarios import (
    all_scenarios,
    find_scenario,
    read_scenario,
    readable,
)
from campaign.content.parsing.writing import as_yaml, chart_as_yaml
from campaign.rules.wording.events import Event, Refusal, suggest
from campaign.rules.wording.names import clean_name, fold, same
from campaign.rules.wording.words import counted, quoted
from campaign.umpire.dealing import job_number
from campaign.umpire.home import Home
from campaign.umpire.queries.content import OneChart
from campaign.umpire.reply import Location, Reply

MOST_WARNINGS = 20


def check(home: Home, scenario: str | None) -> Reply:
    """One scenario, or with no name every file."""
    library = home.library().lenient
    if scenario is not None:
        text = f"{home.scenario_file(scenario).name} has no faults."
        if job_number(library, scenario) is None:
            path = find_scenario(library, scenario)
            if faults := _link_faults(library, [path]):
                raise BrokenFile(*faults)
    else:
        maps = list(library.readable(library.map_files, read_map))
        read = len(all_scenarios(library)) + len(library.rulebook.charts) + len(maps)
        read_decks(library)
        library.changed("events")
        problems, notes = list(library.problems.values()), []
        sound = [path for path, _, _ in library.stamp() if path not in library.problems]
        if faults := _link_faults(library, sound):
            problems.append(str(BrokenFile(*faults)))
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


def _link_faults(library: Library, paths: list[Path]) -> list[Fault]:
    """Following links means reading every file, which is slow, and most files have none."""
    if not (linked := [path for path in paths if re.search(r"(?i)when|cast", read_text(path))]):
        return []
    shelved = {*library.scenario_files.paths.values(), *(path for path, _, _ in library.stamp())}
    links = Links(library, *(path for path in linked if path not in shelved))
    return [fault for path in linked for fault in links.faults(path)]


def add_scenario(home: Home, target: str, copy_of: str | None, replace: bool) -> Path:
    library, text, linked_as = home.library().lenient, None, None
    if copy_of and job_number(library, copy_of) is not None:
        # A copy is a mission of his own, and settles no rumour.
        job = replaced(home.scenario_file(copy_of), rumour=None)
        text = as_yaml(with_his_own(library, job) or job)
    elif copy_of:
        text = read_text(source := find_scenario(library, copy_of))
        for scenario in readable(library, [source]):
            text = as_yaml(whole) if (whole := with_his_own(library, scenario)) else text
            if target.lower().endswith(ENDINGS) and Links(library).binds(scenario):
                linked_as = scenario.name
    return starter.new_scenario(library, target, text, replace, linked_as)


def left_behind(home: Home, path: Path) -> list[Event]:
    """What a copy needs of his that a scenario cannot carry, such as a weapon."""
    try:
        read_scenario(Library(None), path)
    except BrokenFile as broken:
        if any(readable(home.library().lenient, [path])):
            needs = " ".join(
                dict.fromkeys(each.message.split(". ")[0] + "." for each in broken.faults)
            )
            return [
                Event("warning", f"A friend will need your rule files too. Without them: {needs}")
            ]
    return []


def import_scenario(home: Home, file: Path, name: str | None, replace: bool) -> Reply:
    """Under its own name unless given another, and never in another's place unasked."""
    library, text = home.library().lenient, read_text(file)
    scenario, shelf = read_scenario(library, file), library.scenario_files
    title = clean_name(name) if name else scenario.name
    text = starter.renamed(text, title) if name else text
    starter.check_not_reserved(title)
    keys = [key for key, each in all_scenarios(library).items() if same(each.name, [title])]
    path = shelf.new_path(keys[0] if keys else title, replace, "another with --name NAME")
    if not keys and (other := next(readable(library, [path]), None)):
        raise Refusal(
            f"{title} would go in {path}, which holds {other.name}. Rename that file, or give "
            "this one another name with --name NAME."
        )
    if path.is_file() and read_text(path).splitlines() == text.splitlines():
        return Reply(
            events=[Event("unchanged", f"You already have {title}.")], view=Location(str(path))
        )
    if path.exists() and not replace:
        raise Refusal(
            f"You have a different {title}, in {path}. Give this one another name with "
            "--name NAME, or add --force to replace yours."
        )
    done = "Replaced" if path.exists() else "Added"
    write_file(path, text, replace)
    events = [Event("imported", f"{done} {title}, in {path}.", {}, suggest("scenarios"))]
    lead = "It leads from something that you do not have yet"
    faults = _link_faults(home.library().lenient, [path])
    events += [Event("warning", f"{lead}. Line {each.line}: {each.message}") for each in faults]
    return Reply(events=events, view=Location(str(path)))


def chart_in(home: Home, file: Path, **how: str | None) -> OneChart:
    """As it would be imported. Nothing is written."""
    from campaign.importing.importer import import_chart

    reading = import_chart(file.expanduser(), "Your chart", library=home.library(), **how)
    return OneChart.of(reading.chart)


def add_chart(home: Home, file: Path, name: str | None, replace: bool, **how: str | None) -> Reply:
    from campaign.importing import importer

    library, name = home.library(), file.stem if name is None else name
    reading = importer.import_chart(file.expanduser(), name, library=library, **how)
    chart, shelf = reading.chart, library.chart_files
    path = shelf.new_path(chart.name, replace, "another with --name NAME")
    write_file(path, chart_as_yaml(chart), replace=replace)
    events = [Event("warning", text) for text in reading.warnings[:MOST_WARNINGS]]
    if (more := len(reading.warnings) - MOST_WARNINGS) > 0:
        text = f"And {counted(more, 'more warning')}. Compare the chart with your file."
        events.append(Event("warning", text))
    if chart.about:
        events.append(Event("kept", f"Kept as the chart's note: {quoted(chart.about, 300)}"))
    if fold(path.stem) in shelf.ours:
        text = f"This replaces the program's own {path.stem}. Delete your file to have that back."
        events.append(Event("warning", text))
    text = f"Read {counted(len(chart.rows), 'row')} and wrote {path}"
    events.append(Event("written", text, {"path": str(path)}))
    return Reply(events=events, view=OneChart.of(chart))
