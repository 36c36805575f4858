"""Sharing the entry dice among a scenario's entry points."""

from msgspec.structs import replace

from campaign.content.coverage import infer_dice, misfits, share_out
from campaign.content.parsing.reader import Reader
from campaign.rules.model import scenario as parts
from campaign.rules.wording.notation import ranges, show_ranges


def entry_rolls(
    reader: Reader, scenario: parts.Scenario
) -> tuple[str | None, tuple[parts.EntryPoint, ...]]:
    points, dice = scenario.entry_points, scenario.entry_dice
    groups = scenario.deployment + scenario.arrivals
    if not points:
        if not groups or any(group.where is None for group in groups):
            message = "Zombies need a way in. Add entry_points: [North road, South road]."
            reader.fault_in(scenario, "entry_points", message)
        return None, ()
    if reader.failed(scenario, "entry_dice") or any(reader.failed(p, "roll") for p in points):
        return dice, points
    if not any(point.roll for point in points):
        equal = [1] * len(points)
        dice, spans = share_out(equal, dice) or share_out(equal, None) or (dice, [])
        pairs = zip(points, spans, strict=True)
        return dice, tuple(replace(point, roll=show_ranges(span)) for point, span in pairs)
    if unnumbered := [point for point in points if not point.roll]:
        reader.fault_in(
            unnumbered[0], "roll", "This entry point has no roll, but others do. Add one."
        )
        return dice, points
    numbered = [(point, span) for point in points for span in ranges(point.roll or "")]
    dice = dice or infer_dice([span for _, span in numbered])
    if dice is None:
        message = "No usual dice fit these rolls. Check them, or say which, like entry_dice: d6."
        reader.fault_in(scenario, "entry_points", message)
    else:
        for index, message in misfits([span for _, span in numbered], dice, "entry point"):
            reader.fault_in(numbered[index][0], "roll", message)
    return dice, points
