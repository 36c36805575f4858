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


def worth(crew, change):
    """Supplies count for more as the stores run low, and so does threat as an attack nears."""
    camp = crew.running
    weeks_of_food = crew.campaign.stores.supplies / economy.eats(crew)
    supply = 2 if weeks_of_food < 2 else 1 if weeks_of_food < 4 else 0.5
    person = PERSON * (1.5 if camp.people <= camp.began_with else 1)
    threat = 1.5 if camp.threat >= 6 else 0.75
    return (
        supply * change.supplies
        + person * change.people
        - threat * change.threat
        + CLUE * change.clue
    )


def sensible(crew, jobs):
    def value(job):
        reward, loss = economy.terms(crew, job)
        prize = worth(crew, reward)
        # About one lost game in two costs a Reaper.
        return job.chance * prize - worth(crew, loss) - (1 - job.chance) * REAPER / 2

    final = next((job for job in jobs if job.kind == "final"), None)
    return final if final and len(crew.fit) >= 4 else max(jobs, key=value)


def safest(crew, jobs):
    return max(jobs, key=lambda job: job.chance)


def richest(crew, jobs):
    return max(jobs, key=lambda job: job.reward.supplies)


def resting(crew, jobs):
    hurt = any(reaper.wounds or reaper.bed for reaper in crew.active)
    return None if hurt else sensible(crew, jobs)


WAYS = {
    "sensible": sensible,
    "safest": safest,
    "richest": richest,
    "resting": resting,
    "walking off": sensible,
}


def choose(way, crew, jobs):
    """Everyone defends the camp, and rests with fewer than three fit. None is a rest."""
    defence = next((job for job in jobs if job.kind == "defence"), None)
    if defence and crew.fit:
        return defence
    starving = economy.hungry(crew) and crew.fit
    return WAYS[way](crew, jobs) if len(crew.fit) >= 3 or starving else None


def allowed(check, *arguments):
    try:
        check(*arguments)
    except Refusal:
        return False
    return True


def keep_house(crew, plan):
    """Spend experience, then build and cure with whatever is beyond the coming week's food."""
    for reaper in crew.active:
        _train(crew, reaper)

    def spare():
        return crew.campaign.stores.supplies - economy.eats(crew)

    camp, rules = crew.running, crew.season
    for name in [name for name in plan if name not in camp.buildings][:1]:
        if spare() > rules.buildings[name].cost and allowed(economy.check_build, crew, name):
            economy.build(crew, name)
    for reaper in crew.active:
        if spare() > rules.cure_cost and allowed(injuries.check_cure, crew, reaper):
            injuries.cure(crew, reaper)


def _train(crew, reaper):
    """The shooting skills as he qualifies for them, and otherwise Ranged, then Cool."""
    while True:
        skills = (crew.rules.skills[key] for key in SKILLS)
        due = [s for s in skills if downtime.qualifies(reaper, s) and not downtime.knows(reaper, s)]
        stat = "ranged" if reaper.ranged < 5 else "cool" if reaper.cool < 4 else "melee"
        if (due[0].name if due else stat) not in downtime.affordable(crew, reaper):
            return
        if due:
            downtime.learn(crew, reaper, due[0])
        else:
            downtime.improve(crew, reaper, stat)
