"""The team, its rumours and its missions, and what to do next."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict

from campaign.content.library import Library
from campaign.content.missions.scenarios import all_scenarios
from campaign.rules.camp import downtime, links, rumours
from campaign.rules.mission.needs import lacks
from campaign.rules.model.collection import Collection
from campaign.rules.model.options import OPTIONS
from campaign.rules.model.roster import FALLEN, Crew, GameRecord, Outcome, Reaper, Result
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.stores import Stores
from campaign.rules.story import telling
from campaign.umpire.scene import Scene
from campaign.umpire.views.season import CampView, camp_view
from campaign.umpire.views.story import previously


class Roster(Struct, kw_only=True):
    """What the state's own roster does not say."""

    fit: list[str]
    can_buy: dict[str, list[str]]
    stores: Stores


def roster(scene: Scene) -> Roster:
    crew = scene.crew
    if not scene.world.game:
        scene.rules.report_missing()
    return Roster(
        fit=[reaper.name for reaper in crew.fit],
        can_buy={r.name: offers for r in crew.active if (offers := downtime.affordable(crew, r))},
        stores=crew.campaign.stores,
    )


class PastGame(Outcome, kw_only=True):
    game: int
    scenario: str
    result: Result


class FigureRecord(Struct, kw_only=True):
    name: str
    history: list[PastGame] = []
    costs: dict[str, int] = {}
    can_buy: list[str] = []
    obituary: str = ""


def record_of(scene: Scene, text: str) -> FigureRecord:
    figure, reaper = scene.anyone(text)
    if reaper is None:
        assert figure
        return FigureRecord(name=figure.name)
    crew = scene.crew
    return FigureRecord(
        name=reaper.name,
        history=[
            PastGame(
                game=record.number, scenario=record.name, result=record.result, **asdict(outcome)
            )
            for record in scene.ledger.records()
            for outcome in record.team
            if outcome.reaper == reaper.id
        ],
        costs={stat: downtime.stat_cost(crew, reaper, stat) for stat in downtime.STATS},
        can_buy=downtime.affordable(crew, reaper),
        obituary=obituary_of(crew, reaper, scene.ledger.records()),
    )


def obituary_of(crew: Crew, reaper: Reaper, records: Sequence[GameRecord]) -> str:
    """As it was told. One who died with no debrief, or before there was a story, gets one now."""
    if reaper.status not in FALLEN or crew.campaign.story is None:
        return ""
    past = [each for record in records for each in record.team if each.reaper == reaper.id]
    if past and past[-1].obituary:
        rest = reaper.fate.partition("; put down")[2]
        return past[-1].obituary + (f" Put down{rest}." if rest else "")
    return telling.obituary(crew, reaper, reaper.fate or reaper.status)


class KnownRumour(Struct, kw_only=True):
    key: str
    name: str
    text: str
    clues: list[str]
    length: int
    following: bool
    finished: bool
    ending: str | None
    yours: bool


class Rumours(Struct):
    rumours: list[KnownRumour]


def rumours_known(scene: Scene) -> Rumours:
    crew = scene.crew
    own = scene.library().changed("rumours")
    known = [
        KnownRumour(
            key=key,
            name=rumour.name,
            text=rumour.text,
            clues=crew.campaign.clues.get(key, []),
            length=len(rumour.clues),
            following=crew.campaign.following == key,
            finished=rumours.finished(crew, key),
            ending=crew.campaign.endings.get(key),
            yours=key in own,
        )
        for key, rumour in rumours.going_round(crew).items()
    ]
    return Rumours(known)


class ListedMission(Struct, kw_only=True):
    name: str
    difficulty: str
    table: tuple[float, float]
    turns: int | None
    miniatures: int | None
    played: int
    won: int
    rumour: str | None
    locked: bool
    # To follow "locked".
    why_locked: str
    # Its `when` has opened it.
    opened: bool
    yours: bool
    # Null unless the player has said what he owns.
    fits: bool | None
    lacks: list[str]


class Missions(Struct):
    scenarios: list[ListedMission]
    # Why the player's collection could not be read.
    collection_error: str | None = None


def missions(library: Library, scene: Scene | None, owned: Collection | None = None) -> Missions:
    scenarios = all_scenarios(library)
    short = {key: lacks(owned, each, library) for key, each in scenarios.items() if owned}
    results = scene.ledger.results() if scene else {}
    crew = scene.crew if scene else None
    found = [
        ListedMission(
            name=scenario.name,
            difficulty=scenario.difficulty,
            table=scenario.table,
            turns=scenario.turns,
            miniatures=scenario.miniatures,
            played=len(results.get(scenario.name, [])),
            won=results.get(scenario.name, []).count("won"),
            rumour=scenario.rumour,
            locked=bool(why := links.why_locked(crew, scenario)),
            why_locked=why,
            opened=bool(scenario.when and not why),
            yours=library.scenario_files.is_own(key),
            fits=not short[key] if owned else None,
            lacks=short.get(key, []),
        )
        for key, scenario in scenarios.items()
    ]
    return Missions(found)


class InGame(Struct):
    last: str | None
    note: str | None = None
    previously: str | None = None


class OnTheTable(Struct):
    """What a player needs to set the table up again."""

    scenario: Scenario
    note: str | None


def last_note(scene: Scene) -> str | None:
    game = scene.world.game
    return game.notes[-1] if game and game.notes else None


class BetweenGames(Roster, kw_only=True):
    rumours: list[KnownRumour]
    next: str | None
    # Null before the first season.
    outlook: CampView | None = None
    previously: str | None = None


def status(scene: Scene, away: bool = False) -> InGame | BetweenGames:
    """One who has been `away` is told where the story stands."""
    so_far = previously(scene) if away else None
    if scene.world.game:
        steps = scene.ledger.steps(scene.ledger.desk().head, last=1)
        return InGame(steps[0].summary if steps else None, last_note(scene), so_far)
    playable = [each for each in missions(scene.library(), scene).scenarios if not each.locked]
    in_season = scene.world.campaign.camp is not None
    if in_season:
        # The board has new work every week, so nothing that is won need be suggested again.
        settled = scene.world.campaign.endings
        playable = [each for each in playable if not each.won and each.rumour not in settled]
    # An unlocked final comes first, then whatever is untried, then whatever is not yet won.
    playable.sort(
        key=lambda mission: (mission.won, not (mission.rumour or mission.opened), mission.played)
    )
    return BetweenGames(
        **asdict(roster(scene)),
        rumours=rumours_known(scene).rumours,
        next=playable[0].name if playable else None,
        outlook=camp_view(scene) if in_season else None,
        previously=so_far,
    )


class Options(Struct):
    options: dict[str, str]
    choices: dict[str, list[str]]


def options(scene: Scene) -> Options:
    """Until he sets it, the team's size is that of the rules."""
    chosen = scene.options | {"team_size": str(scene.rules.numbers.team_size)}
    return Options(chosen, {key: option.in_order for key, option in OPTIONS.items()})
