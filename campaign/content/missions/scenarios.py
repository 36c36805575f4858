"""Finding and reading scenarios."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from campaign.content.charts import read_chart
from campaign.content.library import Library, read_types
from campaign.content.missions.scenario_checks import Checker
from campaign.content.parsing.nodes import Node
from campaign.content.parsing.reader import BAD, Reader
from campaign.rules.chance.chart import Chart
from campaign.rules.chance.fields import Name
from campaign.rules.model.options import OPTIONS, check_for_one_game, read_option
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import bare, pick, same, unknown

GENERATED = "generated"


def last_generated(library: Library) -> Path | None:
    """Where `generate` leaves its latest mission, so that it can be named like any other."""
    return library.home / f"{GENERATED}.yaml" if library.home else None


def read_scenario(library: Library, path: Path) -> Scenario:
    return library.scenario_at(path, lambda: _read(library, path))


def _read(library: Library, path: Path) -> Scenario:
    reader = Reader(path)

    def options(node: Node) -> dict[str, str]:
        chosen = {}
        for key, value in reader.pairs(node, bare).values():
            if name := same(key.text or "", OPTIONS):
                with reader.noting(value):
                    check_for_one_game(name)
                    chosen[name] = read_option(name, value.text or "")[1]
            else:
                reader.fault(key, unknown(key.text or "", OPTIONS, "option"))
        return chosen

    def charts(node: Node) -> dict[str, Chart]:
        return {
            key: read_chart(reader, child, name)
            for key, (written, child) in reader.pairs(node).items()
            if (name := reader.read(written, Name)) is not BAD
        }

    scenario = reader.struct(
        reader.root,
        Scenario,
        options=options,
        charts=charts,
        types=lambda node: read_types(reader, node, library.types, afresh=True),
    )
    if reader.root.pairs is not None:
        scenario = Checker(reader, library, scenario).resolve()
    reader.finish()
    return scenario


def readable(library: Library, paths: Iterable[Path]) -> Iterator[Scenario]:
    for path in paths:
        with suppress(Refusal):
            yield read_scenario(library, path)


def all_scenarios(library: Library) -> dict[str, Scenario]:
    """Every scenario that can be read, by its file's key, in the order they are meant for."""
    found = library.readable(library.scenario_files, lambda path: read_scenario(library, path))
    return dict(sorted(found, key=lambda pair: (pair[1].mission or 1000, pair[0])))


def find_scenario(library: Library, text: str) -> Path:
    """A path, or any unambiguous prefix of a scenario's name or its file's."""
    shelf = library.scenario_files
    if path := shelf.exactly(text):
        return path
    if same(text, [GENERATED]) and (latest := last_generated(library)) and latest.is_file():
        return latest
    titles = {scenario.name: key for key, scenario in all_scenarios(library).items()}
    if not same(text, titles) and shelf.is_a_path(text):
        return Path(text)
    titles |= {key: key for key in shelf.paths if not same(key, titles)}
    return shelf.paths[titles[pick(text, titles, "scenario")]]


def load_scenario(library: Library, text: str) -> Scenario:
    return read_scenario(library, find_scenario(library, text))
