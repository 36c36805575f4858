"""The rumours: chains of clues, each with a hidden truth."""

from collections.abc import Container
from random import Random
from typing import get_args

from campaign.rules.chance.fields import Truth
from campaign.rules.chance.questions import Action, Choice, throw
from campaign.rules.model.roster import Camp, Reaper
from campaign.rules.model.rulebook import Rumour
from campaign.rules.wording import words
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.names import matches, pick

TRUTHS: tuple[Truth, ...] = get_args(Truth)


def truth_of(seed: int, rumour: str) -> Truth:
    """Fixed by the campaign's seed, so that no save or export spells it out."""
    return TRUTHS[throw([len(TRUTHS)], Random(f"{seed}:truth:{rumour}"))[0] - 1]


def going_round(camp: Camp) -> dict[str, Rumour]:
    """Later rumours start only in a season, as others are settled (house)."""
    rumours, campaign = camp.rules.rumours, camp.campaign
    settled = len(campaign.endings.keys() & rumours.keys()) if campaign.camp else 0
    return {key: rumour for key, rumour in rumours.items() if rumour.after <= settled}


def announce(camp: Camp, heard: Container[str]) -> None:
    for key, rumour in going_round(camp).items():
        if key not in heard:
            camp.say("rumour_heard", f"A new rumour is going round. {rumour.text}", rumour=key)


def finished(camp: Camp, key: str) -> bool:
    rumour = camp.rules.rumours.get(key)
    return rumour is not None and len(camp.campaign.clues.get(key, [])) >= len(rumour.clues)


def find_rumour(camp: Camp, text: str) -> str:
    known = going_round(camp)
    titles = {rumour.name: key for key, rumour in known.items()}
    if not matches(text, known) and matches(text, titles):
        return titles[pick(text, titles, "rumour")]
    return pick(text, known, "rumour")


FIND_IT = suggest("scenarios", "To find it")


def check_follow(camp: Camp, key: str) -> None:
    if finished(camp, key):
        name = camp.rules.rumours[key].name
        raise Refusal(f"{name} has no clues left, only its final mission.", FIND_IT)


def follow(camp: Camp, key: str) -> None:
    name = camp.rules.rumours[key].name
    camp.campaign.following = key
    camp.say("rumour_followed", f"The team follows {name}.", rumour=key)


def gain_intelligence(camp: Camp, bringers: list[Reaper]) -> Action[str | None]:
    """Tell the next clue of the rumour being followed. With none left, give experience (house)."""
    campaign = camp.campaign
    campaign.intelligence += 1
    unfinished = [key for key in going_round(camp) if not finished(camp, key)]
    if not unfinished:
        learners = bringers or camp.active
        for reaper in learners:
            reaper.xp += camp.numbers.xp_spare_clue
        text = "No rumour is left to chase, but the maps are good: "
        text += (
            f"{camp.numbers.xp_spare_clue} more xp for {words.listed(r.name for r in learners)}."
        )
        camp.say("intelligence_gained", text)
        return None
    key = campaign.following
    if key is None or key not in unfinished:
        key = unfinished[0]
        if len(unfinished) > 1:
            key = yield Choice("follow", "Which rumour does the team follow?", unfinished, key)
        follow(camp, key)
    rumour, known = camp.rules.rumours[key], campaign.clues.setdefault(key, [])
    clue = rumour.clues[len(known)]
    known.append(f"{clue.text} {clue.truths.get(truth_of(campaign.seed, key), '')}".strip())
    text = f"{rumour.name}, clue {len(known)} of {len(rumour.clues)}: {known[-1]}"
    camp.say("intelligence_gained", text, rumour=key)
    if finished(camp, key):
        campaign.following = None
        text = "That is the last clue. Its final mission is unlocked."
        where = suggest("jobs", "It will be on the board") if campaign.camp else FIND_IT
        camp.say("rumour_finished", text, where, rumour=key)
    return known[-1]


def finals_due(camp: Camp) -> list[str]:
    unsettled = (key for key in going_round(camp) if key not in camp.campaign.endings)
    return [key for key in unsettled if finished(camp, key)]


def set_clues(camp: Camp, number: int) -> Action[None]:
    """A correction. New clues are told in order, and the latest are the first to be forgotten."""
    campaign, before = camp.campaign, camp.campaign.intelligence
    for _ in range(number - before):
        if unfinished := [key for key in going_round(camp) if not finished(camp, key)]:
            if campaign.following not in unfinished:
                follow(camp, unfinished[0])
            yield from gain_intelligence(camp, [])
    for key in sorted(campaign.clues, key=lambda key: key == campaign.following)[::-1]:
        if key not in campaign.endings:
            too_many = max(sum(map(len, campaign.clues.values())) - number, 0)
            del campaign.clues[key][max(len(campaign.clues[key]) - too_many, 0) :]
    campaign.intelligence = number
    camp.say("corrected", f"Set clues to {number} (was {before}).")


def settled_clues(camp: Camp) -> int:
    """Those of rumours that have had their ending, which cannot be forgotten."""
    return sum(len(camp.campaign.clues.get(key, ())) for key in camp.campaign.endings)
