"""The job board and the camp."""

from msgspec.structs import replace

from campaign.cli.showing import output, story
from campaign.rules.camp.economy import as_price, supplies_of
from campaign.rules.wording.words import as_typed, counted, listed
from campaign.umpire.reply import Reply
from campaign.umpire.state import CampState
from campaign.umpire.views.season import Building, CampView, Jobs

TO_THE_BOARD = "Three jobs are on the board, and the first you take begins a season. Type: jobs"


def brief(camp: CampState) -> str:
    if camp.fallen:
        return "the camp has fallen"
    people = counted(camp.people, "person", "people")
    return f"WEEK {camp.week}   {supplies_of(camp.supplies)}, {people}, threat {camp.threat}"


def headline(view: CampView) -> None:
    output.say(view.standing, style="bold")
    output.say(view.forecast)


def jobs(reply: Reply) -> None:
    view, camp = reply.view_as(Jobs), reply.campaign_state.camp
    if view.outlook:
        headline(view.outlook)
    else:
        output.say(view.begins)
    teams = [notice.team for notice in view.notices]
    usual = max(view.notices, key=lambda notice: teams.count(notice.team))
    for job, notice in zip(view.jobs, view.notices, strict=True):
        output.heading(f"{job.number}. {job.name}: {notice.odds}")
        for label, text in notice.lines:
            output.say(f"{label}: {text}", 3, hang=2)
        if notice.team != usual.team:
            output.say(f"Best team for this one: {listed(notice.team)}. {notice.why}", 3, hang=2)
    output.write()
    if usual.team:
        output.say(f"Best team: {listed(usual.team)}. {usual.why}", hang=2)
    if camp and camp.event:
        output.say("This week's event is still open. To read it: choose")
    output.say("To look closer: scenario show job-2")
    # Resting is no defence, so it is not offered as if it were.
    rest = ". To stay at home: rest" if camp and not view.under_attack else ""
    output.say(f"To go: take 1, take 2 or take 3{rest}")


def _state(building: Building) -> str:
    if not building.built:
        return supplies_of(building.cost)
    return "idle" if not building.working else "improved" if building.improved else "built"


def camp(reply: Reply) -> None:
    view, now = reply.view_as(CampView), reply.campaign_state.camp
    assert now
    headline(view)
    if not now.fallen:
        if view.running:
            output.say(f"{view.mouths} mouths, Reapers included, eat {supplies_of(view.eats)}.")
            output.say(f"A recruit costs {as_price(view.recruit)}.")
        output.say(f"A cure costs {supplies_of(view.cure_cost)}, and needs an infirmary.")
        if held := replace(view.stores, supplies=0).listed():
            output.say(f"Also in the stores: {listed(held)}.")
        if view.next_game:
            output.say(f"In the next game: {view.next_game}.")
        story.event(now)
        _buildings(now, view)
        story.wares(view.trader)
    if view.legacies:
        output.heading("What the rumours left")
        for text in view.legacies:
            output.say(text, 2, hang=2)
    if view.injuries:
        output.heading("Injuries")
        output.table((), [(name, listed(told)) for name, told in view.injuries.items()], indent=2)
    output.write()
    output.say("For this week's jobs: jobs. For who and where: people, district")


def _buildings(now: CampState, view: CampView) -> None:
    built = len(now.buildings)
    output.heading(f"Buildings: {built} of {view.room}, each needing {view.hands} people")
    rows = []
    for each in view.buildings:
        rows.append((each.name, _state(each), each.effects or each.text))
        if each.built and each.improvement_cost is not None:
            rows.append(("  to improve", supplies_of(each.improvement_cost), each.improvement))
    output.table((), rows, indent=2)
    if any(each.built and not each.working for each in view.buildings):
        output.say("An idle building does nothing until there are people to run it.", 2)
    if built < view.room and (left := [each for each in view.buildings if not each.built]):
        output.say(f"To put one up: build {as_typed(left[0].name)}", 2)
    if better := [b.name for b in view.buildings if b.built and b.improvement_cost is not None]:
        name = as_typed(better[0])
        output.say(f"To improve one: build {name}. To pull it down: demolish {name}", 2)
