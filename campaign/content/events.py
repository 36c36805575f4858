"""Reading camp events, and checking that each could be cast and told."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from campaign.content.charts import resolve_effects, resolve_when, without_a_table
from campaign.content.parsing.nodes import Node
from campaign.content.parsing.reader import BAD, Reader
from campaign.rules.chance.chart import Upshot
from campaign.rules.chance.fields import Name
from campaign.rules.model.lore import (
    ANYONE,
    COMRADE,
    DEED_BLANKS,
    DEED_ROLES,
    NOBODYS_DEEDS,
    CampEvent,
    Role,
)
from campaign.rules.story.casting import DETAILS, STATES, wanted
from campaign.rules.wording.names import bare, unknown
from campaign.rules.wording.words import BLANK, listed

U = TypeVar("U", bound=Upshot)
MOST_CHOICES = 5
# The kinds of role that each effect can be done to.
_DONE_TO = {
    **dict.fromkeys(("wounds", "bed", "gear", "nickname", "bond", "xp"), ("reaper",)),
    **dict.fromkeys(("mark", "unmark"), ("reaper", "person", "place", "fallen", "departed")),
    "state": ("place",),
    "fate": ("reaper", "person", "departed"),
}
_FATES = {"enlists": ("person",), "retires": ("reaper",), "returns": ("departed",)}


class EventChecker:
    def __init__(self, reader: Reader, names: Mapping[str, Any]) -> None:
        self.reader, self.fault = reader, reader.fault_in
        self.names = {**names, "where": ["here", "scattered"]}
        self.trades, self.traits = self.names.pop("trade"), self.names.pop("trait")

    def event(self, event: CampEvent) -> CampEvent:
        when = resolve_when(self.reader, event.when, self.names)
        cast = {name: self.role(name, role, event) for name, role in event.cast.items()}
        # What kind of role each name is, where that is known beforehand.
        kinds: dict[str, str | None] = dict.fromkeys(DEED_ROLES if when.after else ())
        kinds = {"where": None} if when.after in NOBODYS_DEEDS else kinds
        kinds |= {name: role.kind for name, role in cast.items()}
        blanks = [*kinds, *(DEED_BLANKS if when.after else ())]
        for detail, among in DETAILS.items():
            blanks += [f"{name}.{detail}" for name, kind in kinds.items() if kind in (None, *among)]
        self.blanks(event, "text", blanks)
        if BLANK.search(event.lapses):
            self.fault(event, "lapses", "Its cast may be dead by then. Say it with no {blank}.")
        if event.effects and event.choices:
            self.fault(event, "effects", "Give choices or effects, but not both.")
        elif not (event.effects or 2 <= len(event.choices) <= MOST_CHOICES):
            message = f"An event needs from 2 to {MOST_CHOICES} choices, or else effects."
            if not self.reader.failed(event, "effects"):
                self.fault(event, "choices", message)
        for each in (each for each in event.effects if each.text or each.when):
            field = "text" if each.text else "when"
            self.fault(each, field, f"{field} belongs to the event itself. Move it there.")
        effects = tuple(self.effects(each, kinds, cast) for each in event.effects)
        for extra in [each for each in event.choices if each.default][1:]:
            self.fault(extra, "default", "Another choice is the default already. Keep one.")
        choices = []
        for choice in event.choices or ():
            self.blanks(choice, "label", blanks)
            self.blanks(choice, "text", blanks)
            more = tuple(self.effects(each, kinds, cast) for each in choice.more)
            for each in (each for each in choice.more if each.text or each.when):
                field = "text" if each.text else "when"
                self.fault(each, field, f"{field} belongs to the choice itself. Move it there.")
            choices.append(replace(self.effects(choice, kinds, cast), more=more))
        if when.after != "died" and not self.reader.faults and "dead" in wanted(event):
            self.fault(event, "text", "{dead} needs a death. Give it when: {after: died}.")
        return replace(event, when=when, cast=cast, choices=tuple(choices), effects=effects)

    def blanks(self, value: object, field: str, known: list[str]) -> None:
        for blank in BLANK.findall(getattr(value, field)):
            if blank not in known:
                advice = "" if known or self.reader.faults else " Give the event a cast."
                self.fault(value, field, unknown(blank, known, "role or blank") + advice)

    def role(self, name: str, role: Role, event: CampEvent) -> Role:
        if self.reader.failed(role, "kind"):
            return role
        if name in DEED_BLANKS or "." in name:
            self.fault(role, "kind", f"A role cannot be called {name}. Give it another name.")
        for field, among in (("trade", DETAILS["trade"]), ("trait", DETAILS["weapon"])):
            if getattr(role, field) and role.kind not in among:
                self.fault(
                    role, field, f"Only a {among[0]} has a {field}. Change is, or remove it."
                )
        before = list(event.cast)[: list(event.cast).index(name)]
        return self.reader.named(
            role,
            {"of": "earlier role", "state": f"state of a {role.kind}"},
            trade=self.trades,
            trait=self.traits,
            state=STATES[role.kind],
            of=[*before, *(DEED_ROLES if event.when.after else ())],
        )

    def effects(self, row: U, kinds: dict[str, str | None], cast: dict[str, Role]) -> U:
        row = without_a_table(self.reader, row, "an event")
        roles = [*kinds, *(each for each in ANYONE if each not in kinds)]
        others = list(dict.fromkeys([*kinds, COMRADE]))
        row = resolve_effects(self.reader, row, self.names | {"whom": roles, "bond": others})
        if row.bond and row.bond == row.whom:
            self.fault(row, "bond", f"A bond takes two. Name another role, or {COMRADE}.")
        elif (other := kinds.get(row.bond or "")) not in (None, "reaper"):
            self.fault(row, "bond", f"{row.bond} is a {other}. A bond is with a reaper.")
        role = cast.get(row.whom or "")
        if row.fate == "returns" and role and role.kind == "departed" and role.state != "gone":
            self.fault(row, "fate", f"The dead cannot return. Give {row.whom} state: gone.")
        kind = kinds.get(row.whom or "", row.whom if row.whom in ANYONE else None)
        for field, among in _DONE_TO.items():
            if field == "fate":
                among = _FATES.get(row.fate or "", among[:2])
            if kind and kind not in among and getattr(row, field):
                self.fault(
                    row, field, f"{row.whom} is a {kind}. This is for a {listed(among, 'or')}."
                )
        return row


def read_events(
    reader: Reader, names: dict[str, Any], ours: dict[str, CampEvent] | None
) -> dict[str, CampEvent]:
    """One with a name of ours keeps the keys that he leaves out."""
    known, pairs = ours or {}, reader.pairs(reader.root)
    checker = EventChecker(reader, names | {"then": dict.fromkeys([*known, *pairs])})

    def base(key: str, node: Node) -> CampEvent | None:
        """His effects take the place of our choices."""
        plain = any(bare(each.text or "") == "effects" for each, _ in node.pairs or ())
        return replace(known[key], choices=()) if plain and key in known else known.get(key)

    found = {
        key: reader.struct(node, CampEvent, base(key, node))
        for key, (name, node) in pairs.items()
        if reader.read(name, Name) is not BAD
    }
    return known | {key: checker.event(event) for key, event in found.items()}
