"""The camp: founding it, what stands in it, and what it pays for (house)."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from msgspec.structs import asdict, replace

from campaign.rules.camp.rumours import announce, going_round, truth_of
from campaign.rules.model.options import SEASON_OPTIONS
from campaign.rules.model.roster import Campaign, Crew
from campaign.rules.model.season import Benefit, Building, Camp, Change, Job, Pace
from campaign.rules.story import people, weeks
from campaign.rules.story.people import Passage
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.words import counted, listed

TO_THE_BOARD = suggest("jobs", "For this week's jobs")


def require_camp(crew: Crew) -> Camp:
    if crew.campaign.camp is None:
        raise Refusal("There is no camp to keep until the team takes a job.", TO_THE_BOARD)
    return crew.campaign.camp


def supplies_of(number: int) -> str:
    return counted(number, "supply", "supplies")


def in_words(change: Change) -> str:
    parts = [
        f"{number:+} {one if abs(number) == 1 else key}"
        for key, one in (("supplies", "supply"), ("people", "person"), ("threat", "threat"))
        if (number := getattr(change, key))
    ]
    return ", ".join(parts + ([counted(change.clue, "clue")] if change.clue else [])) or "nothing"


def _goods(change: Change, sign: int) -> list[str]:
    kinds = ((change.supplies, "supply", "supplies"), (change.people, "person", "people"))
    return [counted(abs(number), one, many) for number, one, many in kinds if number * sign > 0]


def as_price(change: Change) -> str:
    threat = [f"{change.threat} more threat"] if change.threat > 0 else []
    return listed(_goods(change, -1) + threat or ["nothing"])


def as_loss(change: Change) -> str:
    parts = [
        f"the camp {verb} {listed(goods)}"
        for verb, sign in (("loses", -1), ("gains", 1))
        if (goods := _goods(change, sign))
    ]
    if change.threat:
        way = "rises" if change.threat > 0 else "falls"
        parts.append(f"the threat {way} by {abs(change.threat)}")
    return ", and ".join(parts) or "no harm done"


def season_options(crew: Crew) -> dict[str, str]:
    """The campaign's options as a job is played with them."""
    turned_on = {} if crew.campaign.camp else dict.fromkeys(SEASON_OPTIONS, "on")
    return turned_on | crew.campaign.options


def on_a_job(crew: Crew) -> Campaign:
    """The campaign as it will be once a job is taken, for showing or trying one beforehand."""
    return replace(crew.campaign, options=season_options(crew))


def found(crew: Crew) -> None:
    """The first job begins the first season. After a fall, the next job founds another camp."""
    campaign, rules, old = crew.campaign, crew.season, crew.campaign.camp
    if old and not old.fallen:
        return
    campaign.options, heard = season_options(crew), going_round(crew)
    new = Camp(people=rules.people, threat=rules.threat, began_with=rules.people)
    new.season, new.rests = (old.season + 1, old.rests) if old else (1, 0)
    campaign.camp = new
    weeks.begin(crew)
    campaign.stores.supplies += rules.supplies
    text = f"Season {new.season} begins. The {'new ' if old else ''}camp has {new.people} people "
    text += (
        f"and {supplies_of(campaign.stores.supplies)}, and from now on each game or rest is a week."
    )
    crew.say("season_began", text, suggest("camp", "To see it"))
    if old:
        return
    if now_on := [key for key in SEASON_OPTIONS if campaign.options[key] == "on"]:
        meanings = "; ".join(_lowered(SEASON_OPTIONS[key].meaning) for key in now_on)
        crew.say("options_set", f"Now in force: {meanings}.", suggest("options", "To turn any off"))
    for key in campaign.endings:
        inherit(crew, key)
    announce(crew, heard)


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def legacy(crew: Crew, key: str) -> Benefit | None:
    rumour = crew.rules.rumours.get(key)
    return rumour.legacies.get(truth_of(crew.campaign.seed, key)) if rumour else None


def inherit(crew: Crew, key: str) -> None:
    """A rumour's ending changes the camp for good."""
    if benefit := legacy(crew, key):
        gift = Change() if require_camp(crew).fallen else benefit.once
        news = alter(crew, gift)
        once = "" if gift == Change() else f" ({in_words(gift)})"
        crew.say("legacy_left", f"{benefit.text}{once} {news}".strip(), rumour=key)


def working(crew: Crew, more_people: int = 0) -> list[str]:
    """Each building needs its share of the people. The oldest are staffed first."""
    camp = crew.campaign.camp
    if camp is None or camp.fallen:
        return []
    hands, heads = crew.season.hands, max(camp.people + more_people, 0)
    staffed = camp.buildings[: heads // hands] if hands else camp.buildings
    return [name for name in staffed if name in crew.season.buildings]


def _idle(names: list[str], verb: str) -> str:
    return f"With too few people, the {listed(names)} {verb} idle." if names else ""


def idle_warning(crew: Crew, change: Change) -> str:
    """The buildings that this change would stop, in words. Empty if there are none."""
    after = working(crew, change.people)
    return _idle([name for name in working(crew) if name not in after], "will stand")


@contextmanager
def staffing(crew: Crew) -> Iterator[None]:
    """Afterwards, say which buildings have stopped for want of people."""
    before = working(crew)
    yield
    camp, after = crew.campaign.camp, working(crew)
    if (
        camp
        and camp.people
        and (idle := [b for b in camp.buildings if b in before and b not in after])
    ):
        crew.say("went_idle", _idle(idle, "stand" if idle[1:] else "stands"), buildings=idle)


def as_improved(building: Building) -> Benefit:
    given = asdict(building.improved) if building.improved else {}
    return replace(building, **{k: v for k, v in given.items() if v != getattr(Benefit(), k)})


def as_built(crew: Crew, name: str) -> Benefit:
    building = crew.season.buildings[name]
    return as_improved(building) if name in require_camp(crew).improved else building


def benefits(crew: Crew, more_people: int = 0) -> dict[str, Benefit]:
    if crew.campaign.camp is None:
        return {}
    legacies = {key: each for key in crew.campaign.endings if (each := legacy(crew, key))}
    named = {crew.rules.rumours[key].name: each for key, each in legacies.items()}
    return {f"the {name}": as_built(crew, name) for name in working(crew, more_people)} | named


def total(crew: Crew, effect: str, more_people: int = 0) -> int:
    return sum(getattr(each, effect) for each in benefits(crew, more_people).values())


def pace(crew: Crew) -> Pace:
    paces: dict[str, Pace] = {str(key): each for key, each in crew.season.paces.items()}
    return paces[crew.options["pace"]]


def mouths(crew: Crew, more_people: int = 0) -> int:
    return max(require_camp(crew).people + more_people, 0) + len(crew.active)


def eats(crew: Crew, more_people: int = 0) -> int:
    return ceil(mouths(crew, more_people) / pace(crew).mouths)


def threat_rise(crew: Crew) -> int:
    """The pace's threat is spread over each six weeks. It does not rise in an attack."""
    if under_attack(crew):
        return 0
    week, each_six = require_camp(crew).week, pace(crew).threat
    rise = week * each_six // 6 - (week - 1) * each_six // 6
    calms = [each.calm_every for each in benefits(crew).values() if each.calm_every]
    return max(rise - sum(week % every == 0 for every in calms), 0)


def hungry(crew: Crew) -> bool:
    return crew.running is not None and crew.campaign.stores.supplies <= 0


def under_attack(crew: Crew) -> bool:
    """When the threat is at its limit, and in a season's last week."""
    camp, rules = crew.running, crew.season
    return camp is not None and (camp.threat >= rules.attack_at or camp.week >= rules.weeks)


def terms(crew: Crew, job: Job) -> tuple[Change, Change]:
    """Its reward, and what ignoring it costs. A defence's depend on the camp as it stands."""
    camp, rules = crew.campaign.camp, crew.season
    if job.kind != "defence" or camp is None:
        return job.reward, job.if_ignored
    exposed = max(100 - total(crew, "shields"), 0)
    relief = Change(threat=min(rules.after_attack - camp.threat, 0))
    taken = Change(
        supplies=-(crew.campaign.stores.supplies * rules.attack_takes_supplies * exposed // 10_000),
        people=-(camp.people * rules.attack_takes_people * exposed // 10_000),
    )
    return job.reward + relief, taken + relief


def alter(crew: Crew, change: Change, passage: Passage | None = None) -> str:
    """Gives who came or went, in words."""
    camp, stores = require_camp(crew), crew.campaign.stores
    stores.supplies = max(stores.supplies + change.supplies, 0)
    camp.people = max(camp.people + change.people, 0)
    camp.threat = min(max(camp.threat + change.threat, 0), crew.season.attack_at)
    return people.reconcile(crew, passage or Passage()) if change.people else ""


def check_afford(crew: Crew, cost: int, what: str) -> None:
    if (held := crew.campaign.stores.supplies) < cost:
        crew.forbid(f"{what} costs {supplies_of(cost)}, and the camp has {held}.")


def recruit_price(crew: Crew, recruits: int = 1) -> Change:
    """What cannot be paid in supplies is paid in threat: the watch goes short."""
    if not crew.running:
        return Change()
    cost = crew.season.recruit_cost * recruits
    paid = min(cost, crew.campaign.stores.supplies)
    return Change(supplies=-paid, people=-recruits, threat=cost - paid)
