"""Shooting, melee and cool."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from msgspec.structs import replace

from campaign.rules.battle import cool
from campaign.rules.battle.fighting import melee, shooting, targeting
from campaign.rules.battle.table import Table, label
from campaign.rules.chance.questions import Action, how_many
from campaign.rules.model.game import Figure
from campaign.rules.model.saved import MOST_NASTIES
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import within
from campaign.rules.wording.words import inches
from campaign.umpire.commands.base import ByFigure, Effect, Form, everyone_else, together
from campaign.umpire.scene import Scene


def _if_usual(table: Table, figure: Figure, name: str) -> dict[str, bool]:
    return {"usual_target": True} if name == targeting.usual(table, figure) else {}


class Fire(ByFigure, frozen=True, tag="fire"):
    withheld = ("likely_lit",)

    reach: str | None = None
    at: str | None = None
    lit: bool | None = None
    cover: bool = False
    # The usual answer, should the light have to be asked about.
    likely_lit: bool = False

    def prepared(self, scene: Scene) -> "Fire":
        """With no range it is the last shot again. With no target, that shot's is assumed."""
        table = scene.table
        figure = table.figure(self.figure)
        last = figure.last_shot
        if last is None:
            return self
        there = last.at in map(label, table.targets(figure))
        at = self.at or (None if figure.aim_at else targeting.remembered(table, figure))
        if self.reach is not None:
            return replace(self, at=at, likely_lit=bool(last.lit))
        same_target = there and table.target(figure, at) is table.target(figure, last.at)
        known = self.lit is None and same_target and shooting.light_in_doubt(table)
        lit = last.lit if known else self.lit
        cover = self.cover or (last.cover and same_target)
        return replace(self, reach=last.reach, at=at, lit=lit, cover=cover)

    def check_for(self, table: Table, figure: Figure) -> Effect:
        if self.reach is None:
            raise Refusal(
                f"{figure.name} has not fired yet, so the shot needs a range. "
                "Say short, medium, long, or the inches."
            )
        shot = shooting.read_range(self.reach), table.target(figure, self.at), self.lit, self.cover
        shooting.check_fire(table, figure, *shot)

        def fire() -> Action[None]:
            targeting.tell_if_gone(table, figure, self.at, shot[1])
            yield from shooting.fire(table, figure, *shot, self.likely_lit)

        return fire

    @classmethod
    def forms_for(cls, table: Table, figure: Figure) -> Iterator[Form]:
        weapon = table.rules.weapons.get(figure.weapon or "")
        lights = (True, False) if shooting.light_in_doubt(table) else (None,)
        for target in table.targets(figure) if weapon else ():
            usual = _if_usual(table, figure, label(target))
            covers = (False, True) if isinstance(target, Figure) else (False,)
            for cover, band, lit in product(covers, shooting.BANDS, lights):
                seen = lit or not table.night
                within = shooting.reach_of(table, figure, band, seen)
                notes = [f"{band} range, to {inches(within)}"]
                notes += [] if lit is None else ["lit" if lit else "unlit"]
                notes += ["in cover"] if cover else []
                yield Form(
                    cls(figure.name, band, label(target), lit, cover),
                    f"Fire at {label(target)}, {', '.join(notes)}",
                    target=label(target),
                    assumes={"range": band, "within": within, "lit": seen, "cover": cover} | usual,
                    dice=shooting.dice_of(table, figure, band),
                    needs=max(shooting.hit_number(table, figure, band, target, seen, cover), 1),
                )


class Aim(ByFigure, frozen=True, tag="aim"):
    at: str | None = None
    new: bool = False
    others: tuple[str, ...] = ()

    def check(self, scene: Scene) -> Effect:
        return together(scene, self, self.others)

    def check_for(self, table: Table, figure: Figure) -> Effect:
        at = self.at or (None if figure.aim_at else targeting.remembered(table, figure))
        target = table.target(figure, at)
        shooting.check_aim(table, figure)

        def aim() -> None:
            targeting.tell_if_gone(table, figure, self.at, target)
            shooting.aim(table, figure, target, self.new)

        return aim

    @classmethod
    def forms_for(cls, table: Table, figure: Figure) -> Iterator[Form]:
        for name, friend in everyone_else(table, figure).items():
            form = partial(Form, target=name, odd=friend, assumes=_if_usual(table, figure, name))
            yield form(cls(figure.name, name), f"Aim at {name}")
            if figure.aim_at == name:
                yield form(cls(figure.name, name, True), f"Aim afresh at {name}")


class Melee(ByFigure, frozen=True, tag="melee"):
    target: str | None = None
    charge: bool = False

    def check_for(self, table: Table, figure: Figure) -> Effect:
        target = table.target(figure, self.target)
        melee.check_strike(table, figure, target, self.charge)
        return partial(melee.strike, table, figure, target, self.charge)

    @classmethod
    def forms_for(cls, table: Table, figure: Figure) -> Iterator[Form]:
        moved = "move" in figure.actions
        for name in map(label, table.targets(figure)):
            for charge in (False,) if moved else (False, True):
                yield Form(
                    cls(figure.name, name, charge),
                    f"{'Charge' if charge else 'Strike'} {name}",
                    target=name,
                    assumes={"charging": charge or moved} | _if_usual(table, figure, name),
                    dice=melee.dice_of(table, figure, charge or moved),
                    needs=melee.success_number(table, figure),
                )


class Cool(ByFigure, frozen=True, tag="cool"):
    nasties: int | None = None
    friends: int | None = None
    fear: int | None = None

    def check_for(self, table: Table, figure: Figure) -> Effect:
        for what in ("nasties", "friends", "fear"):
            within(getattr(self, what) or 0, f"the {what}", 0, MOST_NASTIES)
        cool.check_test(table, figure)

        def count(what: str, given: int | None) -> Action[int]:
            text = f"How many {what} within {inches(table.numbers.cool_range)} of {figure.name}?"
            if given is not None:
                return given
            return (yield from how_many(what, text, 0, MOST_NASTIES, figure.name))

        def test() -> Action[None]:
            nasties = yield from count("nasties", self.nasties)
            friends = yield from count("friends", self.friends)
            yield from cool.take_test(table, figure, nasties, friends, self.fear)

        return test

    @classmethod
    def forms_for(cls, table: Table, figure: Figure) -> Iterator[Form]:
        dice, blanks = cool.dice_of(table, figure), ("nasties", "friends")
        yield Form(cls(figure.name), "Check cool", dice=dice, blanks=blanks)
        ratings = {table.types[pack.type].fear: pack.label for pack in table.game.nasties}
        for fear, name in ratings.items():
            if fear:
                command, text = cls(figure.name, fear=fear), f"Check cool, facing {name}"
                yield Form(command, text, dice=dice, blanks=blanks, assumes={"fear": fear})
