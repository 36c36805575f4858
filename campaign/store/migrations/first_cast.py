"""A cast and a district for a campaign whose season began in format 2.

Nothing is made up about its past. The people are named as they stand at each step, so that undo
keeps their number right.
"""

from itertools import islice

from campaign.content.library import Library
from campaign.content.locality import read_locality
from campaign.rules.story import district, people
from campaign.store.migrations.walker import Plain


def _states(whole: Plain, kind: str) -> list[Plain]:
    live = whole["roster"] if kind == "reaper" else [whole[kind]]
    images = (item for each in whole["journal"] for item in each["images"].items())
    return live + [image for key, image in images if image and key.partition("/")[0] == kind]


def _ended(whole: Plain) -> dict[int, list[str]]:
    """By each game's number, the nasties that it put down and the strangers that it brought in."""
    records, kills = list(whole["games"]), dict[str, list[Plain]]()
    # The step that made a record has the table as it ended, or if it is undone, the record.
    for images in (each["images"] for each in whole["journal"]):
        for key in (key for key in images if key.startswith("record/")):
            records += filter(None, [images[key]])
            kills[key] = (images.get("game") or {}).get("kills", [])
    ended = {}
    for record in records:
        plan, number = whole["frozen"].get(record["scenario"], {}), record["number"]
        groups = (
            each for key in ("deployment", "arrivals", "humans") for each in plan.get(key, ())
        )
        named = {each.get("name") for each in groups} - {None}
        met = (
            each for each in plan.get("objectives", ()) if record["objectives"].get(each["name"])
        )
        names = [each.get("target") for each in met]
        names += [each.get("name") for each in kills.get(f"record/{number}", ())]
        ended[number] = [name for name in names if name in named]
    return ended


def with_a_story(whole: Plain) -> Plain:
    camps = [each["camp"] for each in _states(whole, "campaign") if each.get("camp")]
    if not camps:
        return whole
    ours, seed = Library(None), whole["campaign"]["seed"]
    rules, taken = ours.story, [each["name"] for each in _states(whole, "reaper")]
    # An import's bounds are checked only after this.
    most = min(max(camp["people"] for camp in camps), 10_000)
    cast: list[Plain] = []
    for name in islice(people.unheard(rules, seed, taken), max(most, 0)):
        trade = people.trade_for(rules, seed, name, [each["trade"] for each in cast[:30]])
        cast.append({"name": name, "trade": trade, "came": "was here before anyone kept a list"})
    places = district.survey(seed, read_locality(ours).sites, rules.places)
    surveyed = [{"name": each.name, "site": each.site, "at": list(each.at)} for each in places]

    ended = _ended(whole)

    def changed(key: str, record: Plain | None) -> Plain | None:
        if record and key == "campaign" and record.get("camp"):
            story = {"people": cast[: record["camp"]["people"]], "places": surveyed}
            spent = (
                name for n in sorted(ended) if n <= record["games_played"] for name in ended[n]
            )
            return record | {"story": story | {"spent": list(dict.fromkeys(spent))}}
        if record and key.startswith("reaper"):
            return record | {"trait": people.trait_for(rules, seed, record["id"])}
        return record

    return whole | {
        "campaign": changed("campaign", whole["campaign"]),
        "roster": [changed("reaper", each) for each in whole["roster"]],
        "journal": [
            each | {"images": {key: changed(key, image) for key, image in each["images"].items()}}
            for each in whole["journal"]
        ],
    }
