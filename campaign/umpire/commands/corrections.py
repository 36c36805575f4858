"""What the player settled himself, and mending slips."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar, Literal, NamedTuple, cast, get_args

from campaign.rules import corrections
from campaign.rules.battle import objectives
from campaign.rules.battle.arriving import arrivals
from campaign.rules.battle.objectives import Standing
from campaign.rules.battle.table import Table, label
from campaign.rules.camp import rumours
from campaign.rules.chance.fields import EntryState
from campaign.rules.mission import mending
from campaign.rules.model.game import Figure
from campaign.rules.model.roster import Reaper
from campaign.rules.model.saved import MOST_STAT
from campaign.rules.wording.names import matches, pick
from campaign.rules.wording.notation import whole
from campaign.umpire.commands.base import (
    ByFigure,
    Command,
    Effect,
    Form,
    Kind,
    OnTable,
    everyone_else,
)
from campaign.umpire.scene import Scene


class Gauge(NamedTuple):
    """The one value that a correction sets."""

    of: Literal["figure", "reaper", "tally", "nasty", "lives", "work", "objective", "entry"]
    key: str
    number: int = 0

    def read(self, scene: Scene) -> object:
        match self.of:
            case "figure":
                return corrections.value_of(scene.require_game().figures[self.number], self.key)
            case "reaper":
                return getattr(scene.crew.by_id(self.number), self.key)
            case "tally":
                return corrections.tally(scene.world.campaign, scene.world.game, self.key)
            case "nasty":
                game = scene.require_game()
                return sum(p.count for p in game.nasties + game.waiting if p.label == self.key)
            case "lives":
                return mending.lives_of(scene.require_game(), self.key)
            case "work":
                return scene.require_game().worked.get(self.key, 0)
            case "objective":
                named = {each.name: each for each in scene.table.scenario.objectives}
                return objectives.standing(scene.table, named[self.key])
            case "entry":
                return scene.require_game().entries[self.key]


class Correcting(Command, frozen=True):
    """It sets one value, and so has an opposite."""

    kind: ClassVar[Kind] = "correction"
    on_page = True

    def gauge(self, scene: Scene) -> Gauge:
        raise NotImplementedError


class CreditKill(ByFigure, frozen=True, tag="kill"):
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


class PlaceNasties(Correcting, OnTable, frozen=True, tag="place"):
    count: int
    nasty: str | None = None

    def gauge(self, scene: Scene) -> Gauge:
        return Gauge("nasty", scene.table.nasty_type(self.nasty))

    def check(self, scene: Scene) -> Effect:
        table = scene.table
        corrections.check_count(self.count)
        return partial(corrections.place, table, self.count, table.nasty_type(self.nasty))

    @classmethod
    def forms_on(cls, table: Table) -> Iterator[Form]:
        return (Form(cls(1, name), f"Add a {name}", target=name) for name in table.types)


class RemoveNasties(Correcting, OnTable, frozen=True, tag="remove"):
    count: int
    nasty: str | None = None

    def gauge(self, scene: Scene) -> Gauge:
        table = scene.table
        there = self.nasty is None or matches(self.nasty.removesuffix("s"), table.packs)
        named = table.pack(self.nasty).label if there and table.game.nasties else ""
        return Gauge("nasty", named)

    def check(self, scene: Scene) -> Effect:
        table = scene.table
        corrections.check_remove(table, self.count, pack := table.pack(self.nasty))
        return partial(corrections.remove, table, self.count, pack)

    @classmethod
    def forms_on(cls, table: Table) -> Iterator[Form]:
        for name in map(label, table.game.nasties):
            yield Form(cls(1, name), f"Take off: {name}", target=name)


class SettleObjective(Correcting, OnTable, frozen=True, tag="objective"):
    name: str
    how: str

    def gauge(self, scene: Scene) -> Gauge:
        names = [each.name for each in scene.table.scenario.objectives]
        return Gauge("objective", pick(self.name, names, "objective"))

    def check(self, scene: Scene) -> Effect:
        table, name = scene.table, self.gauge(scene).key
        how = cast(Standing, pick(self.how, ("done", "failed", "open"), "standing"))
        return partial(corrections.settle, table, name, how)

    @classmethod
    def forms_on(cls, table: Table) -> Iterator[Form]:
        for each in table.scenario.objectives:
            for how in get_args(Standing):
                yield Form(cls(each.name, how), f"Call {each.name} {how}", target=each.name)


class SetEntry(Correcting, OnTable, frozen=True, tag="entry"):
    point: str
    state: str

    def gauge(self, scene: Scene) -> Gauge:
        return Gauge("entry", scene.table.entry_point(self.point))

    def check(self, scene: Scene) -> Effect:
        table = scene.table
        wanted = cast(EntryState, pick(self.state, get_args(EntryState), "state"))
        return partial(arrivals.set_entry, table, table.entry_point(self.point), wanted)

    @classmethod
    def forms_on(cls, table: Table) -> Iterator[Form]:
        for point in table.game.entries:
            for state in get_args(EntryState):
                yield Form(cls(point, state), f"Make {point} {state}", target=point)


class SetTally(Correcting, frozen=True, tag="set tally"):
    what: str
    value: str

    def gauge(self, scene: Scene) -> Gauge:
        return Gauge("tally", pick(self.what, corrections.TALLIES, "count called"))

    def check(self, scene: Scene) -> Effect:
        what = self.gauge(scene).key
        if what == "clues" and not scene.world.game:
            crew = scene.crew
            clues = whole(self.value, what, rumours.settled_clues(crew), MOST_STAT)
            return partial(rumours.set_clues, crew, clues)
        if corrections.is_the_camps(what, scene.world.game):
            value = corrections.read_camp_tally(scene.crew, what, self.value)
            return partial(corrections.set_camp_tally, scene.crew, what, value)
        table = scene.table
        number = corrections.read_tally(table, what, self.value)
        return partial(corrections.set_tally, table, what, number)


class Set(Correcting, frozen=True, tag="set"):
    figure: str
    field: str
    value: str

    def gauge(self, scene: Scene) -> Gauge:
        # A few letters mean a figure's field first: `wo` is wounds.
        usual = matches(self.field, corrections.OF_A_FIGURE)
        field = pick(self.field, usual or corrections.FIELDS, "field")
        if field == "lives":
            return Gauge("lives", mending.named_nasty(scene.table, self.figure))
        if field == "work":
            return Gauge("work", mending.workplace(scene.table, self.figure).name)
        figure, reaper = scene.anyone(self.figure)
        if reaper and (figure is None or field in corrections.ROSTER_ONLY):
            return Gauge("reaper", field, reaper.id)
        assert figure
        return Gauge("figure", field, figure.number)

    def check(self, scene: Scene) -> Effect:
        of, key, _ = self.gauge(scene)
        if of == "lives":
            return partial(mending.set_lives, scene.table, key, mending.read_lives(key, self.value))
        if of == "work":
            turns = mending.read_work(place := scene.table.place(key), self.value)
            return partial(mending.set_work, scene.table, place, turns)
        who, table = scene.anyone(self.figure), scene.table if scene.world.game else None
        death = partial(_recorded_death, scene)
        return corrections.Correction(scene.crew, table, who, key, self.value, death).make


def _recorded_death(scene: Scene, reaper: Reaper) -> str:
    """How he died, if his last game says that he did."""
    past = [o for record in scene.ledger.records() for o in record.team if o.reaper == reaper.id]
    return past[-1].fate if past else ""
