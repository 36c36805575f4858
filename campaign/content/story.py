"""Reading what a story is made of, and checking the trader's gear."""

from collections.abc import Collection, Container, Iterable, Mapping

from msgspec.structs import replace

from campaign.content.parsing.reader import Reader
from campaign.rules.model.lore import StoryRules
from campaign.rules.wording.names import unknown
from campaign.rules.wording.words import BLANK

# His entries in these join ours. Any other key of his replaces ours.
_TABLES = ("traits", "deeds", "nasty_lessons", "human_lessons")
_SPARE_LINES = {"spare_person": ["trade"], "spare_beast": [], "spare_gang": []}


def read_story(reader: Reader, ours: StoryRules | None) -> StoryRules:
    rules = reader.struct(reader.root, StoryRules, ours)
    if ours is None or reader.faults:
        return rules
    # Only his own file has this to check, and the decks' model is slow to import.
    from campaign.rules.model.decks import BLANKS

    for card in rules.foes:
        _check_blanks(reader, card, "why", [card.why], ("foe", "place"))
    for wording in rules.deeds.values():
        _check_blanks(reader, wording, "did", wording.did, ("other", "what", "count"))
    for field, more in _SPARE_LINES.items():
        _check_blanks(reader, rules, field, getattr(rules, field), (*BLANKS, *more))
    return replace(rules, **{key: getattr(ours, key) | getattr(rules, key) for key in _TABLES})


def _check_blanks(
    reader: Reader, value: object, field: str, texts: Iterable[str], known: Collection[str]
) -> None:
    for blank in (each for text in texts for each in BLANK.findall(text) if each not in known):
        reader.fault_in(value, field, unknown(blank, known, "blank"))


def check_gear(reader: Reader, taken: Mapping[str, Container[str]]) -> None:
    """Gear is looked up beside skills, and equipped as weapons are."""
    for key, (name, _) in reader.pairs(reader.root).items():
        for kind in (kind for kind, names in taken.items() if key in names):
            reader.fault(name, f"{name.text} is a {kind} already. Give the gear another name.")
