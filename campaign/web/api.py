"""What the page may ask of the umpire. Nothing here takes a path, and nothing decides a rule."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from campaign.rules.chance.answers import Given
from campaign.rules.chance.dice import parse_dice
from campaign.rules.chance.questions import Total
from campaign.rules.model.options import OPTIONS
from campaign.rules.wording.events import Log, Refusal
from campaign.rules.wording.names import pick
from campaign.store.folder import Folder
from campaign.umpire import dealing
from campaign.umpire.commands.base import Command, command_from, every_command
from campaign.umpire.home import Home
from campaign.umpire.queries import content, odds
from campaign.umpire.reply import Json, Question, Reply, question_of
from campaign.umpire.scene import Scene
from campaign.umpire.steps.snapshot import with_suggestion
from campaign.umpire.umpire import Stale, Umpire
from campaign.umpire.views import briefing, campaign, journal, season, story

ON_PAPER = "On paper"
RECENT_STEPS = 80
REMEMBERED_TAPS = 200


class Tap(Struct, forbid_unknown_fields=True):
    """A change, with the campaign and the revision that its sender was looking at."""

    command: str
    campaign: str | None
    revision: int | None
    args: dict[str, Any] = {}
    force: bool = False
    # Give its caution, if it has one, and do nothing yet.
    ask_first: bool = False
    # It followed from the last tap, and is undone with that.
    unasked: bool = False
    # The sender's own name for it, by which it can ask what became of it.
    id: str = ""


class Unlisted(Refusal):
    """The page has no such command or screen."""


class Api:
    """One at a time: the caller holds a lock round each call."""

    def __init__(self, home: Path) -> None:
        self.home = Home(home)
        # Whether each of the latest taps was used, by its id.
        self.used: dict[str, bool] = {}

    def umpire(self) -> Umpire | None:
        """The campaign in use, which the terminal may have changed."""
        current = Folder(self.home.home).current()
        if self.home.opened and self.home.opened.save.path != current:
            self.home.opened = None
        return self.home.umpire_if_any()

    def pulse(self) -> Json:
        umpire = self.umpire()
        revision = umpire.read(lambda scene: scene.ledger.desk().revision) if umpire else None
        campaign = umpire and umpire.save.path.name
        return {"campaign": campaign, "revision": revision, "files": self._files()}

    def _files(self) -> str:
        """Changes when he edits a file, which can change what is on offer."""
        return str(hash(tuple(self.home.library().stamp())))

    def snapshot(self, reply: Reply | None = None) -> Json:
        """Where things stand, with what came of the tap that led here."""
        # Taken first, so that a file saved while this is made moves the next pulse.
        files = self._files()
        reply, umpire = reply or Reply(), self.umpire()
        now = umpire.snapshot() if umpire else Reply(state=None)
        if state := now.known_state:
            # Years of the fallen would slow every tap. Their own screen has them.
            state.roster = [each for each in state.roster if each.status == "active"]
        return {
            "ok": reply.error is None,
            "error": reply.error,
            "suggestion": reply.suggestion,
            "overrulable": reply.overrulable,
            "events": [with_suggestion(event) for event in reply.events],
            "following": reply.following,
            "caution": reply.question if reply.question and not now.question else None,
            "campaign": umpire and umpire.save.path.name,
            "files": files,
            "state": now.known_state,
            "question": now.question,
            "snapshot": now.view,
        }

    def withdraw(self, tap_id: str) -> bool:
        """Whether a tap was used. If it has yet to arrive, it will not be."""
        self._note(tap_id, self.used.get(tap_id, False))
        return self.used[tap_id]

    def _note(self, tap_id: str, used: bool) -> None:
        self.used[tap_id] = used
        if len(self.used) > REMEMBERED_TAPS:
            del self.used[next(iter(self.used))]

    def tap(self, tap: Tap) -> Reply:
        if tap.id and tap.id in self.used:
            # A browser may send a request again by itself, and he sees only the second reply.
            if self.used[tap.id]:
                raise Stale("That tap came twice, and was used once.")
            raise Stale("That tap came late or twice, so it was not used. Look again.")
        reply = self._carry_out(tap)
        # A caution is only a question, and leaves everything as it was.
        cautioned = tap.ask_first and reply.question and not self.home.umpire.is_asking
        self._note(tap.id, reply.error is None and not cautioned)
        return reply

    def _carry_out(self, tap: Tap) -> Reply:
        carry_out, umpire = self._way_to(tap), self.umpire()
        if tap.campaign != (umpire and umpire.save.path.name):
            raise Stale("Another campaign is in use now, so that was not used. Look again.")
        seen = -1 if tap.revision is None else tap.revision
        with umpire.expecting(seen) if umpire else nullcontext():
            return carry_out()

    def _way_to(self, tap: Tap) -> Callable[[], Reply]:
        home, args = self.home, tap.args
        # What is no step in a campaign's history, with the arguments that it takes.
        others: dict[str, tuple[set[str], Callable[[], Reply]]] = {
            "new": ({"name"}, lambda: self._new(_text(args, "name"))),
            "use": ({"file"}, lambda: self._use(_text(args, "file"))),
            "roll": ({"chart", "rolled"}, lambda: self._roll(args)),
            "answer": ({"value"}, lambda: home.umpire.answer(_given(args))),
            "undo": (set(), lambda: home.umpire.undo()),
            "redo": (set(), lambda: home.umpire.redo()),
            "back": (set(), lambda: home.umpire.back()),
        }
        if tap.command in others and args.keys() <= others[tap.command][0]:
            return others[tap.command][1]
        declared = every_command().get(tap.command, Command)
        # An offer carries every argument of its command, the unused ones empty.
        given = {key for key, each in args.items() if each}
        if not declared.on_page or given - ({*declared.__struct_fields__} - {*declared.withheld}):
            raise Unlisted("The page cannot do that. The terminal has every command.")
        return lambda: self._run(tap)

    def _new(self, name: str) -> Reply:
        self.home.open(self.home.campaigns.create(name, False, None, {}, log := Log()))
        return Reply(events=log.events)

    def _roll(self, args: Json) -> Reply:
        """An encounter, by the program's dice or by the faces that he `rolled`."""
        chart, faces = self._chart(_text(args, "chart")), args.get("rolled")
        return self.home.encounter(chart, 0, [str(_given({"value": faces}))] if faces else [])

    def _use(self, file: str) -> Reply:
        files = {path.name: path for path in Folder(self.home.home).files()}
        return self.home.switch_to(files[pick(file, files, "campaign")])

    def _run(self, tap: Tap) -> Reply:
        args, umpire = dict(tap.args), self.home.umpire
        if "scenario" in args and (tap.command, args["scenario"]) != ("record", ON_PAPER):
            args["scenario"] = self._scenario(_text(args, "scenario"))
        if args.get("chart"):
            args["chart"] = self._chart(_text(args, "chart"))
        withheld = every_command()[tap.command].withheld
        command = command_from(tap.command, {k: v for k, v in args.items() if k not in withheld})
        caution = tap.ask_first and umpire.caution(command, tap.force)
        return caution or umpire.run(command, force=tap.force, unasked=tap.unasked)

    def _scenario(self, name: str) -> str:
        """Only a job or one on the shelf, so that no name is ever tried as a path."""
        if dealing.job_number(self.home.library(), name) is not None:
            return name
        titles = content.titles(self.home.library())
        return titles[pick(name, titles, "scenario")]

    def _chart(self, name: str) -> str:
        return pick(name, self.home.library().lenient.charts | self.home.game_charts(), "chart")

    def screen(self, name: str, query: Mapping[str, str]) -> object:
        home = self.home
        self.umpire()
        screens: dict[str, Callable[[], object]] = {
            "jobs": self._jobs,
            "missions": lambda: content.missions(home),
            "briefing": lambda: self._briefing(query.get("name")),
            "camp": lambda: home.umpire.see(season.camp_view),
            "people": lambda: home.umpire.see(story.people_of),
            "district": lambda: home.umpire.see(story.district_of),
            "previously": lambda: story.Previously(
                home.umpire.see(story.previously) if home.umpire.away else None
            ),
            "roster": lambda: home.umpire.see(campaign.roster),
            "fallen": lambda: home.umpire.see(
                lambda scene: {"fallen": [r for r in scene.world.roster if r.status != "active"]}
            ),
            "figure": lambda: home.umpire.see(
                lambda scene: campaign.record_of(scene, query.get("name", ""))
            ),
            "rumours": lambda: home.umpire.see(campaign.rumours_known),
            "log": lambda: home.umpire.see(lambda scene: journal.log(scene, RECENT_STEPS, None)),
            "charts": lambda: content.charts(home.library().lenient),
            "chart": lambda: self._chart_roll(query.get("name", "")),
            "options": self._options,
            "campaigns": self._campaigns,
            "odds": lambda: self._odds(query),
        }
        if name not in screens:
            raise Unlisted("The page has no such screen.")
        return screens[name]()

    def _jobs(self) -> Json:
        job_board = self.home.umpire.job_board()

        def shown(scene: Scene) -> Json:
            board = season.jobs(scene, job_board)
            briefings = [briefing.of_frozen(scene, job.scenario) for job in board.jobs]
            return {"jobs": board.jobs, "notices": board.notices, "briefings": briefings}

        return self.home.umpire.see(shown)

    def _chart_roll(self, name: str) -> Question:
        """The dice of a chart, described as any roll's are."""
        chart = self.home.library().lenient.charts[
            pick(name, self.home.library().lenient.charts, "chart")
        ]
        return question_of(Total("chart", f"{chart.name}: {chart.dice}", parse_dice(chart.dice)))

    def _briefing(self, name: str | None) -> briefing.Briefing:
        if name is None:
            return self.home.umpire.see(briefing.in_play)
        scenario = self.home.scenario(self._scenario(name))
        return self.home.umpire.see(lambda scene: briefing.ahead(scene, scenario))

    def _options(self) -> Json:
        chosen = self.home.umpire.see(campaign.options).options
        return {"options": [{"key": k, "now": chosen[k], "is": o} for k, o in OPTIONS.items()]}

    def _campaigns(self) -> Json:
        listed = self.home.campaigns.listing()
        return {"campaigns": [msgspec.structs.replace(c, file=Path(c.file).name) for c in listed]}

    def _odds(self, query: Mapping[str, str]) -> Json:
        shot = odds.OddsQuery(
            kind="fire",
            figure=query.get("figure", ""),
            reach=query.get("reach", "short"),
            target=query.get("at"),
            lit=query.get("lit") == "true",
            cover=query.get("cover") == "true",
        )
        return {"odds": odds.odds(self.home, shot), "meanings": odds.MEANINGS}


def _given(args: Json) -> Given:
    try:
        return msgspec.convert(args.get("value"), Given)
    except msgspec.ValidationError as error:
        raise Unlisted(f"That is no answer ({error}).") from None


def _text(args: Json, key: str) -> str:
    if not isinstance(text := args.get(key), str):
        raise Unlisted(f"That needs some text for its {key}.")
    return text
