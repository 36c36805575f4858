"""A scenario, or any other struct, as YAML that a player can edit."""

from functools import cache
from typing import Any

import msgspec
import yaml
from msgspec import Struct

from campaign.rules.chance.chart import Chart, Effects, Row, numbered
from campaign.rules.model.game import ZOMBIE
from campaign.rules.model.scenario import Place, Scenario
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


def as_yaml(value: Struct) -> str:
    return yaml.safe_dump(
        plain(value), sort_keys=False, allow_unicode=True, default_flow_style=None, width=100
    )
