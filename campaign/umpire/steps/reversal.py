"""A correction that is set straight back leaves no trace.

A figure marked dead by mistake drops what it held and loses its aim and its card. Standing it up
again must give all that back, and only the journal knows what it was.
"""

from collections.abc import Callable
from itertools import islice
from typing import Any

import msgspec

from campaign.rules.wording.events import Refusal
from campaign.store.records import World
from campaign.umpire.commands.base import command_from
from campaign.umpire.commands.corrections import Correcting
from campaign.umpire.scene import Scene

# The page's steppers make one correction a tap.
LONGEST_RUN = 30


def take_back(
    command: Correcting, scene: Scene, head: int, scene_of: Callable[[World | None], Scene]
) -> bool:
    """Undo the corrections that took the value from what it now is, if no play has come since."""
    before = scene_of(None)
    gauge = command.gauge(before)
    wanted = gauge.read(scene)
    if wanted == gauge.read(before):
        return False
    # The world as the latest correction to this value left it.
    after, found = before.world, False
    for step, world in islice(scene.ledger.rewound(before.world, head), LONGEST_RUN):
        then = scene_of(world)
        try:
            earlier = command_from(step.command.name, step.command.args)
            same = isinstance(earlier, Correcting) and earlier.gauge(then) == gauge
            if not same and (found or earlier.kind != "correction"):
                return False
            after, found = after if same else world, same
            if same and gauge.read(then) == wanted:
                worlds = map(msgspec.to_builtins, (after, before.world, world))
                world = msgspec.convert(_merged(*worlds), World)
                # A kill since then may have changed the value too, and that is not taken back.
                if gauge.read(scene_of(world)) != wanted:
                    return False
                world.campaign.rolls = before.world.campaign.rolls
                if world != scene.world:
                    scene.say("corrected", "That puts back all that the slip had changed.")
                scene.world = world
                return True
        except Refusal:
            return False
    return False


def _merged(base: Any, one: Any, other: Any) -> Any:
    """Both sets of changes to `base`. Refused if they touch the same thing."""
    if base in (one, other):
        return other if one == base else one
    if all(isinstance(each, dict) and each.keys() == base.keys() for each in (base, one, other)):
        return {key: _merged(base[key], one[key], other[key]) for key in base}
    if all(isinstance(each, list) and len(each) == len(base) for each in (base, one, other)):
        return list(map(_merged, base, one, other))
    raise Refusal
