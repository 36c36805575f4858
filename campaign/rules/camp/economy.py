"""The camp: founding it, what stands in it, and what it pays for (house)."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from msgspec.structs import replace

from campaign.rules.camp.rumours import announce, going_round, truth_of
from campaign.rules.model.options import SEASON_OPTIONS
from campaign.rules.model.roster import Camp, Campaign
from campaign.rules.model.season import Benefit, Change, Job, Pace, Settlement
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.words import counted, listed

TO_THE_BOARD = suggest("jobs", "For this week's jobs")


def require_camp(camp: Camp) -> Settlement:
    if camp.campaign.camp is None:
        raise Refusal("There is no camp to keep until the team takes a job.", TO_THE_BOARD)
    return camp.campaign.camp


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
    return listed(_goods(change, -1) + threat) or "nothing"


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


def season_options(camp: Camp) -> dict[str, str]:
    """The campaign's options as a job is played with them."""
    turned_on = {} if camp.campaign.camp else dict.fromkeys(SEASON_OPTIONS, "on")
    return turned_on | camp.campaign.options


def on_a_job(camp: Camp) -> Campaign:
    """The campaign as it will be once a job is taken, for showing or trying one beforehand."""
    return replace(camp.campaign, options=season_options(camp))


def found(camp: Camp) -> None:
    """The first job begins the first season. After a fall, the next job founds another camp."""
    campaign, rules, old = camp.campaign, camp.season, camp.campaign.camp
    if old and not old.fallen:
        return
    campaign.options, heard = season_options(camp), going_round(camp)
    new = Settlement(people=rules.people, threat=rules.threat, began_with=rules.people)
    new.season, new.rests = (old.season + 1, old.rests) if old else (1, 0)
    campaign.camp = new
    campaign.stores.supplies += rules.supplies
    text = f"Season {new.season} begins. The {'new ' if old else ''}camp has {new.people} people "
    text += (
        f"and {supplies_of(campaign.stores.supplies)}, and from now on each game or rest is a week."
    )
    camp.say("season_began", text, suggest("camp", "To see it"))
    if old:
        return
    if now_on := [key for key in SEASON_OPTIONS if campaign.options[key] == "on"]:
        meanings = "; ".join(_lowered(SEASON_OPTIONS[key].meaning) for key in now_on)
        camp.say("options_set", f"Now in force: {meanings}.", suggest("options", "To turn any off"))
    for key in campaign.endings:
        inherit(camp, key)
    announce(camp, heard)


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def legacy(camp: Camp, key: str) -> Benefit | None:
    rumour = camp.rules.rumours.get(key)
    return rumour.legacies.get(truth_of(camp.campaign.seed, key)) if rumour else None


def inherit(camp: Camp, key: str) -> None:
    """A rumour's ending changes the camp for good."""
    if benefit := legacy(camp, key):
        gift = Change() if require_camp(camp).fallen else benefit.once
        alter(camp, gift)
        once = "" if gift == Change() else f" ({in_words(gift)})"
        camp.say("legacy_left", f"{benefit.text}{once}", rumour=key)


def working(camp: Camp, more_people: int = 0) -> list[str]:
    """Each building needs its share of the people. The oldest are staffed first."""
    now = camp.campaign.camp
    if now is None or now.fallen:
        return []
    hands, people = camp.season.hands, max(now.people + more_people, 0)
    staffed = now.buildings[: people // hands] if hands else now.buildings
    return [name for name in staffed if name in camp.season.buildings]


def _idle(names: list[str], verb: str) -> str:
    return f"With too few people, the {listed(names)} {verb} idle." if names else ""


def idle_warning(camp: Camp, change: Change) -> str:
    """The buildings that this change would stop, in words. Empty if there are none."""
    after = working(camp, change.people)
    return _idle([name for name in working(camp) if name not in after], "will stand")


@contextmanager
def staffing(camp: Camp) -> Iterator[None]:
    """Afterwards, say which buildings have stopped for want of people."""
    before = working(camp)
    yield
    now, after = camp.campaign.camp, working(camp)
    if (
        now
        and now.people
        and (idle := [b for b in now.buildings if b in before and b not in after])
    ):
        camp.say("went_idle", _idle(idle, "stand" if idle[1:] else "stands"), buildings=idle)


def benefits(camp: Camp) -> dict[str, Benefit]:
    if camp.campaign.camp is None:
        return {}
    legacies = {key: each for key in camp.campaign.endings if (each := legacy(camp, key))}
    named = {camp.rules.rumours[key].name: each for key, each in legacies.items()}
    return {f"the {name}": camp.season.buildings[name] for name in working(camp)} | named


def total(camp: Camp, effect: str) -> int:
    return sum(getattr(each, effect) for each in benefits(camp).values())


def pace(camp: Camp) -> Pace:
    paces: dict[str, Pace] = {str(key): each for key, each in camp.season.paces.items()}
    return paces[camp.options["pace"]]


def mouths(camp: Camp) -> int:
    return require_camp(camp).people + len(camp.active)


def eats(camp: Camp) -> int:
    return ceil(mouths(camp) / pace(camp).mouths)


def threat_rise(camp: Camp) -> int:
    """The pace's threat is spread over each six weeks. It does not rise in an attack."""
    if under_attack(camp):
        return 0
    week, each_six = require_camp(camp).week, pace(camp).threat
    rise = week * each_six // 6 - (week - 1) * each_six // 6
    calms = [each.calm_every for each in benefits(camp).values() if each.calm_every]
    return max(rise - sum(week % every == 0 for every in calms), 0)


def hungry(camp: Camp) -> bool:
    return camp.running is not None and camp.campaign.stores.supplies <= 0


def under_attack(camp: Camp) -> bool:
    """When the threat is at its limit, and in a season's last week."""
    now, rules = camp.running, camp.season
    return now is not None and (now.threat >= rules.attack_at or now.week >= rules.weeks)


def terms(camp: Camp, job: Job) -> tuple[Change, Change]:
    """Its reward, and what ignoring it costs. A defence's depend on the camp as it stands."""
    now, rules = camp.campaign.camp, camp.season
    if job.kind != "defence" or now is None:
        return job.reward, job.if_ignored
    exposed = max(100 - total(camp, "shields"), 0)
    relief = Change(threat=min(rules.after_attack - now.threat, 0))
    taken = Change(
        supplies=-(camp.campaign.stores.supplies * rules.attack_takes_supplies * exposed // 10_000),
        people=-(now.people * rules.attack_takes_people * exposed // 10_000),
    )
    return job.reward + relief, taken + relief


def alter(camp: Camp, change: Change) -> None:
    now, stores = require_camp(camp), camp.campaign.stores
    stores.supplies = max(stores.supplies + change.supplies, 0)
    now.people = max(now.people + change.people, 0)
    now.threat = min(max(now.threat + change.threat, 0), camp.season.attack_at)


def check_afford(camp: Camp, cost: int, what: str) -> None:
    if (held := camp.campaign.stores.supplies) < cost:
        camp.forbid(f"{what} costs {supplies_of(cost)}, and the camp has {held}.")


def check_build(camp: Camp, name: str) -> None:
    now, rules = require_camp(camp), camp.season
    if now.fallen:
        raise Refusal("The camp has fallen. The next job founds another.", TO_THE_BOARD)
    if name in now.buildings:
        raise Refusal(f"The {name} is already built.", suggest("camp", "To see the others"))
    if len(now.buildings) >= rules.room:
        camp.forbid(f"There is room for only {rules.room}: {listed(now.buildings)}.")
    if now.people < (needed := rules.hands * (len(now.buildings) + 1)):
        text = f"Each building needs {rules.hands} people, so that takes {needed}, "
        camp.forbid(f"{text}and the camp has {now.people}.")
    check_afford(camp, rules.buildings[name].cost, f"The {name}")


def build(camp: Camp, name: str) -> None:
    building = camp.season.buildings[name]
    require_camp(camp).buildings.append(name)
    alter(camp, Change(supplies=-building.cost) + building.once)
    left = supplies_of(camp.campaign.stores.supplies)
    text = f"The {name} is built for {supplies_of(building.cost)}, leaving {left}."
    camp.say("built", f"{text} {building.text}", building=name)


def recruit_price(camp: Camp, recruits: int = 1) -> Change:
    """What cannot be paid in supplies is paid in threat: the watch goes short."""
    if not camp.running:
        return Change()
    cost = camp.season.recruit_cost * recruits
    paid = min(cost, camp.campaign.stores.supplies)
    return Change(supplies=-paid, people=-recruits, threat=cost - paid)


def weeks_gone(camp: Camp) -> int:
    """Games that were not weeks count too, so that the board moves on before a season."""
    now = camp.campaign.camp
    rests = now.rests if now else 0
    return camp.campaign.games_played + rests
