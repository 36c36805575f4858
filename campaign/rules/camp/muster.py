"""Getting ready for a game: who goes, and with what. Play, sheets and trials begin here."""

from collections.abc import Mapping, Sequence

from msgspec.structs import asdict, replace

from campaign.rules.camp import economy
from campaign.rules.camp.downtime import require_active
from campaign.rules.camp.rumours import truth_of
from campaign.rules.camp.standing import store_weapon
from campaign.rules.chance.chart import ON_THE_TABLE, Chart, Effects, Upshot, lot_of, slot_of
from campaign.rules.chance.picks import split_names
from campaign.rules.mission.setup import returning
from campaign.rules.model.game import Game
from campaign.rules.model.roster import Campaign, Crew, Reaper
from campaign.rules.model.rulebook import Numbers
from campaign.rules.model.scenario import SCATTERED, Group, Happening, Scenario
from campaign.rules.model.season import PICKET
from campaign.rules.model.stores import COUNTED, Counted, Stores
from campaign.rules.story import casting, people
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.names import matches
from campaign.rules.wording.words import listed

# Names kept in hand for one game.
STRANGERS = 12


def as_told(campaign: Campaign, scenario: Scenario) -> Scenario:
    """A final mission, with this campaign's truth."""
    return scenario.told(truth_of(campaign.seed, scenario.rumour)) if scenario.rumour else scenario


def with_returned(scenario: Scenario, returned: list[Reaper]) -> Scenario:
    """To be shown or printed: starting the game deploys them itself."""
    where = None if scenario.entry_points else SCATTERED
    back = tuple(Group(name=each.name, where=where) for each in returning(returned, scenario))
    return replace(scenario, deployment=back + scenario.deployment)


def with_the_week(crew: Crew, scenario: Scenario) -> Scenario:
    """With whatever was held over for the next game, and names for those on the camp's fence."""
    if crew.campaign.story is None:
        return scenario
    held = (Upshot.of(each, ON_THE_TABLE) for each in crew.story.next_game)
    told = "This comes of what was chosen in camp."
    events = [replace(Happening(**asdict(each)), text=told, turn=1) for each in held]
    volunteers = iter(people.next_to_go(crew)[:-1])
    humans = []
    for each in scenario.humans:
        if each.who != PICKET or each.name:
            humans.append(each)
        elif person := next(volunteers, None):
            humans.append(replace(each, name=person.name))
    events = [each for each in events if each not in scenario.events]
    types = crew.story.next_types | scenario.types
    return replace(scenario, events=(*scenario.events, *events), humans=tuple(humans), types=types)


def conditional(charts: Mapping[str, Chart], scenario: Scenario | None = None) -> list[Effects]:
    """The rows, events, answers and things to work that have a `when`."""
    rows = [row for chart in charts.values() for row in chart.rows]
    return [row for row in (*(scenario.effects if scenario else ()), *rows) if row.when]


def judge_conditions(
    crew: Crew, game: Game, rows: Sequence[Effects], judged: Sequence[Effects] = ()
) -> None:
    """Once, as each comes into the game. A row has its own luck, and keeps it if reworded."""
    known = {row.when.but_for_luck for row in judged if row.when}
    for row in (each for each in rows if each not in judged):
        assert row.when
        if (when := row.when.but_for_luck) not in known and not casting.holds(crew, when):
            game.unmet += [when] * (when not in game.unmet)
        old = next((r for r in judged if slot_of(r) == slot_of(row) and r not in rows), None)
        if row.when.chance and not (game.allows(old) if old else casting.allows(crew, row)):
            game.unlucky += [lot_of(row)] * (lot_of(row) not in game.unlucky)


def _issued(numbers: Numbers, kind: Counted) -> int:
    return int(getattr(numbers, kind.issued)) if kind.issued else 0


def new_game(
    numbers: Numbers,
    scenario: Scenario,
    campaign: Campaign | None,
    options: Mapping[str, str] | None = None,
) -> Game:
    """An empty table, with the options in force and the stores that the team takes out."""
    stores = Stores()
    for key, kind in COUNTED.items():
        held = campaign.stores.count(key) if campaign and kind.carried else 0
        stores.add(key, held + _issued(numbers, kind))
    chosen = (campaign.options if campaign else {}) | scenario.options | dict(options or {})
    return Game(serial=0, options=chosen, stores=stores)


def unpack(crew: Crew, game: Game, anyone_home: bool) -> None:
    """What is issued afresh for each game is not banked, so only what is beyond that is kept."""
    stores = crew.campaign.stores
    for key, kind in COUNTED.items():
        brought = max(game.stores.count(key) - _issued(crew.numbers, kind), 0)
        if not (kind.carried or anyone_home):
            continue
        stores.add(key, brought - (stores.count(key) if kind.carried else 0))
    for weapon in game.stores.weapons:
        store_weapon(crew, weapon)


def begin_game(
    crew: Crew,
    scenario: Scenario,
    options: Mapping[str, str],
    job: int | None,
    charts: Mapping[str, Chart] | None = None,
) -> Game:
    """The campaign's next game. A first job founds the camp before it is played."""
    if job:
        economy.found(crew)
    game = new_game(crew.numbers, scenario, crew.campaign, options)
    game.serial = crew.campaign.games_started = crew.campaign.games_started + 1
    game.job = job
    judge_conditions(crew, game, conditional(charts or {}, scenario))
    if crew.campaign.story:
        game.strangers = people.fresh_names(crew, STRANGERS)
    return game


def fittest(crew: Crew, scenario: Scenario) -> list[Reaper]:
    size = scenario.team.size or crew.numbers.team_size
    able = crew.fit or [each for each in crew.active if each.wounds < crew.numbers.wounds_out]
    if able and not crew.fit:
        crew.forbid("Everyone who could play is off duty.", suggest("rest", "To let a week pass"))
    chosen = sorted(able, key=lambda reaper: reaper.wounds)[:size]
    if not chosen:
        advice = suggest("rest", "To heal them") if crew.active else suggest("recruit")
        raise Refusal("Nobody is fit to play.", advice)
    return sorted(chosen, key=lambda reaper: reaper.id)


def best_team(crew: Crew, scenario: Scenario) -> tuple[list[Reaper], str]:
    """The team suggested for a job, and why (house). A wound outweighs any die."""
    size, locks = len(fittest(crew, scenario)), any(place.locked for place in scenario.places)

    def worth(reaper: Reaper) -> tuple[int, int, int]:
        return -reaper.wounds, reaper.ranged + len(reaper.skills), reaper.cool + reaper.melee

    ranked = sorted(crew.fit or fittest(crew, scenario), key=worth, reverse=True)
    team, why = ranked[:size], "They are the best shots"
    why += " who are unhurt" if any(each.wounds for each in ranked[size:]) else ""
    strongest = max(ranked, key=lambda reaper: (not reaper.wounds, reaper.melee))
    if locks and not strongest.wounds:
        team = team if strongest in team else [*team[:-1], strongest]
        why += f", with {strongest.name} (Melee {strongest.melee}) for the lock"
    if len(ranked) == size:
        why = "Nobody else is fit"
    elif hurt := [each.name for each in team if each.wounds]:
        why += f", though {listed(hurt)} must go wounded"
    return sorted(team, key=lambda reaper: reaper.id), f"{why}."


def usual_team(crew: Crew, scenario: Scenario, job: int | None) -> tuple[list[Reaper], str | None]:
    """Who goes unless the player says: the best on a job, and otherwise the fittest."""
    return best_team(crew, scenario) if job else (fittest(crew, scenario), None)


def read_team(crew: Crew, text: str) -> list[str]:
    known = [reaper.name for reaper in crew.roster]
    parts = split_names(text, known)
    return [n for part in parts for n in ([part] if matches(part, known) else part.split())]


def named_team(crew: Crew, scenario: Scenario, names: str | Sequence[str]) -> list[Reaper]:
    team: list[Reaper] = []
    for name in read_team(crew, names) if isinstance(names, str) else names:
        reaper = crew.reaper(name)
        require_active(reaper)
        if reaper in team:
            raise Refusal(f"{reaper.name} is in the team twice. Name each Reaper once.")
        if reaper.bed:
            crew.forbid(f"{reaper.name} is still off duty.")
        elif reaper not in crew.fit:
            crew.forbid(f"{reaper.name} has {reaper.wounds} wounds and must sit this game out.")
        team.append(reaper)
    if not team:
        raise Refusal("The team is empty. Name its Reapers with commas between, like Ana,Bo.")
    if scenario.team.size and len(team) > scenario.team.size:
        crew.forbid(f"{scenario.name} is for a team of at most {scenario.team.size}.")
    return team
