"""Leaving the team and coming back to it, with all that this means for the camp's books."""

from campaign.rules.camp import economy, spending
from campaign.rules.model.lore import OLD_HAND
from campaign.rules.model.roster import FALLEN, Crew, Reaper, ReaperStatus
from campaign.rules.model.season import Change
from campaign.rules.model.story import Deed
from campaign.rules.story import bonds, people
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.words import counted


def is_rare(crew: Crew, weapon: str) -> bool:
    return weapon in crew.rules.weapons and crew.rules.weapons[weapon].rare


def draw_weapon(crew: Crew, weapon: str) -> None:
    if weapon in crew.campaign.stores.weapons:
        crew.campaign.stores.weapons.remove(weapon)


def store_weapon(crew: Crew, weapon: str) -> None:
    if is_rare(crew, weapon):
        crew.campaign.stores.weapons.append(weapon)


def retire(crew: Crew, reaper: Reaper) -> None:
    text = f"{reaper.name} hangs up the mask. {change(crew, reaper, 'retired')}"
    crew.say("retired", text.strip(), figure=reaper.name)


def recall(crew: Crew, reaper: Reaper, weapon: str | None) -> None:
    """One who had retired enlists again, with his old weapon if that is still to be had."""
    if _given_away(crew, reaper):
        reaper.weapon = crew.rules.recruits.weapons[0]
    change(crew, reaper, "active")
    if weapon:
        store_weapon(crew, reaper.weapon)
        reaper.weapon = weapon
    crew.say("enlisted", f"{reaper.name} takes the mask down again.")


def _given_away(crew: Crew, reaper: Reaper) -> bool:
    return is_rare(crew, reaper.weapon) and reaper.weapon not in crew.campaign.stores.weapons


def check_change(crew: Crew, reaper: Reaper, status: ReaperStatus) -> None:
    if reaper.status != "retired" or status == "retired":
        return
    if crew.running and crew.running.people <= 1:
        more = suggest("set", "If there are more", figure="people", field=None)
        raise Refusal(f"{reaper.name} is the camp's last person.", more)
    if _given_away(crew, reaper):
        other = suggest("set", "First", figure=reaper.name, field="weapon", value="rifle")
        raise Refusal(f"{reaper.name}'s {reaper.weapon} has gone to somebody else.", other)


def change(crew: Crew, reaper: Reaper, status: ReaperStatus, recorded_death: str = "") -> str:
    """One who retires hands in a rare weapon and is one of the people. Gives what to say of it."""
    was, camp, note = reaper.status, crew.running, ""
    reaper.status, reaper.haunts = status, reaper.haunts if status == was else None
    if was == status or (was in FALLEN and status in FALLEN):
        return note
    if camp and status in FALLEN and not recorded_death:
        camp.lost.append(reaper.name)
    elif camp and was in FALLEN and not recorded_death and reaper.name in camp.lost:
        camp.lost.remove(reaper.name)
    reaper.fate = recorded_death if status in FALLEN else ""
    if status == "retired":
        store_weapon(crew, reaper.weapon)
        reaper.fate = f"retired after {counted(reaper.games, 'game')}"
    elif was == "retired":
        draw_weapon(crew, reaper.weapon)
    if crew.campaign.story:
        _in_the_story(crew, reaper, was)
        person = people.of_reaper(crew, reaper)
        if (camp or (person and person.status == "here")) and "retired" in (was, status):
            return _among_the_people(crew, reaper)
    return note


def _in_the_story(crew: Crew, reaper: Reaper, was: ReaperStatus) -> None:
    if reaper.status in FALLEN:
        died = Deed(kind="died", doer=reaper.id, what="killed")
        crew.story.deeds += filter(None, [died, bonds.lose(crew, reaper)])
    elif reaper.status == "retired":
        bonds.untie(crew, reaper)
        spending.hand_in(crew, reaper)
    elif was in FALLEN:
        bonds.restore(crew, reaper)


def _among_the_people(crew: Crew, reaper: Reaper) -> str:
    person, joins = people.of_reaper(crew, reaper), reaper.status == "retired"
    if not joins and not (person and person.status == "here"):
        if person:
            people.go(crew, person, "reaper", "")
        return ""
    note = f"{reaper.name} is {'again' if joins else 'no longer'} one of the camp's people. "
    note += economy.idle_warning(crew, Change(people=1 if joins else -1))
    if person is None:
        person = people.add(crew, "retired from the Reapers", reaper.name, OLD_HAND)
        person.status, person.reaper = "reaper", reaper.id
    if joins:
        people.come_back(crew, person)
    else:
        people.go(crew, person, "reaper", "")
    return note.strip()
