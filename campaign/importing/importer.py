"""From another program's file to a chart."""

from pathlib import Path

from msgspec.structs import replace

from campaign.content.faults import BrokenFile
from campaign.content.library import Library
from campaign.content.paths import slug
from campaign.content.text import MOST_BYTES, read_bytes
from campaign.importing.choosing import choose
from campaign.importing.formats.files import read_source
from campaign.importing.formats.stated import Asked, Stated, choose_stated
from campaign.importing.grid import Grid
from campaign.importing.interpret import interpret
from campaign.importing.results import Reading
from campaign.rules.chance.dice import parse_dice
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import clean_name, fold


def import_chart(
    path: Path,
    name: str,
    table: str | None = None,
    dice: str | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    column: str | None = None,
    numbers: str | None = None,
    loose: str | None = None,
    library: Library | None = None,
) -> Reading:
    name, dice = clean_name(name), dice and parse_dice(dice).text
    separator = "\t" if separator in ("tab", "\\t") else separator
    if separator is not None and (len(separator) != 1 or separator in '"\r\n '):
        raise Refusal("A separator is one character, like --separator ';', or the word tab.")
    data, warnings = read_bytes(path, MOST_BYTES), list[str]()
    try:
        source = read_source(data, path, separator, encoding, warnings)
        if stated := [each for each in source if isinstance(each, Stated)]:
            asked = Asked(fold(slug(name)), dice, library or Library(None))
            reading = choose_stated(stated, table).read(asked)
        else:
            chosen, passed_over = choose([each for each in source if isinstance(each, Grid)], table)
            reading = interpret(chosen, str(path), dice, column, numbers, loose)
            warnings += [*chosen.grid.warnings, *passed_over]
    except Refusal as refusal:
        if not isinstance(refusal, BrokenFile):
            refusal.args = (f"{path}: {refusal}",)
        raise
    reading.warnings[:0] = warnings
    reading.chart = replace(reading.chart, name=name)
    return reading
