"""Deeds in words: a game's turning point, and an obituary. Each is kept as it was told."""

from campaign.rules.battle import objectives
from campaign.rules.battle.table import Table
from campaign.rules.chance.lots import lot, one_of
from campaign.rules.model.roster import Crew, Reaper, Result
from campaign.rules.model.story import Deed
from campaign.rules.story import bonds, casting, people
from campaign.rules.wording.words import an, capital, filled, listed, spelt, times

# How many deeds a game is told by, besides its deaths, and how many a life keeps.
TOLD, KEPT = 3, 3
# A lighter deed is no turning point, and is not what anyone would be remembered for.
TURNS_A_GAME, REMEMBERED = 7, 4
# So many on the table at once are worth a mention.
CROWD = 10
_OPENINGS = (
    "It was decided on turn {turn}, when",
    "The moment came on turn {turn}, when",
    "What they talk about is turn {turn}, when",
)
_SETBACKS = ("died", "knocked out", "ran")


def _weight(crew: Crew, deed: Deed) -> int:
    wording = crew.rules.story.deeds.get(deed.kind)
    return wording.weight if wording else 0


def _ranked(crew: Crew, deeds: list[Deed]) -> list[Deed]:
    worth_telling = (each for each in deeds if _weight(crew, each))
    return sorted(worth_telling, key=lambda each: (-_weight(crew, each), each.turn or 10**6))


def did(crew: Crew, deed: Deed) -> str:
    """To follow the doer's name."""
    random = lot(crew.campaign.seed, crew.story.week, deed.kind, deed.doer)
    line = one_of(crew.rules.story.deeds[deed.kind].did, random)
    other = casting.name_of(crew, deed.other) if deed.other else ""
    return filled(f" {line}", {"other": other, "what": deed.what, "count": spelt(deed.count)})[1:]


def remember(crew: Crew, reaper: Reaper, weight: int, told: str) -> None:
    kept = bonds.life(crew, reaper).deeds
    # An obituary that says the same of three places says little.
    if any(each.split()[:3] == told.split()[:3] for _, each in kept):
        return
    kept.append((weight, told))
    if len(kept) > KEPT:
        kept.remove(min(reversed(kept), key=lambda each: each[0]))


def remember_game(crew: Crew, deeds: list[Deed], at: str) -> None:
    """Each Reaper's best deed. His death is the obituary's own business."""
    told = set[int]()
    for deed in (each for each in _ranked(crew, deeds) if each.kind != "died"):
        if (weight := _weight(crew, deed)) >= REMEMBERED and deed.doer and deed.doer not in told:
            told.add(deed.doer)
            remember(crew, crew.by_id(deed.doer), weight, f"{did(crew, deed)} {at}")


def game(crew: Crew, table: Table, deeds: list[Deed], result: Result) -> str:
    """A sentence a line, with what mattered most first. Every death is told."""
    jobs = {each.what for each in deeds if each.kind == "did the job"}
    ranked = [d for d in _ranked(crew, deeds) if not (d.kind == "worked" and d.what in jobs)]
    deaths = [each for each in ranked if each.kind == "died"]
    first_of = {each.kind: each for each in reversed(ranked)}
    others = [each for each in ranked if each is first_of[each.kind] and each.kind != "died"]
    told, named = [*deaths, *others[: TOLD - bool(deaths)]], set[int]()

    def clause(deed: Deed) -> str:
        if deed.doer is None:
            return f"the team {did(crew, deed)}"
        doer, again = crew.by_id(deed.doer), deed.doer in named
        named.add(doer.id)
        return f"{doer.name if again else doer.known_as} {did(crew, deed)}"

    def sentence(deed: Deed, after: int = 0) -> str:
        if deed.turn and deed.turn == after:
            dead = deed.kind != "died" and any(each.doer == deed.doer for each in deaths)
            return f"{'Earlier that' if dead else 'That same'} turn, {clause(deed)}."
        if deed.turn:
            return f"{'Back on' if deed.turn < after else 'On'} turn {deed.turn}, {clause(deed)}."
        if len(alike := [each for each in deaths if _together(each, deed)]) > 1:
            return f"{listed(crew.by_id(each.doer).known_as for each in alike)} were {deed.what}."
        return f"{clause(deed) if deed.doer else capital(clause(deed))}."

    told = [d for n, d in enumerate(told) if not any(_together(d, each) for each in told[:n])]
    lines, reached = [], 0
    if told and _weight(crew, told[0]) >= TURNS_A_GAME:
        first = told.pop(0)
        # A setback did not decide a game that was won, nor a triumph one that was lost.
        decided = (first.kind in _SETBACKS) == (result == "lost")
        opening = one_of(
            _OPENINGS[0 if decided else -1 :], lot(crew.campaign.seed, crew.story.week)
        )
        lead, reached = opening.format(turn=first.turn), first.turn
        lines.append(f"{lead} {clause(first)}." if first.turn else sentence(first))
    # Within a turn, what someone did is told before his death.
    told.sort(key=lambda each: bool(each.turn) and each.kind == "died")
    rest: list[tuple[int, Deed | str]] = [(each.turn or 10**6, each) for each in told]
    if (most := max(table.game.zombies_by_turn, default=0)) >= CROWD:
        turn = table.game.zombies_by_turn.index(most) + 1
        rest.insert(0, (turn, f"By turn {turn} there were {spelt(most)} of the dead about."))
    for _, each in sorted(rest, key=lambda each: each[0]):
        lines.append(each if isinstance(each, str) else sentence(each, reached))
        reached = 0
    return "\n".join([*lines, _ending(crew, table, result)])


def _together(one: Deed, other: Deed) -> bool:
    """Deaths with nothing to tell them apart share a sentence."""
    return one.kind == other.kind == "died" and one.what == other.what and not one.turn + other.turn


def _ending(crew: Crew, table: Table, result: Result) -> str:
    team = [crew.by_id(figure.reaper) for figure in table.game.reapers]
    home = [each.name for each in team if each.status == "active"]
    back = f"{'only ' * (len(home) == 1 < len(team))}{listed(home)} came home"
    back = f"all {spelt(len(team))} came home" if len(home) == len(team) > 2 else back
    if result == "won":
        return f"The job was done, {'and' if home else 'but'} {back}."
    done, aims = objectives.achieved(table), table.scenario.objectives
    left = [each for each in aims if not (each.optional or each in done or each.goal == "leave")]
    # On paper he may not have said which were met.
    if left and table.game.zombies_by_turn:
        aim = left[0].name
        return f'They never managed "{aim}", and {back}.'
    if not left and any(not each.optional and each.goal != "leave" for each in done):
        return f"They did the work and still lost the day, and {back}."
    return f"The job was not done, and {back}."


def obituary(crew: Crew, reaper: Reaper, death: str) -> str:
    """`death` is how and where, like `killed by a brute at Cornhill in week 3`."""
    person, life = people.of_reaper(crew, reaper), crew.story.lives.get(str(reaper.id))
    was = f", {an(person.trade)} who {person.came}," if person else ""
    kills = f" and put down {spelt(reaper.kills)}" if reaper.kills else ""
    went = f"went out {times(reaper.games)}" if reaper.games else "never got as far as a job"
    lines = [f"{reaper.known_as}{was} {went}{kills}."]
    if life and life.deeds:
        *earlier, last = (told for _, told in life.deeds)
        lines.append(f"{capital(', '.join([*earlier, 'and ' * bool(earlier) + last]))}.")
    lines.append(f"{capital(death)}.")
    if (left := bonds.comrade(crew, reaper)) and left.status == "active":
        lines.append(f"Leaves {left.name}.")
    traits = crew.rules.story.traits
    if epitaphs := traits.get(reaper.trait or ""):
        epitaph = epitaphs[(crew.campaign.seed + reaper.id // len(traits)) % len(epitaphs)]
        lines.append(f"{reaper.name} {epitaph}")
    return " ".join(lines)
