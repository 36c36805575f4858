"""The week's job board, dealt once and then kept outside the journal, so that undo leaves it be.

A week can pass without the player looking. Its terms are then dealt on the first guess of each
job's danger, and the games that confirm it are played only if he does look. A board that he has
seen is never changed: if it no longer fits what he owns, a fitted copy is kept beside it.

Games take seconds, so none is played in a transaction. One that needs them raises `Unplayed`, and
is begun again once they have been played. They serve it only if it asks for the very same games.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from hashlib import sha256
from itertools import product
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from msgspec import json
from msgspec.structs import replace

from campaign.content.library import Library
from campaign.rules.camp import economy, muster, rumours
from campaign.rules.camp.team_size import USUAL
from campaign.rules.model.collection import Collection
from campaign.rules.model.game import ZOMBIE
from campaign.rules.model.roster import Campaign, Crew, Reaper
from campaign.rules.model.rulebook import Rulebook, Rules
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import JOBS, WRITTEN, Job, JobBoard
from campaign.rules.wording.events import Log, Refusal
from campaign.umpire.kept import Kept
from campaign.umpire.scene import Scene

if TYPE_CHECKING:
    from campaign.analysis.workers import Workers
    from campaign.generator.jobs import Dealer, Posting
    from campaign.rules.model.decks import Decks

Progress = Callable[[int], object]


class Unplayed(Exception):
    """`play` needs nothing more from the save. `digest` is of all that it depends on."""

    def __init__(self, digest: str, play: "Callable[[Progress], list[Posting]]") -> None:
        self.digest, self.play = digest, play


def job_number(library: Library, text: str) -> int | None:
    """A scenario of the player's own keeps its name, even one like job-1."""
    found = re.fullmatch(r"job[-_ ]?([0-9]{1,3})", text.strip(), re.I)
    return int(found[1]) if found and not library.scenario_files.exactly(text) else None


def check_number(number: int) -> None:
    if not 1 <= number <= JOBS:
        raise Refusal(f"The board has jobs 1 to {JOBS}.", economy.TO_THE_BOARD)


def _crew(scene: Scene) -> Crew:
    """Under the rules as they are now, even during a game."""
    return Crew(scene.rules, scene.world.campaign, scene.world.roster, scene.log)


def _key(scene: Scene, confirmed: bool) -> str:
    crew = _crew(scene)
    attack = "attack" if economy.under_attack(crew) else ""
    finals, story, camp = ",".join(rumours.finals_due(crew)), crew.campaign.story, crew.running
    if story and story.outlook:
        # A defence is fought over the buildings, so it is dealt again if those change.
        built = json.encode(camp.buildings) if attack and camp else b""
        finals += f"+{story.outlook}{crc32(built):x}"
    how = "confirmed" if confirmed else "guessed"
    return f"jobs:{crew.weeks_gone}:{attack}:{finals}:{how}"


class _Seen:
    """A board that he has seen, against what he owns now. Refused if that cannot be read."""

    def __init__(self, scene: Scene, key: str) -> None:
        from campaign.content.collection import read_collection

        self.scene, self.key, self.library = scene, key, scene.library()
        self.owned = read_collection(self.library)
        self.declared = self.library.own_file("collection") is not None
        game = scene.world.game
        self.taken = game.job if game and game.job_board.startswith(key) else None
        self.first = game.job_board if game and self.taken else key
        held = self.taken and (self.taken, self.first)
        self.size = scene.rules.numbers.team_size
        facts = self.owned, self.declared, held, *[self.size] * (self.size != USUAL)
        self.tag = sha256(json.encode(facts)).hexdigest()[:16]
        # Oldest first.
        self.copies = sorted(scene.ledger.frozen_like(f"{key}:"))

    def fitted_copy(self) -> str | None:
        return next((key for key in self.copies if key.endswith(self.tag)), None)

    def current(self) -> str | None:
        """None if a copy has still to be fitted."""
        if copy := self.fitted_copy():
            return copy
        # What fitted last time fits now, unless he has changed a file.
        known, fitted = self.scene.known, f"{self.first} fits {self.tag}"
        if known.get(fitted) is not self.library.lenient:
            if not all(map(self.fits, jobs_on(self.scene, self.first))):
                return None
            known[fitted] = self.library.lenient
        return self.first

    def fits(self, job: Job) -> bool:
        from campaign.generator.fitting import generated_fits, written_fits
        from campaign.generator.written import WrittenMissions

        plan = self.scene.thaw(job.scenario, Scenario)
        if job.number == self.taken:
            return True
        if (job.team_size or USUAL) != self.size:
            return False
        rules = self.scene.rules.rulebook(plan)
        if job.twist == WRITTEN:
            return not self.declared or written_fits(self.owned, plan, rules)
        # An older release dealt a generated mission for a finale that did not fit.
        if plan.rumour and WrittenMissions(self.library, ()).finale(plan.rumour):
            return False
        return generated_fits(self.owned, plan, rules)

    def refit(self) -> str:
        """Each job is as first dealt if that fits, else as last fitted, else fitted afresh."""
        boards = [jobs_on(self.scene, key) for key in (self.first, *reversed(self.copies))]
        jobs = [next(filter(self.fits, each), None) for each in zip(*boards, strict=True)]
        stale = [old for old, job in zip(boards[0], jobs, strict=True) if job is None]
        for posting in _postings(self.scene, True, stale, boards[0]) if stale else ():
            place = posting.job.number - 1
            jobs[place] = _pinned(self.scene, posting, boards[0][place].retreat_pays)
        key = f"{self.key}:{len(self.copies):04}:{self.tag}"
        return self.scene.ledger.freeze(JobBoard(tuple(filter(None, jobs))), key)


def _seen_key(scene: Scene) -> str | None:
    key = _key(scene, confirmed=True)
    return key if scene.ledger.frozen_like(key) else None


def dealt(scene: Scene) -> str | None:
    """The key of this week's board, if the player has seen it. It may have still to be fitted."""
    if (key := _seen_key(scene)) and scene.ledger.frozen_like(f"{key}:"):
        with suppress(Refusal):
            return _Seen(scene, key).fitted_copy() or key
    return key


def on_show(scene: Scene) -> str | None:
    """The key of this week's board, if it is dealt and fits. A debrief is about to change it."""
    if (request := scene.ledger.desk().open) and request.name in ("finish", "record"):
        raise Refusal("Finish the debrief first. The next jobs depend on how it ends.")
    key = _seen_key(scene)
    return key and _Seen(scene, key).current()


def jobs_on(scene: Scene, key: str) -> tuple[Job, ...]:
    return scene.thaw(key, JobBoard).jobs if key else ()


def deal(scene: Scene, confirmed: bool) -> str:
    """The key of this week's board, dealing it if need be. Needs a transaction that may write.

    Unless it is to be `confirmed`, only its terms are needed, so no fault in a mission refuses it.
    """
    if key := _seen_key(scene):
        with nullcontext() if confirmed else suppress(Refusal):
            seen = _Seen(scene, key)
            return seen.current() or seen.refit()
        # The latest copy has the names that he last read.
        return max(scene.ledger.frozen_like(key))
    key = _key(scene, confirmed)
    if not scene.ledger.frozen_like(key):
        try:
            postings = _postings(scene, confirmed)
        except Refusal:
            if confirmed:
                raise
            postings = _makeshift(scene)
        jobs = (_pinned(scene, each, scene.rules.season.retreat_pays) for each in postings)
        scene.ledger.freeze(JobBoard(tuple(jobs)), key)
    return key


def _pinned(scene: Scene, posting: "Posting", retreat_pays: int) -> Job:
    scenario = scene.ledger.freeze(posting.scenario)
    return replace(posting.job, scenario=scenario, retreat_pays=retreat_pays)


def _postings(
    scene: Scene, confirmed: bool, stale: Sequence[Job] = (), job_board: Sequence[Job] = ()
) -> "list[Posting]":
    """A new board's, or else those of the `stale` jobs on a `board`."""
    from campaign.analysis.workers import Workers
    from campaign.content.collection import read_collection
    from campaign.content.decks import read_sound_decks
    from campaign.generator.jobs import Posting

    library = scene.library()
    owned, decks = read_collection(library), read_sound_decks(library)
    makings = _makings(scene, library, decks, owned, job_board)
    if not confirmed:
        return makings.dealer(library).deal()
    olds = [Posting(job, scene.thaw(job.scenario, Scenario)) for job in stale]

    def play(progress: Progress) -> list[Posting]:
        with Workers() as workers:
            dealer, new = makings.dealer(library, workers), list[Posting]()
            if not olds:
                return dealer.deal(progress)
            progress(JOBS - len(olds))
            for old in olds:
                new.append(dealer.refit(old, [*job_board, *(each.job for each in new)]))
                progress(1)
            return new

    digest = sha256(json.encode((makings, olds, repr(library.stamp())))).hexdigest()
    played: list[Posting] | Refusal | None = scene.known.get(digest)
    if played is None:
        raise Unplayed(digest, play)
    if isinstance(played, Refusal):
        raise played
    return played


def _makeshift(scene: Scene) -> "list[Posting]":
    """Missions that nobody will play, on his terms, from as much of his as can be used."""
    from campaign.content.collection import default_collection, salvage_collection
    from campaign.content.decks import read_decks, read_sound_decks

    his, ours = scene.library().lenient, Library(None)
    # His miniatures decide which goals are drawn, and so what the urgent job costs.
    figures = dict(salvage_collection(his).miniatures)
    figures.pop(ZOMBIE, None)
    owned = replace(default_collection(ours), miniatures=figures)
    for decks, written in product((his, ours), repeat=2):
        with suppress(Refusal):
            dealer = _makings(scene, his, read_decks(decks), owned).dealer(his, terms=scene.rules)
            dealer.shelf.library = written
            return dealer.deal()
    makings = _makings(scene, ours, read_sound_decks(ours), owned)
    return makings.dealer(ours, terms=scene.rules).deal()


class _Makings(NamedTuple):
    """All that a deal takes from the campaign, as plain values."""

    decks: "Decks"
    owned: Collection
    rules: Rulebook
    campaign: Campaign
    roster: list[Reaper]
    won: list[str]
    recent: list[Job]

    def dealer(
        self, library: Library, workers: "Workers | None" = None, terms: Rules | None = None
    ) -> "Dealer":
        """`library` makes the missions. `terms` are the player's own rules, if these are not."""
        from campaign.analysis.simulator.playout import Trial
        from campaign.analysis.simulator.simulate import fresh_recruits
        from campaign.generator.generate import Generator
        from campaign.generator.jobs import Dealer
        from campaign.generator.vetting import vet_for
        from campaign.generator.written import WrittenMissions

        crew, blank = Crew(terms or self.rules, self.campaign, self.roster, Log()), Scenario("")
        team = muster.best_team(crew, blank)[0] if crew.fit else fresh_recruits(self.rules, blank)
        trial = Trial(self.rules, blank, {}, team, crew.returned, economy.on_a_job(crew))
        generator = Generator(self.decks, self.owned, trial, workers, vet=vet_for(library))
        shelf = WrittenMissions(library, self.won, library.own_file("collection") is not None)
        return Dealer(generator, crew, shelf, self.recent)


def _makings(
    scene: Scene, library: Library, decks: "Decks", owned: Collection, job_board: Sequence[Job] = ()
) -> _Makings:
    crew = _crew(scene)
    rules = Kept(library, scene.ledger, scene.world, scene.warnings).rulebook(Scenario(""))
    # Dice rolled in another window are no reason to deal again.
    campaign = replace(crew.campaign, rolls=0, board_rolls=0)
    won = [name for name, results in scene.ledger.results().items() if "won" in results]
    gone = crew.weeks_gone
    recent = [f"jobs:{week}:" for week in range(max(gone - crew.season.weeks, 0), gone)]
    boards = (key for week in recent for key in scene.ledger.frozen_like(week))
    seen = [job for key in boards for job in jobs_on(scene, key)]
    return _Makings(decks, owned, rules, campaign, crew.roster, won, [*seen, *job_board])
