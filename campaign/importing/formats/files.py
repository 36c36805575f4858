"""Telling a file's format by its content, since pasted and exported text gets any ending."""

import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from campaign.content.files.text import decode, tidy_text
from campaign.importing.asking import Asked
from campaign.importing.choosing import Table
from campaign.importing.formats import roll20, webpage, yaml_charts
from campaign.importing.formats.cells import count_rows
from campaign.importing.formats.exports import is_json, read_json, tables_in_yaml
from campaign.importing.formats.markdown import has_table, read_markdown
from campaign.importing.formats.separated import SEPARATORS, read_separated
from campaign.importing.grid import Grid, check_size, rolls_in
from campaign.importing.lists import read_lists
from campaign.importing.results import DATES
from campaign.rules.wording.events import Refusal


def read_source(data: bytes, asked: Asked, warnings: list[str]) -> Sequence[Grid | Table]:
    path, separator, encoding = Path(asked.file), asked.separator, asked.encoding
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from campaign.importing.formats.workbook import read_workbook

        return read_workbook(data)
    text, used = decode(webpage.unarchived(data), asked.file, encoding, any_language=True)
    if not (encoding or text.isascii() or used.startswith("utf")):
        warnings.append(
            f"The file is not Unicode, so it was read as {used}. If accents look wrong, "
            "import it again with its encoding, like --encoding cp1250."
        )
    text, suffix = tidy_text(text, asked.file), path.suffix.lower()
    if not separator and is_json(text, suffix):
        return read_json(text, path)
    if not separator and webpage.is_page(text, suffix) and not has_table(text):
        return webpage.read_page(text)
    check_size(text.count("\n"), max(map(text.count, SEPARATORS)))
    if declared := re.match(r'"?sep=(.)"?[,;\t]*$', text, re.I | re.M):
        separator, text = declared[1], text[declared.end() :]
    if separator:
        return [read_separated(text, separator)]
    if roll20.is_commands(text):
        return roll20.read_commands(text)
    if has_table(text):
        return read_markdown(text)
    if root := yaml_charts.as_nodes(text, path):
        return tables_in_yaml(root)
    return _columns_or_lists(text, suffix)


def _columns_or_lists(text: str, suffix: str) -> list[Grid]:
    lines, spreadsheet = text.split("\n"), suffix in (".csv", ".tsv")
    sample = "\n".join(islice(filter(str.strip, lines), 200))
    # A date in another language, like 01.II, would be taken for row 1 of a list.
    day = re.search(r"(?m)^0\d\.\w+\.?(?=[;\t])", sample)
    if spreadsheet and day and not rolls_in(day[0]):
        raise Refusal(f"{DATES}, like {day[0]}. Format that column as text, and type them again.")
    scores = {each: count_rows(read_separated(sample, each, trial=True)) for each in SEPARATORS}
    best = max(scores, key=lambda each: scores[each])
    # One line among sentences, like `2,000 leaflets`, makes no table.
    scores[best] *= spreadsheet or scores[best] > 1 or sample.count("\n") < 2
    as_list = sum(map(count_rows, read_lists(sample.split("\n"))))
    # `1, 3, 5: Rain` is a row of a list.
    listed = as_list == scores[best] and best == "," and sample.count(",") == sample.count(", ")
    if scores[best] and (spreadsheet or (scores[best] >= as_list and not listed)):
        return [read_separated(text, best)]
    if spreadsheet and not as_list:
        commonest = max(SEPARATORS, key=lambda each: (sample.count(each), each == ","))
        return [read_separated(text, commonest)]
    if suffix in (".md", ".markdown"):
        return read_markdown(text)
    return read_lists(lines)
