"""A JSON Schema for editors, made from the same types that the reader uses."""

from typing import Any

from msgspec import inspect as types

from campaign.content.parsing.reader import is_a_face, shape_of, shorthand
from campaign.rules.chance.chart import Chart, Effects, Row
from campaign.rules.model.options import OPTIONS
from campaign.rules.model.rulebook import NastyType
from campaign.rules.model.scenario import Horde, Scenario

Schema = dict[str, Any]
_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_SIMPLE: dict[type, Schema] = {
    types.BoolType: {"enum": [True, False, "yes", "no"]},
    types.NoneType: {"type": "null"},
}


def schema_for(kind: str) -> Schema:
    root = {"scenario": Scenario, "chart": Chart}[kind]
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"Reaper {kind}"}
    return head | _schema(shape_of(root))


def _schema(shape: types.Type) -> Schema:
    if isinstance(shape, types.Metadata):
        if (shape.extra or {}).get("read") == "ranges":
            return {"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}
        return _schema(shape.type)
    if isinstance(shape, types.UnionType):
        return {"anyOf": [_schema(each) for each in shape.types]}
    if isinstance(shape, types.StructType):
        return _struct(shape)
    if isinstance(shape, types.VarTupleType):
        item = _schema(shape.item_type)
        least = {"minItems": shape.min_length} if shape.min_length else {}
        return {"anyOf": [{"type": "array", "items": item} | least, item]}
    if isinstance(shape, types.TupleType):
        pair = {"type": "array", "items": _schema(shape.item_types[0])}
        return {"anyOf": [pair | {"minItems": 2, "maxItems": 2}, {"type": "string"}]}
    if isinstance(shape, types.DictType):
        value = _schema(shape.value_type)
        if isinstance(shape.key_type, types.LiteralType):
            return _object(dict.fromkeys(map(str, shape.key_type.values), value))
        return {"type": "object", "additionalProperties": value}
    if isinstance(shape, types.LiteralType):
        return {"enum": list(shape.values)}
    if is_a_face(shape):
        return {"enum": [*range(1, 7), *(f"{face}+" for face in range(1, 7))]}
    if isinstance(shape, types.IntType | types.FloatType):
        limits = {"minimum": shape.ge, "maximum": shape.le}
        kind = "integer" if isinstance(shape, types.IntType) else "number"
        return {"type": kind} | {key: limit for key, limit in limits.items() if limit is not None}
    return _SIMPLE.get(type(shape), _SCALAR)


def _struct(shape: types.StructType) -> Schema:
    properties = {field.encode_name: _schema(field.type) for field in shape.fields}
    required = [field.encode_name for field in shape.fields if field.required]
    texts = {"type": "array", "items": _SCALAR, "minItems": 1}
    if issubclass(shape.cls, Effects):
        properties["text"] = {"anyOf": [_SCALAR, texts]}
    if shape.cls is Scenario:
        properties["options"] = _object(
            {key: {"description": o.meaning, "examples": [*o.values]} for key, o in OPTIONS.items()}
        )
    elif shape.cls is NastyType:
        required = []
    elif shape.cls is Horde:
        return {"anyOf": [_object(properties, required), properties["waves"]]}
    elif shape.cls is Row:
        properties |= {"roll": _SCALAR, "weight": {"type": "integer", "minimum": 1}}
        return {"anyOf": [_object(properties, required), _SCALAR, texts]}
    elif shape.cls is Chart:
        row = _schema(shape_of(Row))
        listed = {"type": "array", "items": row}
        properties["rows"] = {"anyOf": [{"type": "object", "additionalProperties": row}, listed]}
        return {"anyOf": [_object(properties, ["rows"]), listed]}
    full = _object(properties, required)
    return {"anyOf": [full, _SCALAR]} if shorthand(shape) and shape.cls is not Scenario else full


def _object(properties: Schema, required: list[str] | None = None) -> Schema:
    closed = {"type": "object", "properties": properties, "additionalProperties": False}
    return closed | ({"required": required} if required else {})
