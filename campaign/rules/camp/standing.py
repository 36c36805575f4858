"""Leaving the team and coming back to it, with all that this means for the camp's books."""

from campaign.rules.camp import economy
from campaign.rules.model.roster import Camp, Reaper, ReaperStatus
from campaign.rules.model.season import Change
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.words import counted

FALLEN = ("dead", "eaten", "zombie")


def is_rare(camp: Camp, weapon: str) -> bool:
    return weapon in camp.rules.weapons and camp.rules.weapons[weapon].rare


def draw_weapon(camp: Camp, weapon: str) -> None:
    if weapon in camp.campaign.stores.weapons:
        camp.campaign.stores.weapons.remove(weapon)


def store_weapon(camp: Camp, weapon: str) -> None:
    if is_rare(camp, weapon):
        camp.campaign.stores.weapons.append(weapon)


def retire(camp: Camp, reaper: Reaper) -> None:
    text = f"{reaper.name} hangs up the mask. {change(camp, reaper, 'retired')}"
    camp.say("retired", text.strip(), figure=reaper.name)


def check_change(camp: Camp, reaper: Reaper, status: ReaperStatus) -> None:
    if reaper.status != "retired" or status == "retired":
        return
    if camp.running and camp.running.people <= 1:
        more = suggest("set", "If there are more", figure="people", field=None)
        raise Refusal(f"{reaper.name} is the camp's last person.", more)
    if is_rare(camp, reaper.weapon) and reaper.weapon not in camp.campaign.stores.weapons:
        other = suggest("set", "First", figure=reaper.name, field="weapon", value="rifle")
        raise Refusal(f"{reaper.name}'s {reaper.weapon} has gone to somebody else.", other)


def change(camp: Camp, reaper: Reaper, status: ReaperStatus, recorded_death: str = "") -> str:
    """One who retires hands in a rare weapon and is one of the people. Gives what to say of it."""
    was, now, note = reaper.status, camp.running, ""
    reaper.status = status
    if was == status or (was in FALLEN and status in FALLEN):
        return note
    if now and status in FALLEN and not recorded_death:
        now.lost.append(reaper.name)
    elif now and was in FALLEN and not recorded_death and reaper.name in now.lost:
        now.lost.remove(reaper.name)
    reaper.fate = recorded_death if status in FALLEN else ""
    if status == "retired":
        store_weapon(camp, reaper.weapon)
        reaper.fate = f"retired after {counted(reaper.games, 'game')}"
    elif was == "retired":
        draw_weapon(camp, reaper.weapon)
    if now and "retired" in (was, status):
        people = Change(people=1 if status == "retired" else -1)
        note = f"{reaper.name} is {'again' if people.people > 0 else 'no longer'} one of the "
        note += f"camp's people. {economy.idle_warning(camp, people)}"
        economy.alter(camp, people)
    return note.strip()
