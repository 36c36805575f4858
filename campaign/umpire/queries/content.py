"""Scenarios, charts, skills, rules and maps: ours, with the player's own marked."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec import Struct

from campaign.content.library import Library
from campaign.rules.chance.chart import Chart, Row
from campaign.rules.model.rulebook import NastyType, Numbers, Profile, Weapon
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Refusal, suggest
from campaign.umpire.home import Home
from campaign.umpire.reply import Json

if TYPE_CHECKING:
    from campaign.umpire.views.campaign import Missions


def missions(home: Home) -> Missions:
    """They are listed even with no campaign, or one that will not open."""
    from campaign.content.collection import own_collection
    from campaign.umpire.views import campaign

    library, owned, error = home.library().lenient, None, None
    try:
        owned = own_collection(library)
    except Refusal as refusal:
        error = str(refusal)
    try:
        view = home.umpire.see(lambda scene: campaign.missions(library, scene, owned))
    except Refusal:
        view = campaign.missions(library, None, owned)
    view.collection_error = error
    return view


class OneScenario(Struct):
    scenario: Scenario


def scenario(home: Home, name: str) -> OneScenario:
    return OneScenario(home.scenario(name, set_up=True))


def in_play(home: Home) -> OneScenario:
    from campaign.rules.camp.muster import with_returned

    with suppress(Refusal):
        plan, returned = home.umpire.scenario_in_play(), home.umpire.see(lambda s: s.crew.returned)
        return OneScenario(with_returned(plan, returned))
    raise Refusal("No game is in progress, so name a scenario.", suggest("scenarios"))


class Schema(Struct):
    schema: Json


class ListedChart(Struct):
    name: str
    dice: str
    about: str
    yours: bool


class ChartList(Struct):
    charts: list[ListedChart]


def charts(library: Library) -> ChartList:
    own = library.chart_files.is_own
    return ChartList(
        [ListedChart(c.name, c.dice, c.about, own(key)) for key, c in library.charts.items()]
    )


class OneChart(Struct):
    name: str
    dice: str
    rows: list[Row]

    @classmethod
    def of(cls, chart: Chart) -> OneChart:
        return cls(chart.name, chart.dice, list(chart.rows))


def chart(home: Home, name: str) -> OneChart:
    from campaign.umpire.views.rolling import find_chart

    return OneChart.of(find_chart(home.library().lenient, name, home.game_charts)[0])


class ListedSkill(Struct, kw_only=True):
    name: str
    needs: dict[str, int]
    # `needs`, in words.
    requirement: str
    text: str
    yours: bool


class SkillList(Struct):
    skills: list[ListedSkill]
    cost: int


def skills(library: Library) -> SkillList:
    from campaign.rules.camp.downtime import requirement

    own = library.changed("skills")
    listed = [
        ListedSkill(
            name=skill.name,
            needs={str(stat): least for stat, least in skill.needs.items()},
            requirement=requirement(skill),
            text=skill.text,
            yours=key in own,
        )
        for key, skill in library.skills.items()
    ]
    return SkillList(listed, library.numbers.skill_cost)


class RulesInForce(Struct):
    weapons: dict[str, Weapon]
    types: dict[str, NastyType]
    humans: dict[str, Profile]
    numbers: Numbers
    # For each rule file, what the player has added or changed.
    yours: dict[str, list[str]]


def rules(library: Library) -> RulesInForce:
    own = {part: sorted(library.changed(part)) for part in ("weapons", "types", "humans", "rules")}
    return RulesInForce(library.weapons, library.types, library.humans, library.numbers, own)


class ListedMap(Struct):
    name: str
    players: int
    rows: tuple[str, ...]
    yours: bool


class MapList(Struct):
    maps: list[ListedMap]


def maps(library: Library) -> MapList:
    from campaign.content.maps import read_map

    shelf = library.map_files
    found = library.readable(shelf, read_map)
    return MapList([ListedMap(m.name, m.players, m.rows, shelf.is_own(key)) for key, m in found])


def titles(library: Library) -> dict[str, str]:
    """Each scenario on the shelf, by its name and by its key."""
    from campaign.content.missions.scenarios import all_scenarios

    found = all_scenarios(library.lenient)
    return {key: key for key in found} | {each.name: key for key, each in found.items()}
