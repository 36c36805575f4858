"""From another program's file to an ordinary YAML chart in the player's folder."""

import json
from pathlib import Path

from msgspec.structs import replace

from campaign.content.faults import BrokenFile
from campaign.content.library import Library
from campaign.content.paths import slug
from campaign.content.text import MOST_BYTES, read_bytes
from campaign.content.writing import plain
from campaign.importing.choosing import choose
from campaign.importing.formats.files import read_source
from campaign.importing.formats.stated import Asked, choose_stated
from campaign.importing.interpret import interpret
from campaign.importing.results import Reading
from campaign.rules.chance.chart import Chart, Row, numbered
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
    library: Library | None = None,
) -> Reading:
    name, dice = clean_name(name), dice and parse_dice(dice).text
    separator = "\t" if separator in ("tab", "\\t") else separator
    if separator is not None and (len(separator) != 1 or separator in '"\r\n '):
        raise Refusal("A separator is one character, like --separator ';', or the word tab.")
    data = read_bytes(path, MOST_BYTES)
    try:
        source = read_source(data, path, separator, encoding)
        if source.stated:
            asked = Asked(fold(slug(name)), dice, library or Library(None))
            reading = choose_stated(source.stated, table).read(asked)
        else:
            chosen, passed_over = choose(source.grids, table)
            reading = interpret(chosen, str(path), dice, column)
            reading.warnings[:0] = [*chosen.grid.warnings, *passed_over]
    except BrokenFile:
        raise
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None
    reading.warnings[:0] = source.warnings
    reading.chart = replace(reading.chart, name=name)
    return reading


def as_yaml(chart: Chart) -> str:
    def text(value: object) -> str:
        # A JSON string is a YAML string, so nothing in it can be taken for a key or a comment.
        return json.dumps(value, ensure_ascii=False)

    def told(row: Row) -> str:
        fields = plain(row)
        del fields["roll"]
        if fields == {"text": row.text}:
            return text(row.text)
        return "{" + ", ".join(f"{key}: {text(value)}" for key, value in fields.items()) + "}"

    lines = [
        '# To give a row an effect, write it like:  6: {text: "A horde", zombies: d6}',
        f"name: {text(chart.name)}",
        *([f"about: {text(chart.about)}"] if chart.about else []),
        f"dice: {chart.dice}",
        "rows:",
        *(f"  {roll}: {told(row)}" for roll, row in numbered(chart.dice, chart.rows)),
    ]
    written = "\n".join(lines) + "\n"
    if len(written.encode()) > MOST_BYTES:
        raise Refusal("As a chart this would be over the limit of 2 MB. Split it.")
    return written
