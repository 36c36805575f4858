"""The ways in which a simulated player chooses a week's job, and how all of them keep house."""

from campaign.rules.camp import downtime, economy, events, injuries, spending
from campaign.rules.camp.week import choose as settle
from campaign.rules.chance.questions import Choice, Text, by_chance
from campaign.rules.model.season import Change
from campaign.rules.model.story import Actor
from campaign.rules.story import casting
from campaign.rules.wording.events import Refusal

# What the sensible player would give for each, in supplies.
PERSON, PERSON_NEEDED, CLUE, REAPER = 3, 8, 3, 6
XP, GEAR = 0.15, 3
# A person that an event brings or takes proves to be worth less than one won on a job.
STRANGER = 0.6
USEFUL = ("silencer", "drum magazine", "sling", "telescopic sight", "crowbar", "riot shield")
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
    person = PERSON if camp.people > camp.began_with + 2 else PERSON_NEEDED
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
    return final if final and len(crew.fit) >= crew.numbers.team_size else max(jobs, key=value)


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
    enough = len(crew.fit) >= max(crew.numbers.team_size * 3 // 4, 1)
    return WAYS[way](crew, jobs) if enough or starving else None


def allowed(check, *arguments):
    try:
        check(*arguments)
    except Refusal:
        return False
    return True


def _worth_to_a_reaper(crew, row, reaper):
    """Being out of action matters as the team runs short."""
    absence = 1.5 if len(crew.fit) <= 4 else 0.4
    hurt = max(row.wounds, -reaper.wounds)
    gear = GEAR * bool(row.gear and not reaper.gear)
    mood = 0.5 * (bool(row.unmark) - bool(row.mark)) + bool(row.bond)
    return XP * row.xp - (absence + 0.3) * hurt - absence * row.bed + gear + mood


def worth_of_effects(crew, row, cast, deck):
    one = casting.someone(crew, cast[row.whom]) if row.whom in cast else None
    heads = {"leaves": -1, "dies": -1, "enlists": -1, "returns": 1}.get(row.fate, 0)
    threat = max(row.threat, -crew.running.threat)
    value = worth(crew, Change(row.supplies, 0, threat)) + 2 * row.clue
    value += STRANGER * worth(crew, Change(people=row.people + heads))
    value += row.kit + row.flare / 2 - 0.6 * (row.horde + int(row.zombies or 0)) - row.noise / 4
    value += worth(crew, Change(supplies=1)) * bool(row.job)
    value += {"overrun": -1, "cleared": 1}.get(row.state, 0)
    if row.fate == "enlists":
        value += REAPER if len(crew.active) < crew.numbers.roster_full else 1
    if hasattr(one, "wounds"):
        value += _worth_to_a_reaper(crew, row, one)
    elif not row.whom:
        value += XP * row.xp * len(crew.active)
    if row.then:
        roles = [name for name, role in deck[row.then].cast.items() if role.kind == "reaper"]
        cast = {name: Actor("reaper", each.id) for name in roles for each in crew.active} | cast
        # As a player who has met it before would reckon, with the bill some weeks off.
        later = (
            sum(worth_of_effects(crew, e, cast, deck) for e in (c, *c.more))
            for c in deck[row.then].choices
        )
        value += 0.8 * max(later)
    return value


def judged(crew, event, numbers):
    def value(number):
        rows = event.choices[number - 1].effects
        return sum(worth_of_effects(crew, row, event.cast, crew.rules.events) for row in rows)

    return max(numbers, key=value)


ANSWERS = {
    "judgement": judged,
    "first": lambda crew, event, numbers: numbers[0],
    "last": lambda crew, event, numbers: numbers[-1],
}


def settle_event(crew, how, random):
    """Among the choices that the camp can pay for. Gives the event and the number chosen."""
    if event := events.current(crew):
        every = range(1, len(event.choices) + 1)
        number = ANSWERS[how](
            crew, event, [n for n in every if allowed(events.check_choose, crew, n)]
        )
        answer(settle(crew, number), random)
        return event, number
    return None, None


def wanted(crew, plan):
    """What is worth buying, best first, with its cost: the plan, improving it, and then gear."""
    camp, stages = crew.running, {name: spending.next_stage(crew, name) for name in plan}
    order = sorted(plan, key=camp.buildings.__contains__)
    items = [("build", name, stages[name].cost) for name in order if stages[name]]
    if any(not each.gear for each in crew.active):
        items += [
            ("buy", name, crew.rules.gear[name].cost)
            for name in spending.on_sale(crew)
            if name in USEFUL
        ]
    return items


def keep_house(crew, plan):
    """Spend experience, then build and cure with whatever is beyond the coming week's food."""
    for reaper in crew.active:
        _train(crew, reaper)

    def spare():
        return crew.campaign.stores.supplies - economy.eats(crew)

    camp, rules = crew.running, crew.season
    for how, name, cost in wanted(crew, plan)[:1]:
        # A luxury is bought only with a second week's food in hand.
        luxury = how == "buy" or name in camp.buildings
        if spare() <= cost + luxury * economy.eats(crew):
            continue
        if how == "buy":
            spending.buy(crew, name, None)
        elif allowed(spending.check_build, crew, name):
            spending.build(crew, name)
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
