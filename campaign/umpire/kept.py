"""What is in use goes on working after the player has taken it out of his files.

His rules are frozen whenever the campaign changes under them, so the last definition can be found.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from campaign.content.library import IN_A_SEASON, Library
from campaign.rules.camp.team_size import sized
from campaign.rules.chance.chart import Chart
from campaign.rules.mission.descriptions import types_used
from campaign.rules.model import rulebook as book
from campaign.rules.model.lore import CampEvent, Locality, StoryRules
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import Building, SeasonRules
from campaign.rules.wording.events import Event
from campaign.rules.wording.names import fold
from campaign.store.records import World

if TYPE_CHECKING:
    from campaign.store.ledger import Ledger

T = TypeVar("T")


# His rules as the campaign last used them, with all that they have ever held.
REMEMBERED = "house rules"


_MEANWHILE = {"weapon": "is a rifle", "nasty": "is a zombie", "kind of human": "is a survivor"}


def remember(ledger: "Ledger", library: Library) -> None:
    if not library.has_house_rules:
        return
    parts = (
        part for part in book.Rulebook.__struct_fields__ if part not in ("charts", *IN_A_SEASON)
    )
    rules, last = {part: getattr(library.lenient, part) for part in parts}, None
    if ledger.frozen_like(REMEMBERED):
        last = ledger.thaw(REMEMBERED, book.Rulebook)
        for part in ("weapons", "types", "skills", "humans", "rumours", "gear"):
            rules[part] = getattr(last, part) | rules[part]
        buildings = last.season.buildings | rules["season"].buildings
        rules["season"] = replace(rules["season"], buildings=buildings)
    if (latest := book.Rulebook(**rules, charts={})) != last:
        ledger.refreeze(latest, REMEMBERED)


class Kept:
    """The rules in his files, and whatever the campaign uses that they have lost."""

    def __init__(
        self, library: Library, ledger: "Ledger", world: World, warnings: list[Event]
    ) -> None:
        self.library, self.ledger, self.world, self.warnings = library, ledger, world, warnings

    @cached_property
    def _earlier(self) -> list[book.Rulebook]:
        frozen = self.ledger.all_frozen()
        keys = [key for key, each in frozen.items() if "numbers" in each]
        # Only its games can tell of a campaign from before anything was remembered.
        keys.sort(key=REMEMBERED.__eq__)
        return [self.ledger.thaw(key, book.Rulebook) for key in reversed(keys)]

    def _with(
        self,
        known: dict[str, T],
        used: Iterable[str | None],
        what: str,
        part: Callable[[book.Rulebook], Mapping[str, T]],
        instead: T | None = None,
    ) -> dict[str, T]:
        """`instead` serves for something that was gone before any copy of it was made."""
        kept = {}
        for name in dict.fromkeys(name for name in used if name and name not in known):
            last = next((part(each)[name] for each in self._earlier if name in part(each)), None)
            if found := last or instead:
                kept[name] = found
            how = "It works as it did while it is in use"
            if not last:
                meanwhile = _MEANWHILE.get(what, "does nothing")
                how = f"The campaign has no copy of it, so it {meanwhile} until you put it back"
            warning = Event("warning", f"Your files no longer have the {what} {name}. {how}.")
            # In a broken file, it is probably still there.
            if warning not in self.warnings and not self.library.broken_rules():
                self.warnings.append(warning)
        return known | kept if kept else known

    def require(self, *parts: str) -> None:
        """Refuse now if his file for one of these is broken, so that nothing is offered in vain."""
        for part in parts:
            getattr(self.library, part)

    def report_missing(self) -> None:
        """Reading a part is what finds out what it has lost."""
        used = {"weapons": True, "skills": any(each.skills for each in self.world.roster)}
        used["season"] = bool((camp := self.world.campaign.camp) and camp.buildings)
        for part in filter(used.get, used):
            getattr(self, part)

    @property
    def numbers(self) -> book.Numbers:
        return sized(self.library.numbers, self.world.campaign.options)

    @property
    def recruits(self) -> book.Recruits:
        return self.library.recruits

    @property
    def story(self) -> StoryRules:
        return self.library.story

    @property
    def events(self) -> dict[str, CampEvent]:
        return self.library.events

    @property
    def locality(self) -> Locality:
        """The sites are slow to read, and needed only until there is a district."""
        from campaign.content.locality import read_locality

        story = self.world.campaign.story
        return read_locality(self.library, with_sites=not (story and story.places))

    def for_a_season(self, rules: book.Rulebook) -> book.Rulebook:
        return replace(rules, story=self.story, events=self.events, locality=self.locality)

    @cached_property
    def gear(self) -> dict[str, book.Gear]:
        story = self.world.campaign.story
        used = [each.gear for each in self.world.roster] + [*(story.spare_gear if story else ())]
        return self._with(self.library.gear, used, "gear", lambda rules: rules.gear, book.Gear())

    def chart(self, name: str) -> Chart:
        return self.library.chart(name)

    @cached_property
    def weapons(self) -> dict[str, book.Weapon]:
        used = [each.weapon for each in self.world.roster if each.status == "active"]
        used += self.world.campaign.stores.weapons
        if game := self.world.game:
            used += [*game.stores.weapons, *(each.weapon or "" for each in game.figures)]
        return self._weapons(self.library.weapons, used)

    def _weapons(
        self, known: dict[str, book.Weapon], used: Iterable[str | None]
    ) -> dict[str, book.Weapon]:
        return self._with(known, used, "weapon", lambda rules: rules.weapons, known["rifle"])

    @cached_property
    def skills(self) -> dict[str, book.Skill]:
        active = (each for each in self.world.roster if each.status == "active")
        used = [fold(skill) for each in active for skill in each.skills]
        return self._with(self.library.skills, used, "skill", lambda rules: rules.skills)

    @cached_property
    def rumours(self) -> dict[str, book.Rumour]:
        used = [key for key, clues in self.world.campaign.clues.items() if clues]
        return self._with(self.library.rumours, used, "rumour", lambda rules: rules.rumours)

    @cached_property
    def season(self) -> SeasonRules:
        season, camp = self.library.season, self.world.campaign.camp
        buildings = self._with(
            season.buildings,
            camp.buildings if camp else (),
            "building",
            lambda rules: rules.season.buildings,
            Building(),
        )
        return replace(season, buildings=buildings)

    def rulebook(self, scenario: Scenario, in_play: Iterable[str] = ()) -> book.Rulebook:
        """For a game of this scenario. `in_play` are types of nasty already on its table."""
        rules, rows = self.library.rulebook, scenario.effects
        kinds = [each for each in (*types_used(scenario), *in_play) if each not in scenario.types]
        types = self._with(
            rules.types, kinds, "nasty", lambda rules: rules.types, rules.types["zombie"]
        )
        who = [each.who for each in scenario.humans] + [row.who for row in rows if row.humans]
        humans = self._with(
            rules.humans, who, "kind of human", lambda rules: rules.humans, rules.humans["survivor"]
        )
        arms = [each.weapon for each in scenario.humans] + [row.weapon for row in rows]
        weapons = self._weapons(self.weapons, arms + [humans[each].weapon for each in who])
        return replace(
            rules,
            numbers=self.numbers,
            weapons=weapons,
            types=types,
            humans=humans,
            skills=self.skills,
            rumours=self.rumours,
            season=self.season,
            gear=self.gear,
        )
