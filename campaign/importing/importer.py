"""From another program's file to a chart."""

from pathlib import Path

from msgspec.structs import replace

from campaign.content.files.faults import BrokenFile
from campaign.content.files.paths import slug
from campaign.content.files.text import MOST_BYTES, read_bytes
from campaign.content.library import Library
from campaign.importing.asking import Asked
from campaign.importing.choosing import choose
from campaign.importing.formats.files import read_source
from campaign.importing.results import Reading
from campaign.rules.chance.dice import parse_dice
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import clean_name, fold


def import_chart(
    path: Path, name: str, *, library: Library | None = None, **options: str | None
) -> Reading:
    name = clean_name(name)
    asked = Asked(str(path), fold(slug(name)), library or Library(None), **options)
    separator = "\t" if asked.separator in ("tab", "\\t") else asked.separator
    if separator is not None and (len(separator) != 1 or separator in '"\r\n '):
        raise Refusal("A separator is one character, like --separator ';', or the word tab.")
    asked = asked._replace(dice=asked.dice and parse_dice(asked.dice).text, separator=separator)
    data, warnings = read_bytes(path, MOST_BYTES), list[str]()
    try:
        reading = choose(read_source(data, asked, warnings), asked.table, warnings).read(asked)
    except Refusal as refusal:
        if not isinstance(refusal, BrokenFile):
            refusal.args = (f"{path}: {refusal}",)
        raise
    return Reading(replace(reading.chart, name=name), warnings + reading.warnings)
