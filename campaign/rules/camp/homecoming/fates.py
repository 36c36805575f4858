"""What becomes of the Reapers who did not walk off the table."""

from contextlib import suppress

from campaign.rules.battle.table import Table
from campaign.rules.chance.picks import Pick, in_words, read_picks
from campaign.rules.chance.questions import Action, confirm, picks, successes
from campaign.rules.model.game import Figure
from campaign.rules.model.roster import Crew, Reaper, Result
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.words import listed


def at_risk(table: Table, figure: Figure, result: Result) -> bool | None:
    """Whether a figure is presumed left behind; None if there is nothing to ask (ruling)."""
    if figure.status == "unconscious":
        return result == "lost" or table.game.carrier_of(figure) is None
    return False if figure.status == "standing" and result == "lost" else None


def _of_the_team(words: str, team: list[str]) -> list[Pick]:
    with suppress(Refusal):
        return read_picks(words, team)
    return []


def who_was_left(table: Table, result: Result) -> Action[list[str] | None]:
    """One question for the whole team. None if there are not several to ask about."""
    risks = {
        f.name: risk for f in table.game.reapers if (risk := at_risk(table, f, result)) is not None
    }
    if len(risks) < 2:
        return None

    def parse(words: str) -> list[Pick]:
        try:
            return read_picks(words, list(risks))
        except Refusal:
            others = {f.name: f.status for f in table.game.reapers if f.name not in risks}
            for name in (each.name for each in _of_the_team(words, [*risks, *others])):
                if name in others:
                    how = "is dead" if others[name] == "dead" else "is off the table"
                    raise Refusal(f"{name} {how}. This is only about {listed(risks)}.") from None
            raise

    usual = [Pick(name) for name, presumed in risks.items() if presumed]
    text, hint = "Who was left behind?", f"Enter for {in_words(usual) or 'nobody'}"
    left: list[Pick] = yield picks("who_left", text, list, risks, hint, parse, usual=usual)
    return [each.name for each in left if each.number]


def settle_fate(
    crew: Crew,
    table: Table,
    figure: Figure,
    reaper: Reaper,
    result: Result,
    where: str,
    left: list[str] | None,
) -> Action[None]:
    """A figure left behind is eaten, or returns as a zombie. Unless `left` says, it is asked."""
    name = figure.name
    if figure.status == "dead":
        reaper.status, reaper.fate = "dead", f"{figure.fate or 'killed'} in {where}"
        if table.options["rising_dead"] == "on" and figure.number not in table.game.recovered:
            yield from _body(crew, table, figure, reaper, result)
        return
    presumed = at_risk(table, figure, result)
    if presumed is None or (left is not None and name not in left):
        return
    text = f"Was {name} left behind?"
    if left is None and not (yield from confirm("left_behind", text, presumed, name)):
        return
    if (yield from _returns(crew, name)):
        reaper.status, reaper.fate = "zombie", f"left behind in {where}, and rose again"
    else:
        reaper.status, reaper.fate = "eaten", f"left behind in {where}, and eaten"
        crew.say("reaper_eaten", f"{name} is eaten.", figure=name)


def _returns(crew: Crew, name: str) -> Action[bool]:
    needs = crew.numbers.returns_on
    rose = yield from successes("return", f"{name}'s fate", 1, needs, "returns as a zombie", name)
    if rose:
        crew.say("reaper_turned", f"{name} will be waiting in the next game.", figure=name)
    return bool(rose)


def _body(crew: Crew, table: Table, figure: Figure, reaper: Reaper, result: Result) -> Action[None]:
    """A body that is left rolls as a figure left behind does (house: option `rising_dead`)."""
    name = figure.name
    presumed = result == "lost" or table.game.carrier_of(figure) is None
    if not (yield from confirm("body", f"Was {name}'s body left behind?", presumed, name)):
        return
    if (yield from _returns(crew, name)):
        reaper.status, reaper.fate = "zombie", f"{reaper.fate}, and rose again"
    else:
        crew.say("reaper_eaten", f"Nothing is left of {name} to rise.", figure=name)


def lay_to_rest(crew: Crew, table: Table, where: str) -> None:
    for kill in table.game.kills:
        if kill.reaper is not None:
            reaper = crew.by_id(kill.reaper)
            by = "" if kill.by is None else f" by {table.game.figures[kill.by].name}"
            reaper.status = "dead"
            reaper.fate = f"{reaper.fate}; put down{by} in {where}".removeprefix("; ")
            crew.say("laid_to_rest", f"{reaper.name} is at rest, put down{by}.", figure=reaper.name)
