"""What a figure does besides fighting."""

from collections.abc import Iterator
from functools import partial

from campaign.rules.battle import deeds, humans, night, places, turn
from campaign.rules.battle.arriving import arrivals
from campaign.rules.battle.fighting import melee
from campaign.rules.battle.table import Table
from campaign.rules.chance.questions import Action
from campaign.rules.mission import descriptions, encounters, working
from campaign.rules.model.game import Figure
from campaign.rules.wording.names import clean_name, clean_text, matches, pick, same
from campaign.umpire.commands.base import ByFigure, Effect, Form, together
from campaign.umpire.scene import Scene


class Search(ByFigure, frozen=True, tag="search"):
    place: str

    def check_for(self, table: Table, figure: Figure) -> Effect:
        place = table.place(self.place)
        encounters.check_search(table, figure, place)
        return partial(encounters.search, table, figure, place)

    @classmethod
    def forms_for(cls, table: Table, figure: Figure) -> Iterator[Form]:
        for place in table.scenario.places:
            yield Form(cls(figure.name, place.name), f"Search {place.name}", target=place.name)


class Open(ByFigure, frozen=True, tag="open"):
    place: str

    def check_for(self, table: Table, figure: Figure) -> Effect:
        place = table.place(self.place)
        places.check_open(table, figure, place)
        return partial(places.force_open, table, figure, place)

    @classmethod
    def forms_for(cls, table: Table, figure: Figure) -> Iterator[Form]:
        dice, needs = melee.dice_of(table, figure), places.lock_number(table, figure)
        for name in filter(table.is_locked, (place.name for place in table.scenario.places)):
            yield Form(cls(figure.name, name), f"Force {name}", None, name, dice, needs)


class Work(ByFigure, frozen=True, tag="work"):
    place: str

    def check_for(self, table: Table, figure: Figure) -> Effect:
        # A few letters mean a thing to work before they mean the scenery.
        things = [each.name for each in table.scenario.places if each.work]
        found, exact = matches(self.place, things), [each.name for each in table.scenario.places]
        place = table.place(
            same(self.place, exact) or (found[0] if len(found) == 1 else self.place)
        )
        working.check_work(table, figure, place)
        return partial(working.work_at, table, figure, place)

    @classmethod
    def forms_for(cls, table: Table, figure: Figure) -> Iterator[Form]:
        for place in table.scenario.places:
            if work := place.work:
                dice, needs = working.roll_for(table, figure, work) or (None, None)
                text = f"{work.label} ({place.name})" if work.label else f"Work {place.name}"
                effect = descriptions.work(work, table.numbers)
                command = cls(figure.name, place.name)
                yield Form(command, text, None, place.name, dice, needs, effect=effect)


class Move(ByFigure, frozen=True, tag="move"):
    offered = "Move"

    def check_for(self, table: Table, figure: Figure) -> Effect:
        turn.check(table, figure, "move")
        return partial(deeds.move, table, figure)


class Sneak(ByFigure, frozen=True, tag="sneak"):
    offered = "Sneak"

    def check_for(self, table: Table, figure: Figure) -> Effect:
        turn.check(table, figure, "move")
        return partial(night.sneak, table, figure)


class Leave(ByFigure, frozen=True, tag="leave"):
    others: tuple[str, ...] = ()
    retreat: bool = False

    def check(self, scene: Scene) -> Effect:
        going = together(scene, self, self.others)

        def leave() -> Action[None]:
            yield from going() or ()
            if not self.retreat:
                deeds.mention_strays(scene.table)

        return leave

    def check_for(self, table: Table, figure: Figure) -> Effect:
        deeds.check_leave(table, figure, self.retreat)
        return partial(deeds.leave, table, figure, self.retreat)

    @classmethod
    def forms_for(cls, table: Table, figure: Figure) -> Iterator[Form]:
        yield Form(cls(figure.name), "Leave the table")
        if table.scenario.exits:
            yield Form(cls(figure.name, retreat=True), "Retreat by any edge")


class Carry(ByFigure, frozen=True, tag="carry"):
    other: str

    def check_for(self, table: Table, figure: Figure) -> Effect:
        names, things = [each.name for each in table.game.figures], places.things(table)
        fallen = [each.name for each in table.game.figures if each.status == "unconscious"]
        # A few letters could mean a thing or one of the fallen, and then the player must say which.
        maybe = matches(self.other, things) and not same(self.other, names)
        if maybe and (thing := pick(self.other, things + fallen, "thing")) in things:
            places.check_take(table, figure, thing)
            return partial(places.take, table, figure, thing)
        other = table.figure(self.other)
        deeds.check_carry(table, figure, other)
        return partial(deeds.carry, table, figure, other)

    @classmethod
    def forms_for(cls, table: Table, figure: Figure) -> Iterator[Form]:
        for name in [*(other.name for other in table.game.figures), *table.game.dropped]:
            yield Form(cls(figure.name, name), f"Pick up {name}", target=name)


class Drop(ByFigure, frozen=True, tag="drop"):
    offered = "Put down"

    def check_for(self, table: Table, figure: Figure) -> Effect:
        deeds.check_drop(figure)
        return partial(deeds.drop, table, figure)


class Treat(ByFigure, frozen=True, tag="treat"):
    other: str | None = None

    def check_for(self, table: Table, figure: Figure) -> Effect:
        patient = table.figure(self.other) if self.other else figure
        deeds.check_treat(table, figure, patient)
        return partial(deeds.treat, table, figure, patient)

    @classmethod
    def forms_for(cls, table: Table, figure: Figure) -> Iterator[Form]:
        for other in table.game.figures:
            yield Form(cls(figure.name, other.name), f"Treat {other.name}", target=other.name)


class FireFlare(ByFigure, frozen=True, tag="flare"):
    offered = "Fire a flare"
    at: str | None = None

    def check_for(self, table: Table, figure: Figure) -> Effect:
        at = self.at and clean_name(self.at)
        night.check_flare(table, figure)
        return partial(night.fire_flare, table, figure, at)


class Barricade(ByFigure, frozen=True, tag="barricade"):
    point: str

    def check_for(self, table: Table, figure: Figure) -> Effect:
        point = table.entry_point(self.point)
        arrivals.check_barricade(table, figure, point)
        return partial(arrivals.barricade, table, figure, point)

    @classmethod
    def forms_for(cls, table: Table, figure: Figure) -> Iterator[Form]:
        for point in table.game.entries:
            yield Form(cls(figure.name, point), f"Barricade {point}", target=point)


class Act(ByFigure, frozen=True, tag="act"):
    text: str | None = None

    def check_for(self, table: Table, figure: Figure) -> Effect:
        what = "waits" if self.text is None else clean_text(self.text)
        turn.check(table, figure, "other")
        return partial(deeds.act, table, figure, what)

    @classmethod
    def forms_for(cls, table: Table, figure: Figure) -> Iterator[Form]:
        yield Form(cls(figure.name), "Wait, or do anything else", blanks=("text",))


class Orders(ByFigure, frozen=True, tag="orders"):
    offered = "Get a solo order"

    def check_for(self, table: Table, figure: Figure) -> Effect:
        humans.check_orders(table, figure)
        return partial(humans.give_orders, table, figure)
