"""What was done in a game, read from the table as it ended."""

from collections.abc import Iterator

from campaign.rules.battle import objectives
from campaign.rules.battle.table import Table
from campaign.rules.chance.conditions import DeedKind
from campaign.rules.model.game import Figure
from campaign.rules.model.roster import Crew, Reaper, Result
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import PICKET
from campaign.rules.model.story import Actor, Deed
from campaign.rules.story import district


def setting(scenario: Scenario) -> str:
    """Where a game was, to follow a deed."""
    if scenario.district:
        return f"at {scenario.district}"
    return f'on the job "{scenario.name}"'


def plain_name(name: str) -> str:
    """A thing or a nasty in the middle of a sentence."""
    return f"the {name[4:]}" if name.startswith("The ") else name


def actor_for(reaper: Reaper) -> Actor:
    return Actor("reaper" if reaper.status == "active" else "fallen", reaper.id)


def gather(crew: Crew, table: Table, result: Result) -> list[Deed]:
    """Once everyone's fate is settled. The same deed by the same Reaper counts once."""
    game, found = table.game, dict[object, Deed]()
    for figure in game.reapers:
        for deed in (*_fate(crew, table, figure), *_feats(crew, table, figure)):
            deed.doer = figure.reaper
            found.setdefault((deed.kind, deed.doer, deed.other, deed.what), deed)
    deeds = [*found.values(), *_of_the_team(crew, table, result)]
    for deed in deeds:
        deed.where = district.number_of(crew, table.scenario.district)
    return deeds


def _fate(crew: Crew, table: Table, figure: Figure) -> Iterator[Deed]:
    reaper = crew.by_id(figure.reaper)
    falls = [each for each in table.game.feats if each.kind == "fell" and each.by == figure.number]
    turn, how = (falls[-1].turn, falls[-1].name) if falls else (0, "")
    if reaper.status != "active":
        if figure.status == "dead":
            what = how if how.startswith("killed") else "killed"
        else:
            what = (
                f"{how} and left behind"
                if figure.status == "unconscious" and how
                else "left behind"
            )
        yield Deed(kind="died", what=what, turn=0 if what == "left behind" else turn)
        if reaper.status == "zombie":
            yield Deed(kind="rose")
    elif falls and figure.wounds and how.startswith("brought"):
        yield Deed(kind="knocked out", what=how, turn=turn)
    elif figure.wounds > figure.old_wounds:
        yield Deed(kind="hurt", count=figure.wounds)
    # A wound that the player settled himself is taken to be a bite (ruling).
    known = {each.kind for each in table.game.feats if each.by == figure.number}
    unexplained = figure.wounds > figure.old_wounds and "wounded" not in known
    if reaper.status == "active" and ("bitten" in known or unexplained):
        yield Deed(kind="bitten")
    if figure.kills >= crew.rules.story.tally:
        yield Deed(kind="tally", count=figure.kills)
    if figure.status == "safe":
        for thing in figure.holding:
            yield Deed(kind="fetched", what=thing)


def _feats(crew: Crew, table: Table, figure: Figure) -> Iterator[Deed]:
    game, foes = table.game, [each.name for each in crew.story.foes]
    mine = [each for each in game.feats if each.by == figure.number]
    for kill in game.kills:
        if kill.by == figure.number and kill.name and kill.name not in foes:
            turn = next((f.turn for f in mine if f.kind == "killed" and f.name == kill.name), 0)
            if kill.reaper is None:
                yield Deed(kind="slew", what=plain_name(kill.name), turn=turn)
            else:
                yield Deed(kind="laid to rest", other=Actor("fallen", kill.reaper), turn=turn)
    for feat in mine:
        other = None if feat.other is None else game.figures[feat.other]
        if feat.kind == "carried" and other and other.reaper:
            # Only if he was got out, alive or not.
            comrade = crew.by_id(other.reaper)
            if comrade.status == "active" or other.number in game.recovered:
                yield Deed(kind="carried", other=actor_for(comrade), turn=feat.turn)
        elif feat.kind == "treated" and other and other.reaper and other is not figure:
            yield Deed(kind="treated", other=actor_for(crew.by_id(other.reaper)), turn=feat.turn)
        elif feat.kind == "killed" and other and other.status == "dead" and other.name not in foes:
            yield Deed(kind="shot a human", what=other.name, turn=feat.turn)
        elif feat.kind == "worked":
            what = (
                feat.name if feat.name[1:] != feat.name[1:].lower() else f"the {feat.name.lower()}"
            )
            yield Deed(kind="worked", what=what, turn=feat.turn)
            if _the_job(table, feat.name):
                yield Deed(kind="did the job", what=what, turn=feat.turn)
        elif feat.kind == "ran" or feat.kind == "flare":
            yield Deed(kind=feat.kind, turn=feat.turn)


def _the_job(table: Table, name: str) -> bool:
    """Whether the mission could not have been won without working it."""
    plan = table.scenario
    opens = {each.work.unlock for each in plan.places if each.work and each.name == name}
    needed = {plan.exit, *(each.place for each in plan.objectives if not each.optional)} - {None}
    frees = any(each.worked == name and each.called for each in plan.events)
    return frees or bool({name, *opens} & needed)


def _of_the_team(crew: Crew, table: Table, result: Result) -> Iterator[Deed]:
    """Each has as its doer the one who came home with most kills."""
    game = table.game
    home = [each for each in game.reapers if crew.by_id(each.reaper).status == "active"]
    best = max(home, key=lambda each: each.kills).reaper if home else None
    unhurt = all(each.wounds <= each.old_wounds for each in home)
    done = objectives.achieved(table)
    held: dict[DeedKind, bool] = {
        result: True,
        "alone": len(home) == 1 < len(game.reapers),
        "retreated": result == "lost" and bool(home),
        "unscathed": result == "won" and unhurt and len(home) == len(game.reapers),
        "searched": bool(game.searches) or any(objectives.kind_for(o.goal).searches for o in done),
    }
    yield from (Deed(kind=kind, doer=best) for kind, holds in held.items() if holds)
    pickets = [each.name for each in table.scenario.humans if each.who == PICKET]
    for figure in game.figures:
        friend = figure.side in ("civilian", "survivor") and figure.name not in pickets
        if friend and figure.status == "dead":
            yield Deed(kind="lost a stranger", doer=best, what=figure.name)


def ended(table: Table) -> list[str]:
    """The names that this game has used up: the dead, and strangers who were met."""
    game = table.game
    slain = [kill.name for kill in game.kills if kill.name and kill.reaper is None]
    slain += [o.target for o in objectives.achieved(table) if o.goal == "kill" and o.target]
    met = [f.name for f in game.figures if f.status == "dead" or f.name in game.strangers]
    named = {*table.scenario.named_nasties, *(each.name for each in game.figures)}
    reapers = {each.name for each in game.reapers}
    return [name for name in dict.fromkeys(slain + met) if name in named and name not in reapers]
