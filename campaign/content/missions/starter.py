"""A first scenario file for the player to edit."""

import json
import re
from pathlib import Path

from campaign.content.files.paths import slug, write_file
from campaign.content.files.shelf import ENDINGS
from campaign.content.files.text import read_text
from campaign.content.library import Library
from campaign.content.missions.scenarios import GENERATED
from campaign.content.missions.schema import schema_for
from campaign.content.parsing.composing import span_of
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import clean_name, same


def renamed(text: str, name: str) -> str:
    """A broken file may have no name to change, and is then left for him to mend."""
    if (span := span_of(text, "name")) is None:
        return text
    return text[: span[0]] + json.dumps(name, ensure_ascii=False) + text[span[1] :]


def check_not_reserved(name: str) -> None:
    if re.fullmatch(f"{GENERATED}|job-?[0-9]+", slug(name)):
        raise Refusal(f"{name} already names a mission, which this would hide. Choose another.")


def new_scenario(
    library: Library, target: str, copy_of: str | None, replace: bool, linked_as: str | None = None
) -> Path:
    """`target` is a path if it ends like one, and `copy_of` the text of the scenario to copy.

    With nothing to copy, the name of a shipped scenario copies that. A file for a friend keeps
    the name that it is `linked_as`.
    """
    shelf = library.scenario_files
    as_path = target.lower().endswith(ENDINGS)
    name = clean_name(Path(target).stem.replace("-", " ").title() if as_path else target)
    name = linked_as or name
    shipped = None if copy_of or as_path else same(name, shelf.ours)
    if not (as_path or replace):
        check_not_reserved(name)
    path = Path(target).expanduser() if as_path else shelf.new_path(name, replace or bool(shipped))
    if shipped:
        text = read_text(shelf.ours[shipped])
    else:
        text = renamed(copy_of or read_text(library.data / "starter.yaml"), name)
        text = re.sub(r"(?m)^(mission:|# yaml-language-server).*\n", "", text)
    if as_path:
        write_file(path, text, replace)
    else:
        write_file(
            path, f"# yaml-language-server: $schema=../scenario.schema.json\n{text}", replace
        )
        schema = json.dumps(schema_for("scenario"), indent=1)
        write_file(path.parent.parent / "scenario.schema.json", schema)
    return path
