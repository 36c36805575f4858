"""The week's event, the people, the district and the trader."""

from campaign.cli.showing import output
from campaign.rules.camp.economy import supplies_of
from campaign.rules.wording.words import as_typed, capital, counted, listed
from campaign.umpire.reply import Reply
from campaign.umpire.state import CampState
from campaign.umpire.views.story import District, People, Previously, Trader, sketch


def event(camp: CampState | None) -> None:
    if camp is None or camp.event is None:
        return
    output.heading("This week")
    output.say(camp.event.text, 2, "cyan")
    for choice in camp.event.choices:
        usual = " This happens if you do not choose." if choice.default else ""
        output.say(f"{choice.number}. {choice.text}.{usual}", 2, hang=3)
    output.say("To settle it: choose N", 2)


def event_alone(reply: Reply) -> None:
    camp = reply.campaign_state.camp
    if camp is None or camp.event is None:
        output.say("There is nothing to choose. In a season, events come as a week ends.")
    event(camp)


def so_far(text: str | None) -> None:
    if text:
        output.say(f"Previously: {text}", style="cyan")
        output.write()


def previously(reply: Reply) -> None:
    if text := reply.view_as(Previously).previously:
        output.say(text)
    else:
        output.say("The story begins with the first job. Type: jobs")


def people(reply: Reply) -> None:
    everyone = reply.view_as(People).people
    titles = {"here": "In camp", "reaper": "With the Reapers", "gone": "Gone", "dead": "Dead"}
    for status, title in titles.items():
        rows = []
        for each in (person for person in everyone if person.status == status):
            by = f", and was brought in by {each.brought_by}" if each.brought_by else ""
            notes = [each.fate or each.came + by, *each.marks]
            rows.append((each.name, each.trade, f"{capital('; '.join(notes))}."))
        if rows:
            output.heading(f"{title}: {len(rows)}")
            output.table((), rows, indent=2)


def district(reply: Reply) -> None:
    view = reply.view_as(District)
    for line in sketch(view.places, min(output.width() - 2, 49)):
        output.write(line)
    output.write()
    for number, place in enumerate(view.places, 1):
        text = f"{number}. {place.name} ({place.site}): {place.standing}."
        output.say(" ".join([text, *place.scars]), hang=3)
    for foe in view.foes:
        output.heading(f"The foe of season {foe.season}: {foe.name}")
        output.say(" ".join(foe.told), 2)


def wares(view: Trader) -> None:
    output.heading(f"The trader, who has new stock in {counted(view.restocks_in, 'week')}")
    rows = [(each.name, supplies_of(each.cost), each.text) for each in view.gear]
    output.table((), rows, indent=2)
    how = f"To buy: buy {as_typed(view.gear[0].name)} --for NAME" if view.gear else "Sold out."
    output.say(how, 2)
    if view.spare:
        output.say(f"In the stores: {listed(view.spare)}. To take one up: equip NAME GEAR", 2)


def trader(reply: Reply) -> None:
    wares(reply.view_as(Trader))
    if camp := reply.campaign_state.camp:
        output.say(f"The camp has {supplies_of(camp.supplies)}.", 2)
