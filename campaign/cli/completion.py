"""Names to offer on Tab, in the shell and at the prompt."""

from collections.abc import Callable, Iterable
from typing import get_args

import click
from click.shell_completion import CompletionItem

from campaign.cli.session import Session
from campaign.content.decks import read_decks
from campaign.rules.battle.fighting.shooting import BANDS
from campaign.rules.camp.downtime import STATS
from campaign.rules.corrections import FIELDS, TALLIES
from campaign.rules.model.options import OPTIONS
from campaign.rules.model.season import JOBS, Band
from campaign.rules.wording.names import fold
from campaign.store.folder import Folder
from campaign.store.peek import names_in


def complete(context: click.Context, kind: str, typed: str) -> list[CompletionItem]:
    root = context.find_root()
    session = root.obj or Session(root.params.get("home"))
    names = dict.fromkeys(candidates(session, kind, context))
    return [CompletionItem(name) for name in names if fold(name).startswith(fold(typed))]


def _styles() -> Iterable[str]:
    from campaign.analysis.simulator.styles import STYLES

    return STYLES


def candidates(session: Session, kind: str, context: click.Context | None = None) -> list[str]:
    library, folder = session.library().lenient, Folder(session.home)
    path = session.opened.save.path if session.opened else folder.current()
    saved = names_in(path) if path else {}
    option = OPTIONS.get(context.params.get("key") or "") if context else None
    sources: dict[str, Callable[[], Iterable[str]]] = {
        "range": lambda: BANDS,
        "style": _styles,
        "length": lambda: OPTIONS["length"].values,
        "stat": lambda: STATS,
        "band": lambda: get_args(Band),
        "goal": lambda: read_decks(library).goals,
        "field": lambda: FIELDS,
        "subject": lambda: [*saved.get("figure", []), *saved.get("reaper", []), *TALLIES],
        "building": lambda: library.season.buildings,
        "gear": lambda: library.gear,
        "key": lambda: OPTIONS,
        "setting": lambda: option.values if option else (),
        "standing": lambda: ("done", "failed", "open"),
        "state": lambda: ("open", "closed", "barricaded"),
        "campaign": lambda: [file.stem for file in folder.files()],
        "scenario": lambda: [
            *(file.stem for file in library.scenario_files.paths.values()),
            *(f"job-{number}" for number in range(1, JOBS + 1) if path),
        ],
        "chart": lambda: library.chart_files.paths,
        "map": lambda: [file.stem for file in library.map_files.paths.values()],
        "weapon": lambda: library.weapons,
        "type": lambda: library.types,
        "skill": lambda: [skill.name for skill in library.skills.values()],
        "rumour": lambda: library.rumours,
    }
    return [*saved.get(kind, []), *sources.get(kind, list)()]
