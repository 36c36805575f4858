"""What every command has: its arguments, its check, its effect and its possible forms.

A command's tag and fields are saved with each step, so renaming one needs a migration.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from importlib import import_module
from typing import Any, ClassVar, Literal

import msgspec
from msgspec import Struct

from campaign.rules.battle.table import Table, label
from campaign.rules.camp import economy
from campaign.rules.chance.questions import Action, Choice
from campaign.rules.model.game import Figure
from campaign.rules.model.season import Change
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.names import fold, matches, same
from campaign.umpire import commands
from campaign.umpire.scene import Scene

Effect = Callable[[], Action[Any] | None]
Kind = Literal["figure", "turn", "game", "camp", "board", "correction", "history", "answer"]


class Details(Struct, frozen=True):
    """What a front end shows of something that can be done."""

    text: str
    figure: str | None = None
    target: str | None = None
    dice: int | None = None
    needs: int | None = None
    # What only the player can see. Left out, it is asked for or takes its default.
    blanks: tuple[str, ...] = ()
    # In xp, supplies, people or threat.
    cost: dict[str, int] = {}
    # What its dice and number take to be so, such as the light.
    assumes: dict[str, Any] = {}
    # What is bought and what that does, which `text` runs together with the cost.
    title: str | None = None
    effect: str = ""


class Offer(Details, frozen=True, kw_only=True):
    """One thing that can be done now."""

    command: str
    args: dict[str, Any] = {}
    kind: Kind


class Form:
    """A command that may be possible. An `odd` one is only wanted for putting something right."""

    def __init__(self, command: "Command", *details: Any, odd: bool = False, **more: Any) -> None:
        self.command, self.odd, self.details = command, odd, Details(*details, **more)


def for_sale(
    command: "Command", title: str, cost: Change | int, effect: str = "", **more: Any
) -> Form:
    """A cost that is a number is in xp."""
    if isinstance(cost, int):
        price, amounts = f"{cost} xp", {"xp": cost}
    else:
        price, amounts = economy.as_price(cost), msgspec.structs.asdict(cost)
    text = f"{title}, for {price}. {effect}" if effect else f"{title}, for {price}"
    amounts = {key: abs(amount) for key, amount in amounts.items() if amount}
    return Form(command, text, cost=amounts, title=title, effect=effect, **more)


class Command(Struct, frozen=True, tag_field="command", forbid_unknown_fields=True):
    kind: ClassVar[Kind] = "camp"
    # What undo calls it. Without one, undo repeats what the action said.
    title: ClassVar[str | None] = None
    # What it is offered as, if it has only the one form and nothing to choose.
    offered: ClassVar[str | None] = None
    # It cannot change the roster, so years of the fallen need not be copied for it.
    table_only: ClassVar[bool] = False
    # Whether the page may send it, and the arguments that it may not.
    on_page: ClassVar[bool] = False
    withheld: ClassVar[tuple[str, ...]] = ()

    def check(self, scene: Scene) -> Effect:
        """Refuse, or give the effect. This changes nothing, and no effect is had without it."""
        raise NotImplementedError

    @classmethod
    def forms(cls, scene: Scene) -> Iterable[Form]:
        """The forms worth checking. Those that pass are on offer."""
        return [Form(cls(), cls.offered)] if cls.offered else ()

    def prepared(self, scene: Scene) -> "Command":
        """With any files that it names frozen, so that resuming does not need them."""
        return self

    def caution(self, scene: Scene) -> Choice | None:
        """What a front end may ask before it sends this, because of what it will cost."""
        return None

    def actor(self, table: Table) -> Figure | None:
        return None

    @classmethod
    def moves_play_on(cls) -> bool:
        """Whether a card may be due after it."""
        return cls.kind == "figure" or cls.tag() in ("draw", "zombies", "start")

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)

    def args(self) -> dict[str, Any]:
        return msgspec.structs.asdict(self)


class OnTable(Command, frozen=True):
    kind: ClassVar[Kind] = "figure"
    table_only = True
    on_page = True

    @classmethod
    def forms(cls, scene: Scene) -> Iterable[Form]:
        return cls.forms_on(scene.table) if scene.world.game else ()

    @classmethod
    def forms_on(cls, table: Table) -> Iterable[Form]:
        return [Form(cls(), cls.offered)] if cls.offered else ()


class ByFigure(OnTable, frozen=True):
    """Something that one figure does."""

    figure: str

    def check(self, scene: Scene) -> Effect:
        table = scene.table
        return self.check_for(table, table.figure(self.figure))

    def actor(self, table: Table) -> Figure | None:
        # An arrival may have made a shortened name ambiguous since it was checked.
        names = matches(self.figure, [figure.name for figure in table.game.figures])
        return table.figure(names[0]) if names else None

    def check_for(self, table: Table, figure: Figure) -> Effect:
        raise NotImplementedError

    @classmethod
    def forms_on(cls, table: Table) -> Iterator[Form]:
        for figure in table.game.figures:
            for form in cls.forms_for(table, figure):
                form.details = msgspec.structs.replace(form.details, figure=figure.name)
                yield form

    @classmethod
    def forms_for(cls, table: Table, figure: Figure) -> Iterable[Form]:
        return [Form(cls(figure.name), cls.offered)] if cls.offered else ()


def everyone_else(table: Table, figure: Figure) -> dict[str, bool]:
    """Each name that might be a target, and whether it is a friend's."""
    enemies = dict.fromkeys(map(label, table.targets(figure)), False)
    others = (each.name for each in table.game.figures if each is not figure)
    return enemies | {name: True for name in others if not same(name, enemies)}


def together(scene: Scene, command: ByFigure, others: Sequence[str]) -> Effect:
    """One deed by several figures. `all` is every standing Reaper who can, unless it is a name."""
    table, effects, excuses = scene.table, list[Effect](), list[Refusal]()
    names = [figure.name for figure in table.game.figures]
    everyone = not others and fold(command.figure) == "all" and not same("all", names)
    named = () if everyone else map(table.figure, (command.figure, *others))
    for figure in {f.number: f for f in named or table.game.standing_reapers}.values():
        try:
            effects.append(command.check_for(table, figure))
        except Refusal as refusal:
            if not everyone:
                raise
            excuses.append(refusal)
    if not effects:
        raise excuses[0] if excuses else Refusal("No Reaper is standing on the table.")

    def in_turn() -> Action[None]:
        for effect in effects:
            yield from effect() or ()
        for excuse in excuses:
            scene.say("left_out", str(excuse))

    return in_turn


@cache
def every_command() -> dict[str, type[Command]]:
    """By tag, in the order in which they are offered."""
    families = ("fighting", "deeds", "phases", "season", "games", "team", "board", "corrections")
    return {
        each.tag(): each
        for family in dict.fromkeys([*families, *commands.__all__])
        for each in vars(import_module(f"{commands.__name__}.{family}")).values()
        if isinstance(each, type) and issubclass(each, Command) and not each.__subclasses__()
    }


def command_from(tag: str, args: dict[str, Any]) -> Command:
    try:
        return msgspec.convert(args, every_command()[tag])
    except (KeyError, msgspec.ValidationError):
        raise Refusal(f"This version cannot run {tag} like that.", suggest("undo")) from None
