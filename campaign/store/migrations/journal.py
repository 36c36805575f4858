"""A journal of patches as one of whole records, which is what migrations change, and back."""

from typing import Any

from msgspec import to_builtins as copied

from campaign.store.migrations.walker import Plain
from campaign.store.patches import between, crossed, outward
from campaign.store.records import Images


def _live(whole: Plain) -> Images:
    live = {key: whole[key] for key in ("campaign", "game", "board")}
    live |= {f"reaper/{each['id']}": each for each in whole["roster"]}
    return live | {f"record/{each['number']}": each for each in whole["games"]}


def _ways(whole: Plain) -> tuple[range, range]:
    last = len(whole["journal"])
    return outward(min(whole["desk"]["head"], last), last)


def with_images(whole: Plain) -> Plain:
    live, journal = _live(whole), whole["journal"]
    images = {
        number: copied(found)
        for way in _ways(whole)
        for number, found in crossed(
            lambda key: copied(live.get(key)), way, lambda n: copied(journal[n - 1]["patches"])
        )
    }
    return _holding(whole, "images", images)


def with_patches(whole: Plain) -> Plain:
    patches = {}
    for way in _ways(whole):
        state = _live(whole)
        for number in way:
            images = whole["journal"][number - 1]["images"]
            patches[number] = {key: between(state.get(key), each) for key, each in images.items()}
            state |= images
    return _holding(whole, "patches", patches)


def _holding(whole: Plain, key: str, parts: dict[int, Any]) -> Plain:
    steps = enumerate(whole["journal"], 1)
    return whole | {"journal": [{"step": each["step"], key: parts[n]} for n, each in steps]}
