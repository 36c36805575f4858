"""The rumours: chains of clues, each with a hidden truth."""

from collections.abc import Container
from random import Random
from typing import get_args

from campaign.rules.chance.fields import Truth
from campaign.rules.chance.questions import Action, Choice, throw
from campaign.rules.model.roster import Crew, Reaper
from campaign.rules.model.rulebook import Rumour
from campaign.rules.wording import words
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.names import matches, pick

TRUTHS: tuple[Truth, ...] = get_args(Truth)


def truth_of(seed: int, rumour: str) -> Truth:
    """Fixed by the campaign's seed, so that no save or export spells it out."""
    return TRUTHS[throw([len(TRUTHS)], Random(f"{seed}:truth:{rumour}"))[0] - 1]


def going_round(crew: Crew) -> dict[str, Rumour]:
    """Later rumours start only in a season, as others are settled (house)."""
    rumours, campaign = crew.rules.rumours, crew.campaign
    settled = len(campaign.endings.keys() & rumours.keys()) if campaign.camp else 0
    return {key: rumour for key, rumour in rumours.items() if rumour.after <= settled}


def announce(crew: Crew, heard: Container[str]) -> None:
    for key, rumour in going_round(crew).items():
        if key not in heard:
            crew.say("rumour_heard", f"A new rumour is going round. {rumour.text}", rumour=key)


def finished(crew: Crew, key: str) -> bool:
    rumour = crew.rules.rumours.get(key)
    return rumour is not None and len(crew.campaign.clues.get(key, [])) >= len(rumour.clues)


def find_rumour(crew: Crew, text: str) -> str:
    known = going_round(crew)
    titles = {rumour.name: key for key, rumour in known.items()}
    if not matches(text, known) and matches(text, titles):
        return titles[pick(text, titles, "rumour")]
    return pick(text, known, "rumour")


FIND_IT = suggest("scenarios", "To find it")


def check_follow(crew: Crew, key: str) -> None:
    if finished(crew, key):
        name = crew.rules.rumours[key].name
        raise Refusal(f"{name} has no clues left, only its final mission.", FIND_IT)


def follow(crew: Crew, key: str) -> None:
    name = crew.rules.rumours[key].name
    crew.campaign.following = key
    crew.say("rumour_followed", f"The team follows {name}.", rumour=key)


def gain_intelligence(crew: Crew, bringers: list[Reaper]) -> Action[str | None]:
    """Tell the next clue of the rumour being followed. With none left, give experience (house)."""
    campaign = crew.campaign
    campaign.intelligence += 1
    unfinished = [key for key in going_round(crew) if not finished(crew, key)]
    if not unfinished:
        learners = bringers or crew.active
        for reaper in learners:
            reaper.xp += crew.numbers.xp_spare_clue
        text = "No rumour is left to chase, but the maps are good: "
        text += (
            f"{crew.numbers.xp_spare_clue} more xp for {words.listed(r.name for r in learners)}."
        )
        crew.say("intelligence_gained", text)
        return None
    key = campaign.following
    if key is None or key not in unfinished:
        key = unfinished[0]
        if len(unfinished) > 1:
            key = yield Choice("follow", "Which rumour does the team follow?", unfinished, key)
        follow(crew, key)
    rumour, known = crew.rules.rumours[key], campaign.clues.setdefault(key, [])
    clue = rumour.clues[len(known)]
    known.append(f"{clue.text} {clue.truths.get(truth_of(campaign.seed, key), '')}".strip())
    text = f"{rumour.name}, clue {len(known)} of {len(rumour.clues)}: {known[-1]}"
    crew.say("intelligence_gained", text, rumour=key)
    if finished(crew, key):
        campaign.following = None
        text = "That is the last clue. Its final mission is unlocked."
        where = suggest("jobs", "It will be on the board") if campaign.camp else FIND_IT
        crew.say("rumour_finished", text, where, rumour=key)
    return known[-1]


def finals_due(crew: Crew) -> list[str]:
    unsettled = (key for key in going_round(crew) if key not in crew.campaign.endings)
    return [key for key in unsettled if finished(crew, key)]


def set_clues(crew: Crew, number: int) -> Action[None]:
    """A correction. New clues are told in order, and the latest are the first to be forgotten."""
    campaign, before = crew.campaign, crew.campaign.intelligence
    for _ in range(number - before):
        if unfinished := [key for key in going_round(crew) if not finished(crew, key)]:
            if campaign.following not in unfinished:
                follow(crew, unfinished[0])
            yield from gain_intelligence(crew, [])
    for key in sorted(campaign.clues, key=lambda key: key == campaign.following)[::-1]:
        if key not in campaign.endings:
            too_many = max(sum(map(len, campaign.clues.values())) - number, 0)
            del campaign.clues[key][max(len(campaign.clues[key]) - too_many, 0) :]
    campaign.intelligence = number
    crew.say("corrected", f"Set clues to {number} (was {before}).")


def settled_clues(crew: Crew) -> int:
    """Those of rumours that have had their ending, which cannot be forgotten."""
    return sum(len(crew.campaign.clues.get(key, ())) for key in crew.campaign.endings)
