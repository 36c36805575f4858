"""A scenario, or any other struct, as YAML that a player can edit."""

import json
from functools import cache
from typing import Any

import msgspec
import yaml
from msgspec import Struct

from campaign.content.files.text import MOST_BYTES
from campaign.rules.chance.chart import Chart, Effects, Row, numbered
from campaign.rules.model.game import ZOMBIE
from campaign.rules.model.scenario import Place, Scenario
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import show_ranges

# Listing a struct's fields is slow, and a chart may have thousands of rows.
_fields = cache(msgspec.structs.fields)


def plain(value: Any) -> Any:
    """Without whatever is left at its default."""
    if isinstance(value, Struct):
        fields = {
            field.encode_name: plain(held)
            for field in _fields(type(value))
            if (held := getattr(value, field.name)) != _default(field)
        }
        if isinstance(value, Effects) and value.also:
            fields["text"] = [value.text, *fields.pop("also")]
        if isinstance(value, Row):
            rest = {key: each for key, each in fields.items() if key not in ("from", "to")}
            return {"roll": show_ranges((value.low, value.high))} | rest
        if isinstance(value, Chart):
            rows = numbered(value.dice, value.rows)
            fields["rows"] = [plain(row) | {"roll": roll} for roll, row in rows]
        if isinstance(value, Scenario) and ZOMBIE in value.types:
            # Another type is read as a change to the zombie, so it must deny what that has.
            for name, kind in value.types.items():
                zombies = fields["types"][ZOMBIE].keys() - fields["types"][name].keys()
                fields["types"][name] |= {k: getattr(kind, k) for k in sorted(zombies - {"text"})}
        if isinstance(value, Place) and value.opaque == Place("", kind=value.kind).opaque:
            fields.pop("blocks_sight", None)
        return fields
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [plain(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _default(field: msgspec.structs.FieldInfo) -> Any:
    factory = field.default_factory
    return field.default if factory is msgspec.NODEFAULT else factory()


def chart_as_yaml(chart: Chart) -> str:
    """A line for each row, which is quick to write and to edit however many there are."""

    def text(value: object) -> str:
        # A JSON string is a YAML string, so nothing in it can be taken for a key or a comment.
        return json.dumps(value, ensure_ascii=False)

    def told(row: Row) -> str:
        if row.text and row == Row(low=row.low, high=row.high, text=row.text):
            return text(row.text)
        fields = plain(row)
        del fields["roll"]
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


def as_yaml(value: Struct) -> str:
    return yaml.safe_dump(
        plain(value), sort_keys=False, allow_unicode=True, default_flow_style=None, width=100
    )
