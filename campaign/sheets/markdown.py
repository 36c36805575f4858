"""The battle report in Markdown."""

import re
from collections.abc import Iterable, Sequence

from campaign.rules.wording import words
from campaign.sheets.seasons import Passage, Season
from campaign.sheets.story import Chapter, Story, Tale
from campaign.umpire.views.story import sketch


def text(value: object) -> str:
    """Escaped, so that nothing a player typed can become a link, a tag, a list or a cell."""
    escaped = re.sub(r"[\\`*_\[\]<>|#&~$]|:(?=//)", r"\\\g<0>", " ".join(str(value).split()))
    escaped = re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", escaped)
    return re.sub(r"^[-+=]", r"\\\g<0>", escaped)


def _table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headers, ["---"] * len(headers), *([text(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def report(story: Story) -> str:
    blocks = [f"# {text(story.title)}\n*A Reaper Teams battle report.*"]
    if story.whole:
        blocks.append(text(story.summary))
    blocks.append(_bullets(map(text, story.credits)))
    if story.tale:
        blocks += [*_tale(story, story.tale), "# The ledger"]
    if story.whole:
        team = [
            (
                f"{r.rank} {r.known_as}",
                words.weapon_label(r.weapon),
                f"{r.move}/{r.ranged}/{r.melee}/{r.cool}",
                ", ".join(filter(None, [r.role, *r.abilities])),
                r.games,
                r.kills,
                story.hurts(r),
            )
            for r in story.team
        ]
        headers = (
            "Reaper",
            "Weapon",
            "Move/Ranged/Melee/Cool",
            "Role and skills",
            "Games",
            "Kills",
            "Wounds",
        )
        blocks += ["## The team", _table(headers, team)]
    for season in story.seasons:
        blocks += _season(season)
    for chapter in story.chapters:
        blocks += _chapter(chapter)
    if story.whole and story.gone:
        gone = (
            f"**{text(r.name)}** ({words.counted(r.kills, 'kill')}): {text(r.fate or r.status)}."
            for r in story.gone
        )
        blocks += ["## The fallen and the retired", _bullets(gone)]
    if story.whole:
        blocks.append("## The rumours")
        for rumour in story.rumours:
            clues = "\n".join(f"{n}. {text(clue)}" for n, clue in enumerate(rumour.clues, 1))
            blocks += [f"### {text(rumour.name)}", text(rumour.text), clues]
            if rumour.ending:
                blocks.append(f"> {text(rumour.ending)}")
    return "\n\n".join(filter(None, blocks)) + "\n"


def _passages(passages: list[Passage]) -> list[str]:
    forms = {"event": "*{}*", "obituary": "> {}", "tale": "> *{}*"}
    return [forms.get(each.kind, "{}").format(text(each.text)) for each in passages]


def _tale(story: Story, tale: Tale) -> list[str]:
    blocks = []
    for season in story.seasons:
        blocks.append(f"## Season {season.number}")
        for week in season.weeks:
            blocks += [
                f"### Week {week.ended.week}: {text(week.heading)}",
                *_passages(week.passages),
            ]
        blocks += ["### Since then", *_passages(season.passages)] if season.passages else []
        blocks.append(f"> {text(season.epilogue)}" if season.epilogue else "")
    blocks += ["## Who is left", _bullets(map(text, tale.living))]
    if here := [f"{each.name} the {each.trade}" for each in tale.here]:
        blocks.append(text(f"In camp: {words.listed(here)}."))
    if tale.lost or tale.obituaries:
        blocks += ["## Who was lost", *(f"> {text(each)}" for each in tale.obituaries)]
        blocks.append(_bullets(f"**{text(who)}**: {text(fate)}." for who, fate in tale.lost))
    places = [
        text(" ".join([f"{each.name} ({each.site}): {each.standing}.", *each.scars]))
        for each in tale.district.places
    ]
    blocks += ["## The district", "\n".join(["```", *sketch(tale.district.places, 49), "```"])]
    blocks.append("\n".join(f"{number}. {place}" for number, place in enumerate(places, 1)))
    return blocks + [f"**{text(f.name)}.** {text(' '.join(f.told))}" for f in tale.district.foes]


def _season(season: Season) -> list[str]:
    rows = [
        (week.ended.week, week.choice, week.ended.supplies, week.ended.people, week.ended.threat)
        for week in season.weeks
    ]
    return [
        f"## The books of season {season.number}",
        _table(("Week", "Choice", "Supplies", "People", "Threat"), rows) if rows else "",
        _bullets(f"**Week {week.ended.week}.** {text(week.told)}" for week in season.weeks),
        f"**Then.** {text(season.since)}" if season.since else "",
    ]


def _chapter(chapter: Chapter) -> list[str]:
    record, briefing = chapter.record, chapter.scenario.briefing
    length = f" on turn {record.turns}" if record.turns else ""
    team = [(o.name, o.kills, o.wounds, o.xp, o.outcome) for o in record.team]
    goals = (
        f"{text(name)}: {'done' if done else 'not done'}"
        for name, done in record.objectives.items()
    )
    return [
        f"## Game {record.number}: {text(record.name)}",
        text(record.telling),
        f"> {text(briefing)}" if briefing else "",
        _bullets(f"**Turn {turn}.** {text(told)}" for turn, told in chapter.turns.items()),
        *map(text, record.notes),
        f"**{record.result.capitalize()}{length}.**",
        _bullets(goals),
        _table(("Reaper", "Kills", "Wounds", "XP", "Outcome"), team),
        *(f"**Intelligence.** {text(clue)}" for clue in record.clues),
    ]
