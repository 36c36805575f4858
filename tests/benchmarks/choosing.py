"""The ways in which a simulated player chooses a week's job, and how all of them keep house."""

from campaign.rules.camp import downtime, economy, injuries
from campaign.rules.chance.questions import Choice, Text, by_chance
from campaign.rules.wording.events import Refusal

# What the sensible player would give for each, in supplies.
PERSON, CLUE, REAPER = 3, 3, 6
SKILLS = ("headhunter", "double tap", "marksman", "run and gun")


def answer(action, random):
    """Dice by chance, and every other question by its default."""
    try:
        question = next(action)
        while True:
            if isinstance(question, Choice):
                reply = question.default
            elif isinstance(question, Text):
                reply = question.read(question.default or "")
            else:
                reply = by_chance(question, random)[0]
            question = action.send(reply)
    except StopIteration as end:
        return end.value


def worth(camp, change):
    """Supplies count for more as the stores run low, and so does threat as an attack nears."""
    now = camp.running
    weeks_of_food = camp.campaign.stores.supplies / economy.eats(camp)
    supply = 2 if weeks_of_food < 2 else 1 if weeks_of_food < 4 else 0.5
    person = PERSON * (1.5 if now.people <= now.began_with else 1)
    threat = 1.5 if now.threat >= 6 else 0.75
    return (
        supply * change.supplies
        + person * change.people
        - threat * change.threat
        + CLUE * change.clue
    )


def sensible(camp, jobs):
    def value(job):
        reward, loss = economy.terms(camp, job)
        prize = worth(camp, reward)
        # About one lost game in two costs a Reaper.
        return job.chance * prize - worth(camp, loss) - (1 - job.chance) * REAPER / 2

    final = next((job for job in jobs if job.kind == "final"), None)
    return final if final and len(camp.fit) >= 4 else max(jobs, key=value)


def safest(camp, jobs):
    return max(jobs, key=lambda job: job.chance)


def richest(camp, jobs):
    return max(jobs, key=lambda job: job.reward.supplies)


def resting(camp, jobs):
    hurt = any(reaper.wounds or reaper.bed for reaper in camp.active)
    return None if hurt else sensible(camp, jobs)


WAYS = {
    "sensible": sensible,
    "safest": safest,
    "richest": richest,
    "resting": resting,
    "walking off": sensible,
}


def choose(way, camp, jobs):
    """Everyone defends the camp, and rests with fewer than three fit. None is a rest."""
    defence = next((job for job in jobs if job.kind == "defence"), None)
    if defence and camp.fit:
        return defence
    starving = economy.hungry(camp) and camp.fit
    return WAYS[way](camp, jobs) if len(camp.fit) >= 3 or starving else None


def allowed(check, *arguments):
    try:
        check(*arguments)
    except Refusal:
        return False
    return True


def keep_house(camp, plan):
    """Spend experience, then build and cure with whatever is beyond the coming week's food."""
    for reaper in camp.active:
        _train(camp, reaper)

    def spare():
        return camp.campaign.stores.supplies - economy.eats(camp)

    now, rules = camp.running, camp.season
    for name in [name for name in plan if name not in now.buildings][:1]:
        if spare() > rules.buildings[name].cost and allowed(economy.check_build, camp, name):
            economy.build(camp, name)
    for reaper in camp.active:
        if spare() > rules.cure_cost and allowed(injuries.check_cure, camp, reaper):
            injuries.cure(camp, reaper)


def _train(camp, reaper):
    """The shooting skills as he qualifies for them, and otherwise Ranged, then Cool."""
    while True:
        skills = (camp.rules.skills[key] for key in SKILLS)
        due = [s for s in skills if downtime.qualifies(reaper, s) and not downtime.knows(reaper, s)]
        stat = "ranged" if reaper.ranged < 5 else "cool" if reaper.cool < 4 else "melee"
        if (due[0].name if due else stat) not in downtime.affordable(camp, reaper):
            return
        if due:
            downtime.learn(camp, reaper, due[0])
        else:
            downtime.improve(camp, reaper, stat)
