"""A correction that is set straight back leaves no trace.

A figure marked dead by mistake drops what it held and loses its aim and its card. Standing it up
again must give all that back, and only the journal knows what it was.
"""

from collections.abc import Callable
from itertools import islice

from msgspec.structs import replace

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
    """Put back the world that had this value, if only corrections to it have come since."""
    before = scene_of(None)
    gauge = command.gauge(before)
    wanted = gauge.read(scene)
    if wanted == gauge.read(before):
        return False
    for step, world in islice(scene.ledger.rewound(before.world, head), LONGEST_RUN):
        then = scene_of(world)
        try:
            earlier = command_from(step.command.name, step.command.args)
            if not (isinstance(earlier, Correcting) and earlier.gauge(then) == gauge):
                return False
        except Refusal:
            return False
        if gauge.read(then) == wanted:
            world.campaign = replace(world.campaign, rolls=before.world.campaign.rolls)
            if world != scene.world:
                scene.say("corrected", "That puts back all that the last correction changed.")
            scene.world = world
            return True
    return False
