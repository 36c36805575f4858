"""What the commands that change nothing show, as plain values."""

import msgspec

from campaign.content.library import Library
from campaign.content.scenarios import all_scenarios
from campaign.rules.camp import downtime, muster, rumours
from campaign.rules.model.options import OPTIONS
from campaign.umpire.reply import Json, event_json
from campaign.umpire.scene import Scene


def roster(scene: Scene) -> Json:
    camp = scene.camp
    campaign = camp.campaign
    return {
        "fit": [reaper.name for reaper in camp.fit],
        "can_buy": {
            r.name: offers for r in camp.active if (offers := downtime.affordable(camp, r))
        },
        "stores": msgspec.to_builtins(campaign.stores),
    }


def record_of(scene: Scene, text: str) -> Json:
    figure, reaper = scene.anyone(text)
    if reaper is None:
        return {"name": figure and figure.name, "history": [], "costs": {}, "can_buy": []}
    camp = scene.camp
    history = [
        {"game": record.number, "scenario": record.name, "result": record.result}
        | msgspec.to_builtins(outcome)
        for record in scene.ledger.records()
        for outcome in record.team
        if outcome.reaper == reaper.id
    ]
    return {
        "name": reaper.name,
        "history": history,
        "costs": {stat: downtime.stat_cost(camp, reaper, stat) for stat in downtime.STATS},
        "can_buy": downtime.affordable(camp, reaper),
    }


def rumours_known(scene: Scene) -> list[Json]:
    camp = scene.camp
    his = scene.library().changed("rumours")
    return [
        {
            "key": key,
            "name": rumour.name,
            "text": rumour.text,
            "clues": camp.campaign.clues.get(key, []),
            "length": len(rumour.clues),
            "following": camp.campaign.following == key,
            "finished": rumours.finished(camp, key),
            "ending": camp.campaign.endings.get(key),
            "yours": key in his,
        }
        for key, rumour in camp.rules.rumours.items()
    ]


def missions(library: Library, scene: Scene | None) -> list[Json]:
    results = scene.ledger.results() if scene else {}
    camp = scene.camp if scene else None
    return [
        {
            "name": scenario.name,
            "difficulty": scenario.difficulty,
            "table": list(scenario.table),
            "turns": scenario.turns,
            "miniatures": scenario.miniatures,
            "played": len(results.get(scenario.name, [])),
            "won": results.get(scenario.name, []).count("won"),
            "rumour": scenario.rumour,
            "locked": muster.locked(camp, scenario) if camp else scenario.rumour is not None,
            "yours": library.scenario_files.is_his(key),
        }
        for key, scenario in all_scenarios(library).items()
    ]


def status(scene: Scene) -> Json:
    if scene.world.game:
        steps = scene.ledger.steps(scene.ledger.desk().head, last=1)
        return {"last": steps[0].summary if steps else None}
    playable = [each for each in missions(scene.library(), scene) if not each["locked"]]
    # An unlocked final comes first, then whatever is untried, then whatever is not yet won.
    playable.sort(key=lambda m: (m["won"], not m["rumour"], m["played"]))
    suggestion = playable[0]["name"] if playable else None
    return roster(scene) | {"rumours": rumours_known(scene), "next": suggestion}


def options(scene: Scene) -> Json:
    return {"options": scene.options, "choices": {k: list(o.values) for k, o in OPTIONS.items()}}


def log(scene: Scene, last: int | None, number: int | None) -> Json:
    serial = None
    if number is not None:
        record, game = scene.ledger.get(f"record/{number}"), scene.world.game
        playing = game and number == scene.world.campaign.games_played + 1
        serial = game.serial if game and playing else record["serial"] if record else -1
    steps = scene.ledger.steps(scene.ledger.desk().head, serial, last)
    entries = [
        {
            "step": step.number,
            "command": step.command.name,
            "turn": step.turn,
            "forced": step.command.force,
            "answers": [answer.text for answer in step.command.answers],
            "events": [event_json(event) for event in step.events],
        }
        for step in steps
    ]
    return {"log": entries}
