"""What the player settled himself, and mending slips."""

from collections.abc import Iterator
from functools import partial
from typing import cast, get_args

from campaign.rules import corrections
from campaign.rules.battle import arrivals
from campaign.rules.battle.objectives import Standing
from campaign.rules.battle.table import Table, label
from campaign.rules.camp import rumours
from campaign.rules.chance.fields import EntryState
from campaign.rules.model.game import Figure
from campaign.rules.model.stores import COUNTED
from campaign.rules.wording.names import pick, pick_favouring
from campaign.rules.wording.notation import whole
from campaign.umpire.commands.base import ByFigure, Command, Effect, Form, OnTable, everyone_else
from campaign.umpire.scene import Scene


class Kill(ByFigure, frozen=True, tag="kill"):
    kind = "correction"
    target: str | None = None

    def check_for(self, table: Table, figure: Figure) -> Effect:
        target = table.target(figure, self.target)
        corrections.check_kill(table, figure)
        return partial(corrections.credit_kill, table, figure, target)

    @classmethod
    def forms_for(cls, table: Table, figure: Figure) -> Iterator[Form]:
        for name in everyone_else(table, figure):
            yield Form(cls(figure.name, name), f"Credit a kill: {name}", target=name)


class Place(OnTable, frozen=True, tag="place"):
    kind = "correction"
    count: int
    nasty: str | None = None

    def check(self, scene: Scene) -> Effect:
        table = scene.table
        corrections.check_count(self.count)
        return partial(corrections.place, table, self.count, table.nasty_type(self.nasty))

    @classmethod
    def forms_on(cls, table: Table) -> Iterator[Form]:
        return (Form(cls(1, name), f"Add a {name}", target=name) for name in table.types)


class Remove(OnTable, frozen=True, tag="remove"):
    kind = "correction"
    count: int
    nasty: str | None = None

    def check(self, scene: Scene) -> Effect:
        table = scene.table
        corrections.check_remove(table, self.count, pack := table.pack(self.nasty))
        return partial(corrections.remove, table, self.count, pack)

    @classmethod
    def forms_on(cls, table: Table) -> Iterator[Form]:
        for name in map(label, table.game.nasties):
            yield Form(cls(1, name), f"Take off: {name}", target=name)


class Objective(OnTable, frozen=True, tag="objective"):
    kind = "correction"
    name: str
    how: str

    def check(self, scene: Scene) -> Effect:
        table = scene.table
        name = pick(self.name, [each.name for each in table.scenario.objectives], "objective")
        how = cast(Standing, pick(self.how, ("done", "failed", "open"), "standing"))
        return partial(corrections.settle, table, name, how)

    @classmethod
    def forms_on(cls, table: Table) -> Iterator[Form]:
        for each in table.scenario.objectives:
            for how in get_args(Standing):
                yield Form(cls(each.name, how), f"Call {each.name} {how}", target=each.name)


class SetEntry(OnTable, frozen=True, tag="entry"):
    kind = "correction"
    point: str
    state: str

    def check(self, scene: Scene) -> Effect:
        table = scene.table
        wanted = cast(EntryState, pick(self.state, get_args(EntryState), "state"))
        return partial(arrivals.set_entry, table, table.entry_point(self.point), wanted)

    @classmethod
    def forms_on(cls, table: Table) -> Iterator[Form]:
        for point in table.game.entries:
            for state in get_args(EntryState):
                yield Form(cls(point, state), f"Make {point} {state}", target=point)


class SetTally(Command, frozen=True, tag="set tally"):
    kind = "correction"
    what: str
    value: str

    def check(self, scene: Scene) -> Effect:
        known = corrections.FIRST_TALLIES, corrections.TALLIES
        what = pick_favouring(self.what, *known, "count called")
        if what == "clues" and not scene.world.game:
            camp = scene.camp
            clues = whole(self.value, what, rumours.settled_clues(camp), corrections.MOST_STAT)
            return partial(rumours.set_clues, camp, clues)
        # What the team has with it is the game's. The rest stays in camp.
        in_camp = what in COUNTED and not (scene.world.game and COUNTED[what].carried)
        if in_camp or what in corrections.OF_THE_CAMP:
            value = corrections.read_camp_tally(scene.camp, what, self.value)
            return partial(corrections.set_camp_tally, scene.camp, what, value)
        table = scene.table
        number = corrections.read_tally(table, what, self.value)
        return partial(corrections.set_tally, table, what, number)


class Set(Command, frozen=True, tag="set"):
    kind = "correction"
    figure: str
    field: str
    value: str

    def check(self, scene: Scene) -> Effect:
        who, table = scene.anyone(self.figure), scene.table if scene.world.game else None
        field = pick_favouring(self.field, corrections.FIRST_FIELDS, corrections.FIELDS, "field")
        return corrections.Correction(scene.camp, table, who, field, self.value).make
