"""Exact chances, for bare numbers or for a figure as things stand."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from campaign.analysis.odds.duel import Duel, Outcomes
from campaign.rules.battle import cool
from campaign.rules.battle.fighting import shooting, targeting
from campaign.rules.battle.table import Table, Target, label
from campaign.rules.camp.muster import new_game
from campaign.rules.mission import setup
from campaign.rules.model.game import Figure, Pack
from campaign.rules.model.roster import Campaign
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording import notation
from campaign.rules.wording.events import Log, Refusal
from campaign.rules.wording.names import matches
from campaign.umpire.home import Home

if TYPE_CHECKING:
    from campaign.umpire.scene import Scene

Kind = Literal["fire", "melee", "cool"]
# What must be given when no figure is named.
NEEDS: dict[str, tuple[str, ...]] = {
    "fire": ("ranged", "reach"),
    "melee": ("melee",),
    "cool": ("cool", "fear"),
}
MEANINGS = {
    "killed": "It is killed",
    "life_lost": "It loses a life",
    "nothing": "Nothing happens",
    "wounded": "Wounded",
    "unconscious": "Unconscious",
    "dead": "Dead",
    "pass": "Passes",
    "fail": "Fails",
}


class OddsQuery(Struct, kw_only=True):
    """Whatever is given takes the place of the figure's or the table's own."""

    kind: Kind
    figure: str | None = None
    ranged: int | None = None
    melee: int | None = None
    cool: int | None = None
    wounds: int | None = None
    aim: int | None = None
    reach: str | None = None
    target: str | None = None
    against: int | None = None
    to_the_end: bool = False
    # The number to beat, or with `near` the highest printed rating.
    fear: int | None = None
    # How many nasties, and how many friends.
    near: tuple[int, int] | None = None
    night: bool = False
    lit: bool = False
    cover: bool = False
    options: dict[str, str] = {}

    def missing(self) -> list[str]:
        if self.figure is None:
            return [name for name in NEEDS[self.kind] if getattr(self, name) is None]
        return ["fear"] if self.kind == "cool" and self.fear is None and not self.near else []


class Odds(Struct, omit_defaults=True):
    """Each chance is an exact fraction, like 5/12."""

    title: str
    outcomes: dict[str, str]
    # The chance of a kill by each way of firing and aiming.
    plans: dict[str, str] = {}


def odds(home: Home, query: OddsQuery) -> Odds:
    if missing := query.missing():
        raise Refusal(f"These odds need a value for {missing[0].replace('reach', 'range')}.")
    duel = _duel(*_subject(home, query.figure), query)
    plans: Outcomes = {}
    if query.kind == "fire":
        reach = shooting.read_range("short" if query.reach is None else query.reach)
        shooting.check_cover(duel.target, query.cover)
        aim = shooting.aim_on(duel.figure, duel.target)
        outcomes = duel.shot(reach, query.lit, aim, query.cover)
        plans = duel.plans(reach, query.lit, query.cover)
        far = f"{reach} range" if isinstance(reach, str) else f"{reach:g} inches"
        title = f"One shot at {label(duel.target)}, {far}"
    elif query.kind == "melee":
        outcomes = duel.to_the_end() if query.to_the_end else duel.exchange()
        title = "A melee to the end" if query.to_the_end else "One exchange"
        title += f" with {label(duel.target)}"
    else:
        fear = cool.fear_of(query.fear or 0, *query.near) if query.near else query.fear or 0
        outcomes, title = duel.cool(fear), f"A cool check against fear {fear}"
    possible = {key: outcomes[key] for key in MEANINGS if outcomes.get(key)}
    return Odds(title, _exact(possible), _exact(plans))


def _exact(chances: Outcomes) -> dict[str, str]:
    return {key: f"{each.numerator}/{each.denominator}" for key, each in chances.items()}


def _empty_table(rules: Rulebook, campaign: Campaign | None, options: dict[str, str]) -> Table:
    scenario = Scenario("Odds")
    return Table(rules, scenario, new_game(rules.numbers, scenario, campaign, options), Log())


def _subject(home: Home, name: str | None) -> tuple[Table, Figure]:
    def bare(scene: Scene) -> Table:
        rules = scene.table.rules if scene.world.game else scene.rules.rulebook(Scenario(""))
        return _empty_table(rules, scene.world.campaign, scene.options)

    if name is None:
        umpire = home.umpire_if_any()
        anyone = Figure(number=0, name="Reaper", move=6, ranged=0, melee=0, cool=0, weapon="rifle")
        return umpire.read(bare) if umpire else _empty_table(
            home.library().rulebook, None, {}
        ), anyone

    def as_things_stand(scene: Scene) -> tuple[Table, Figure]:
        figure, reaper = scene.anyone(name)
        if figure is None:
            assert reaper
            figure = setup.figure_for(reaper, 0)
        return scene.table if scene.world.game else bare(scene), figure

    return home.umpire.read(as_things_stand)


def _duel(table: Table, figure: Figure, query: OddsQuery) -> Duel:
    in_play = [*(pack.label for pack in table.game.nasties), *(f.name for f in table.game.figures)]
    target: Target
    unsaid = targeting.remembered(table, figure) if query.kind == "fire" else figure.aim_at
    if matches(named := query.target or unsaid or "", in_play):
        target = table.target(figure, named)
    else:
        target = Pack(table.nasty_type(query.target), 1)
    scenario = replace(table.scenario, light="night") if query.night else table.scenario
    if query.against is not None and isinstance(target, Pack):
        foe = replace(table.types[target.type], melee=query.against)
        scenario = replace(scenario, types=scenario.types | {target.type: foe})
    stats = {stat: getattr(query, stat) for stat in ("ranged", "melee", "cool", "wounds", "aim")}
    figure = replace(figure, **{stat: value for stat, value in stats.items() if value is not None})
    notation.within(figure.wounds, "the wounds of one who can act", 0, table.numbers.wounds_out - 1)
    if query.aim is not None:
        figure.aim_at = label(target)
    game = replace(table.game, options=table.game.options | query.options)
    return Duel(Table(table.rules, scenario, game, Log()), figure, target)
