"""Beginning a story, and turning its weeks."""

from hashlib import sha256

from msgspec import json

from campaign.rules.model.roster import Crew, Reaper
from campaign.rules.model.story import Story
from campaign.rules.story import district, foe, people, telling


def take_on(crew: Crew, reaper: Reaper) -> None:
    if crew.campaign.story and not reaper.trait:
        reaper.trait = people.trait_for(crew.rules.story, crew.campaign.seed, reaper.id)


def begin(crew: Crew) -> None:
    """As a camp is founded. After a fall, the district and all that is remembered go on."""
    first = crew.campaign.story is None
    crew.campaign.story = crew.campaign.story or Story()
    drop_business(crew)
    people.reconcile(crew, people.Passage(came="helped to found the camp"))
    for reaper in crew.roster:
        take_on(crew, reaper)
    for reaper in crew.active if first else ():
        telling.remember(crew, reaper, 1, "was there when the camp began")
    _survey(crew)


def drop_business(crew: Crew) -> None:
    """What a camp had yet to settle goes when it does."""
    crew.story.event, crew.story.later = None, []


def _survey(crew: Crew) -> None:
    story, rules = crew.story, crew.rules
    if not story.places:
        story.places = district.survey(crew.campaign.seed, rules.locality.sites, rules.story.places)


def turn(crew: Crew) -> None:
    """This week's deeds become last week's, and the next board's facts are fixed."""
    story = crew.story
    story.week, story.last, story.deeds = story.week + 1, story.deeds, []
    story.promised = [each for each in story.promised if each.due >= story.week]
    if story.week % crew.rules.story.trader_weeks == 0:
        story.sold = []
    for place in story.places:
        place.state, place.becomes = place.becomes or place.state, None
    if crew.running:
        _survey(crew)
        foe.appoint(crew)
    facts = story.places, story.foe, story.spent, story.promised, [r.id for r in crew.returned]
    story.outlook = sha256(json.encode(facts)).hexdigest()[:8]


def end_season(crew: Crew) -> None:
    """Others restock what was picked clean. The long dead have had their obituaries."""
    story, dead = crew.story, {deed.doer for deed in crew.story.deeds}
    for place in story.places:
        place.picked = []
    keep = dead | {each.id for each in crew.roster if each.status in ("active", "retired")}
    story.lives = {key: life for key, life in story.lives.items() if key in map(str, keep)}
