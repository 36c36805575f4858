"""The job board and the camp."""

from msgspec import Struct
from msgspec.structs import replace

from campaign.rules.battle.humans import ASSUMES_ORDERS
from campaign.rules.camp import economy, injuries, job_terms, muster, week
from campaign.rules.model.roster import Crew
from campaign.rules.model.rows import describe
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import WRITTEN, Benefit, Camp, Change, Job
from campaign.rules.model.stores import Stores
from campaign.rules.story import district, foe, people
from campaign.rules.wording.words import counted
from campaign.umpire import dealing
from campaign.umpire.scene import Scene
from campaign.umpire.views.story import Trader, trader


class Building(Struct):
    name: str
    text: str
    cost: int
    built: bool
    # Built, and with enough people to run it.
    working: bool
    effects: str = ""
    improved: bool = False
    # Null if it cannot be improved, or has been.
    improvement_cost: int | None = None
    improvement: str = ""


class CampView(Struct, kw_only=True):
    """What the state's `camp` does not say. `next_week` is before any job's reward."""

    weeks: int
    attack_at: int
    running: bool
    under_attack: bool
    mouths: int
    eats: int
    next_week: Change
    recruit: Change
    cure_cost: int
    room: int
    hands: int
    buildings: list[Building]
    legacies: list[str]
    injuries: dict[str, list[str]]
    stores: Stores
    trader: Trader
    # What the next game will begin with, for what was chosen in camp.
    next_game: str
    # If no job changes the threat. Null while no weeks pass.
    weeks_to_attack: int | None
    # In words: the week and the counts, and then what the week will cost and what is coming.
    standing: str = ""
    forecast: str = ""


class Notice(Struct):
    """A job in words, as every front end pins it up."""

    odds: str
    lines: list[tuple[str, str]]
    # Who goes unless the player chooses, and why. Empty if nobody is fit.
    team: list[str] = []
    why: str = ""


class Jobs(Struct):
    jobs: list[Job]
    under_attack: bool
    notices: list[Notice] = []
    # Null before the first season, when `begins` says what taking a job does.
    outlook: CampView | None = None
    begins: str = ""


def jobs(scene: Scene, job_board: str) -> Jobs:
    crew, shown = scene.crew, list[Job]()
    for job in dealing.jobs_on(scene, job_board):
        reward, loss = (
            economy.terms(crew, job) if crew.campaign.camp else (job.reward, job.if_ignored)
        )
        shown.append(replace(job, reward=reward, if_ignored=loss, neglect=week.neglect(crew, job)))
    view = Jobs(shown, any(job.kind == "defence" for job in shown))
    hostiles = [key for key, each in scene.library().humans.items() if each.side == "hostile"]
    view.notices = [_notice(crew, j, scene.thaw(j.scenario, Scenario), hostiles) for j in shown]
    if crew.campaign.camp:
        view.outlook = camp_view(scene)
    else:
        rules = crew.season
        view.begins = (
            f"Taking a job begins a season of {rules.weeks} weeks, one for each game or rest, with "
            f"a camp of {rules.people} people to feed and defend, and "
            f"{economy.supplies_of(crew.campaign.stores.supplies + rules.supplies)} to do it on."
        )
    return view


def _notice(crew: Crew, job: Job, scenario: Scenario, hostiles: list[str]) -> Notice:
    needed = [each.name for each in scenario.objectives if not each.optional]
    if job.kind == "defence":
        needed.insert(0, "Defend the camp")
    lines = [("Goal", f"{'; '.join(needed) or job.goal}.")]
    if job.place:
        place = crew.campaign.story and crew.campaign.story.place(job.place)
        state = district.state_of(crew, place) if place else "unvisited"
        lines.insert(0, ("Place", f"{job.place} ({job.site}, {state})."))
    if (enemy := foe.at_large(crew)) and job.foe == enemy.name:
        lines.append(("Foe", f"{enemy.name} will be there: {foe.in_words(enemy)}."))
    if job.twist != WRITTEN:
        effect = f" ({job.twist_effect})" if job.twist_effect else ""
        lines.append(("Twist", f"{job.twist}{effect}."))
    kinds = {each.who for each in scenario.humans}
    if crew.options["opposition"] == "player" and any(kind in kinds for kind in hostiles):
        lines.append(("Hostiles", ASSUMES_ORDERS))
    # A chance of winning says nothing of what the win costs.
    if toll := job_terms.toll(job):
        lines.append(("Risk", f"expect to lose {counted(toll, 'Reaper')}."))
    settles = ", and a rumour is settled" if job.kind == "final" else ""
    lines.append(("Reward", f"{economy.in_words(job.reward)}{settles}."))
    loss = economy.as_loss(job.if_ignored)
    if job.if_ignored.people == -1 and job.kind != "defence" and crew.running:
        loss += "".join(f", {people.called(each)}" for each in people.next_to_go(crew)[:1])
    if job.kind == "defence" and crew.running and job.about in crew.running.buildings:
        loss += f". The {job.about} is overrun"
    loss += f". {economy.idle_warning(crew, job.if_ignored)}"
    if job.kind == "defence":
        lines.append(("If it is lost, or not taken", loss.strip()))
    elif job.if_ignored != Change():
        lines.append(("If nobody goes", loss.strip()))
    else:
        waits = "it stays on the board." if job.kind == "final" else "no harm done."
        lines.append(("If nobody goes", waits))
    length = f", about {counted(job.turns, 'turn')}" if job.turns else ""
    notice = Notice(f"{job.danger}, {job.chance:.0%} to win{length}", lines)
    if crew.fit:
        team, notice.why = muster.best_team(crew, scenario)
        notice.team = [reaper.name for reaper in team]
    return notice


def _weeks_to_attack(crew: Crew) -> int | None:
    """The rules' own clock, run forward on a copy of the camp."""
    if crew.running is None:
        return None
    then = replace(crew.running)
    ahead = Crew(crew.rules, replace(crew.campaign, camp=then), crew.roster, crew.log)
    while not economy.under_attack(ahead):
        then.threat += economy.threat_rise(ahead)
        then.week += 1
    return then.week - crew.running.week


def camp_view(scene: Scene) -> CampView:
    crew = scene.crew
    camp, rules, working = economy.require_camp(crew), crew.season, economy.working(crew)
    supplies = economy.total(crew, "supplies") - economy.eats(crew)
    legacies = (economy.legacy(crew, key) for key in crew.campaign.endings)
    view = CampView(
        weeks=rules.weeks,
        attack_at=rules.attack_at,
        running=crew.running is not None,
        under_attack=economy.under_attack(crew),
        mouths=economy.mouths(crew),
        eats=economy.eats(crew),
        next_week=Change(supplies=supplies, threat=economy.threat_rise(crew)),
        recruit=economy.recruit_price(crew),
        cure_cost=rules.cure_cost,
        room=rules.room,
        hands=rules.hands,
        buildings=[_building(crew, name, name in working) for name in rules.buildings],
        trader=trader(scene),
        next_game="; ".join(map(describe, crew.story.next_game)),
        legacies=[each.text for each in legacies if each],
        injuries={r.name: told for r in crew.active if (told := injuries.describe(r))},
        stores=crew.campaign.stores,
        weeks_to_attack=_weeks_to_attack(crew),
    )
    view.standing, view.forecast = _standing(camp, view), _forecast(camp, view)
    return view


def _building(crew: Crew, name: str, working: bool) -> Building:
    camp, card = economy.require_camp(crew), crew.season.buildings[name]
    now = economy.as_built(crew, name)
    shown = Building(name, now.text, card.cost, name in camp.buildings, working)
    shown.improved = name in camp.improved
    shown.effects = _effects(replace(now, once=Change()) if shown.improved else now)
    if card.improved and not shown.improved:
        shown.improvement_cost, shown.improvement = card.improved.cost, _effects(card.improved)
    return shown


def _standing(camp: Camp, view: CampView) -> str:
    if camp.fallen:
        return f"The camp fell in week {camp.week} of season {camp.season}."
    supplies = economy.supplies_of(view.stores.supplies)
    counts = f"{supplies}, {counted(camp.people, 'person', 'people')}, threat {camp.threat}"
    return f"Season {camp.season}, week {camp.week} of {view.weeks}: {counts} of {view.attack_at}."


def _forecast(camp: Camp, view: CampView) -> str:
    if camp.fallen:
        return "The next job founds another."
    if not view.running:
        return "No weeks pass while the option camp is off."
    lines = [f"Before any reward, the week brings {economy.in_words(view.next_week)}."]
    if view.stores.supplies + view.next_week.supplies <= 0:
        lines.append("If that empties the stores, people leave and nobody heals.")
    if view.weeks_to_attack and camp.week + view.weeks_to_attack >= view.weeks:
        weeks = counted(view.weeks_to_attack, "week")
        lines.append(f"The season always ends in an attack, and that is in {weeks}.")
    elif view.weeks_to_attack:
        lines.append(f"At this rate the attack comes in {counted(view.weeks_to_attack, 'week')}.")
    else:
        lines.append("The camp is under attack this week.")
    return " ".join(lines)


def _every(weeks: int) -> str:
    return "every week" if weeks == 1 else f"every {weeks} weeks"


def _effects(benefit: Benefit) -> str:
    """From the numbers themselves, so that it stays true of a player's own."""
    told = {
        "supplies": f"{economy.in_words(Change(supplies=benefit.supplies))} every week",
        "heals": f"everyone heals {counted(benefit.heals, 'more wound')} a week",
        "cures": "injuries can be cured",
        "xp": f"{benefit.xp} xp a week for each Reaper who stays at home",
        "calm_every": f"the threat rises 1 less {_every(benefit.calm_every)}",
        "people_every": f"a newcomer {_every(benefit.people_every)}",
        "gear_every": f"a medical kit or a flare {_every(benefit.gear_every)}",
        "shields": f"an attack is easier to beat and takes {benefit.shields}% less",
        "leads": f"+{benefit.leads}% to each job's chance of giving a clue",
        "hardy": f"+{benefit.hardy} on the injury die",
    }
    parts = [text for key, text in told.items() if getattr(benefit, key)]
    if benefit.once != Change():
        parts.append(f"{economy.in_words(benefit.once)} when built")
    return "; ".join(parts)
