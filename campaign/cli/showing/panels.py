"""The game and the team at a glance."""

from campaign.cli.showing import output
from campaign.rules.wording import words
from campaign.rules.wording.words import weapon_label
from campaign.umpire.reply import Json, Reply


def state_of(reply: Reply) -> Json:
    assert isinstance(reply.state, dict)
    return reply.state


def stats(figure: Json) -> str:
    return f"R{figure['ranged']} M{figure['melee']} C{figure['cool']}"


def headline(game: Json) -> str:
    special = [
        pack["name"] or words.counted(pack["count"], pack["type"])
        for pack in game["nasties"]
        if pack["name"] or pack["type"] != "zombie"
    ]
    parts = [f"TURN {game['turn']}" + f"/{game['turns']}" * bool(game["turns"])]
    parts += [words.counted(game["zombies"], "zombie") + f" ({', '.join(special)})" * bool(special)]
    parts += [f"{game['waiting']} waiting"] * bool(game["waiting"])
    parts += [f"night, {words.counted(game['flares'], 'flare')}"] * game["night"]
    parts += [words.counted(game["kits"], "medical kit")] * bool(game["kits"])
    return "   ".join(parts + ["game over"] * game["over"])


def condition(figure: Json) -> str:
    if figure["status"] != "standing":
        return str(figure["status"])
    notes = [figure["side"]] * (figure["side"] != "reaper")
    if figure["wounds"]:
        effect = f': move {figure["move"]}", +{figure["penalty"]}' * bool(figure["penalty"])
        notes.append(words.counted(figure["wounds"], "wound") + effect)
    target = f" at {figure['aim_at']}" * (figure["aim_at"] != "zombie")
    notes += [f"aim +{figure['aim']}{target}"] * bool(figure["aim"])
    notes += [f"carrying {figure['carrying']}"] * bool(figure["carrying"])
    return ", ".join(notes + [flag for flag in ("frozen", "sneaking", "acted") if figure[flag]])


def game_panel(game: Json) -> None:
    output.heading(headline(game))
    rows = [(f["name"], weapon_label(f["weapon"]), stats(f), condition(f)) for f in game["figures"]]
    output.table((), rows, indent=2)


def game_status(game: Json, asking: bool) -> None:
    game_panel(game)
    for objective in game["objectives"]:
        done, wanted = objective["progress"]
        standing = f"{done} of {wanted}" if objective["status"] == "open" else objective["status"]
        optional = " (optional)" * objective["optional"]
        output.say(f"{objective['name']}{optional}: {standing}", 2, hang=2)
    notes = [
        f"{name} is {state}." for name, state in game["entry_points"].items() if state != "open"
    ]
    notes += [f"Alight: {words.listed(game['lights'])}."] * bool(game["night"] and game["lights"])
    notes += [f"Spare weapons: {words.listed(game['weapons'])}."] * bool(game["weapons"])
    notes += ["Type finish for the debrief."] * (game["over"] and not asking)
    notes += [f"It is {game['on_card']}'s card."] * bool(game["on_card"])
    if notes:
        output.say(" ".join(notes), 2)


def roster(reply: Reply) -> None:
    state, view = state_of(reply), reply.extra
    output.heading(f"{state['campaign']}: {words.counted(state['games_played'], 'game')} played")
    rows = []
    for reaper in state["roster"]:
        if reaper["status"] != "active":
            continue
        notes = [*filter(None, (reaper["rank"], reaper["role"])), *reaper["skills"]]
        if reaper["wounds"]:
            unfit = " (unfit)" * (reaper["name"] not in view["fit"])
            notes.append(words.counted(reaper["wounds"], "wound") + unfit)
        notes += ["can spend xp"] * (reaper["name"] in view["can_buy"])
        line = f'{reaper["move"]}" {stats(reaper)}'
        tallies = [reaper[key] for key in ("games", "kills", "xp")]
        rows.append(
            (reaper["name"], weapon_label(reaper["weapon"]), line, *tallies, ", ".join(notes))
        )
    output.table(("Name", "Weapon", "Stats", "Games", "Kills", "XP", ""), rows)
    if not rows:
        output.say("Nobody is on the roster. Type: recruit NAME")
    stores = view["stores"]
    held = [words.counted(stores[key], name) for key, name in _STORES.items() if stores[key]]
    if held + stores["weapons"]:
        output.say(f"In the stores: {words.listed(held + stores['weapons'])}.")
    if gone := [reaper for reaper in state["roster"] if reaper["status"] != "active"]:
        output.heading("The fallen and the retired")
        output.table((), [(r["name"], r["status"], r["fate"]) for r in gone])


_STORES = {"kits": "medical kit", "flares": "extra flare"}


def record(reply: Reply) -> None:
    state, view = state_of(reply), reply.extra
    on_table = state["game"]["figures"] if state["game"] else []
    figure = next((each for each in on_table if each["name"] == view["name"]), None)
    reaper = next((each for each in state["roster"] if each["name"] == view["name"]), None)
    subject = reaper or figure or {}
    output.heading(" ".join(filter(None, (subject.get("rank"), view["name"]))))
    line = "Move {move}, Ranged {ranged}, Melee {melee}, Cool {cool}".format(**subject)
    extras = [weapon_label(subject["weapon"]), subject.get("role"), *subject["skills"]]
    output.say(f"{line}. {', '.join(filter(None, extras))}.")
    if figure:
        kills = words.counted(figure["kills"], "kill")
        output.say(f"In this game: {condition(figure) or 'standing'}, {kills}.")
    if reaper is None:
        return
    tallies = [words.counted(reaper[f"{what}s"], what) for what in ("game", "kill", "wound")]
    output.say(f"{reaper['status'].capitalize()}: {', '.join(tallies)}, {reaper['xp']} xp.")
    if reaper["fate"]:
        output.say(f"{reaper['name']}: {reaper['fate']}.")
    elif reaper["status"] == "active":
        costs = ", ".join(f"{stat} {cost}" for stat, cost in view["costs"].items())
        affordable = f" Can afford: {words.listed(view['can_buy'], 'or')}." * bool(view["can_buy"])
        output.say(f"Cost in xp to improve: {costs}.{affordable}")
    keys = ("game", "scenario", "result", "kills", "wounds", "xp")
    rows = [
        (*(game[key] for key in keys), game["fate"].split(" in game ")[0])
        for game in view["history"]
    ]
    output.table(("Game", "Scenario", "Result", "Kills", "Wounds", "XP", ""), rows)


def rumours(reply: Reply) -> None:
    for rumour in reply.extra["rumours"]:
        mark = ", followed" * rumour["following"] + ", finished" * rumour["finished"]
        count = f"{len(rumour['clues'])} of {rumour['length']} clues{mark}"
        output.heading(f"{rumour['name']} ({rumour['key']}): {count}" + ", yours" * rumour["yours"])
        output.say(rumour["text"], 2)
        for number, clue in enumerate(rumour["clues"], 1):
            output.say(f"{number}. {clue}", 2, hang=3)
        if rumour["ending"]:
            output.say(rumour["ending"], 2, "cyan")


def status(reply: Reply) -> None:
    state, view = state_of(reply), reply.extra
    if game := state["game"]:
        output.say(f"{state['campaign']}, game {state['games_played'] + 1}: {game['scenario']}")
        if view["last"]:
            output.say(f"Last: {view['last']}")
        game_status(game, bool(reply.question))
    else:
        roster(reply)
        for rumour in view["rumours"]:
            if rumour["following"]:
                known = f"{len(rumour['clues'])} of {rumour['length']} clues"
                output.say(f"Following {rumour['name']}: {known}.")
        if view["next"] and view["fit"]:
            output.say(f"Next mission: start {words.as_typed(view['next'])}")
        elif any(reaper["status"] == "active" for reaper in state["roster"]):
            output.say("Nobody is fit to play. Type rest.")
    if state["board"] and not state["board"]["winner"]:
        output.say("A board game is in progress: board show")


def log(reply: Reply) -> None:
    turn = None
    for entry in reply.extra["log"]:
        if entry["turn"] != turn and entry["turn"]:
            output.heading(f"Turn {entry['turn']}")
        turn = entry["turn"]
        texts = [event["text"] for event in entry["events"] if event["kind"] not in _UNLOGGED]
        output.say(f"{entry['step']}. {' '.join(texts)}", hang=3)
    if not reply.extra["log"]:
        output.say("Nothing has happened yet.")


_UNLOGGED = ("briefed", "cool_reminder", "turn_started", "deck_shuffled", "zombies_ordered")
