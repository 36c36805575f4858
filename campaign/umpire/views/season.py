"""The job board and the camp."""

from msgspec import Struct
from msgspec.structs import replace

from campaign.rules.camp import injuries, settlement
from campaign.rules.model.season import Change, Job
from campaign.umpire import dealing
from campaign.umpire.scene import Scene


class Jobs(Struct):
    jobs: list[Job]
    under_attack: bool


class Building(Struct):
    name: str
    text: str
    cost: int
    built: bool
    # Built, and with enough people to run it.
    working: bool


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


def jobs(scene: Scene, board: str) -> Jobs:
    camp, shown = scene.camp, list[Job]()
    for job in dealing.jobs_on(scene, board):
        reward, loss = (
            settlement.terms(camp, job) if camp.campaign.camp else (job.reward, job.if_ignored)
        )
        shown.append(replace(job, reward=reward, if_ignored=loss))
    return Jobs(shown, any(job.kind == "defence" for job in shown))


def camp_view(scene: Scene) -> CampView:
    camp = scene.camp
    now, rules, working = settlement.require_camp(camp), camp.season, settlement.working(camp)
    supplies = settlement.total(camp, "supplies") - settlement.eats(camp)
    legacies = (settlement.legacy(camp, key) for key in camp.campaign.endings)
    return CampView(
        weeks=rules.weeks,
        attack_at=rules.attack_at,
        running=camp.running is not None,
        under_attack=settlement.under_attack(camp),
        mouths=settlement.mouths(camp),
        eats=settlement.eats(camp),
        next_week=Change(supplies=supplies, threat=settlement.threat_rise(camp)),
        recruit=settlement.recruit_price(camp),
        cure_cost=rules.cure_cost,
        room=rules.room,
        hands=rules.hands,
        buildings=[
            Building(name, each.text, each.cost, name in now.buildings, name in working)
            for name, each in rules.buildings.items()
        ],
        legacies=[each.text for each in legacies if each],
        injuries={r.name: told for r in camp.active if (told := injuries.describe(r))},
    )
