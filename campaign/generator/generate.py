"""Making a mission of the danger that was asked for, or saying why none can be made."""

from collections.abc import Collection as Some
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from campaign.analysis.simulator.playout import Trial
from campaign.analysis.simulator.simulate import Progress
from campaign.analysis.workers import Workers
from campaign.generator.assembly import assemble
from campaign.generator.easing import LULLS
from campaign.generator.everyone import for_everyone
from campaign.generator.fitting import short_of
from campaign.generator.hand import Hand, forms_of, hands, lacking, sites_for, twists_for
from campaign.generator.judging import ANYTHING, Judge, PassedOver, Verdict, Wanted
from campaign.generator.pressure import Ladder, band_of, chance_of, lead, strength
from campaign.generator.setting import Setting
from campaign.generator.shortening import hurried
from campaign.generator.vetting import Vet
from campaign.rules.camp.team_size import USUAL
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import Decks, Length
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import Band
from campaign.rules.model.story import Foe
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.words import inches, listed

MOST_TRIES, MOST_HANDS = 6, 40
# How many hands may be passed over after their first games. A short one's cost less.
MOST_DROPPED: dict[Length, int] = {"short": 6, "full": 3}
# The median game that drags, and the one that is over before the horde can matter.
LONGEST: dict[Length, float] = {"short": 6.5, "full": 10}
BRIEFEST: dict[Length, float] = {"short": 4.5, "full": 0}
_MEND = suggest("collection edit", "If you have more")


class RatedMission(Struct):
    scenario: Scenario
    goal: str
    site: str
    twist: str
    danger: Band
    chance: float
    seed: int
    # The median simulated game's.
    turns: int | None
    # The way of playing that the chance is for.
    style: str | None
    # The Reapers that it loses in a game, on average.
    losses: float | None


class Generator(NamedTuple):
    """`trial` gives the rules, the team and its stores. With no `workers`, the guess stands."""

    decks: Decks
    collection: Collection
    trial: Trial
    workers: Workers | None
    # From 0 to 1: worse nasties, and nearer the hard end of the band.
    menace: float = 0
    # Names that recent missions have had.
    taken: Some[str] = ()
    vet: Vet | None = None
    length: Length = "full"
    # Told of each batch of games that is played.
    progress: Progress = lambda _: None
    # In a season: the story that it is cast from, and the foe if that is to be there.
    setting: Setting | None = None
    foe: Foe | None = None

    def cast_from(self, setting: Setting) -> "Generator":
        """In the district, unless he has taken all its sites out of his files."""
        decks = setting.at(*setting.places or setting.elsewhere)
        return self._replace(decks=decks, setting=setting)

    def mission(
        self,
        seed: int,
        band: Band | None = None,
        goals: Sequence[str] = (),
        avoid: Some[Hand] = (),
        insist: bool = True,
    ) -> RatedMission:
        """Unless it must `insist` on the band, it settles for the nearest, truly labelled."""
        wanted, nearest = band or "normal", list[RatedMission]()
        candidates = self._candidates(seed, wanted, goals, avoid)
        for hand, ladder, verdict in islice(
            self._judged(candidates, wanted, seed, True), MOST_TRIES
        ):
            mission = self._labelled(ladder, verdict, hand, seed, wanted)
            if verdict.in_band or (not insist and band_of(self.decks.danger, verdict.chance)):
                return mission
            nearest.append(mission)
        middle = sum(self.decks.danger.bands[wanted]) / 200
        best = min(nearest, key=lambda mission: abs(mission.chance - middle))
        if not insist:
            return best
        if band is None and band_of(self.decks.danger, best.chance):
            return best
        raise self._out_of_reach(wanted, best.chance, best.chance > middle)

    def first_fit(self, seed: int, band: Band, goal: str, avoid: Some[Hand]) -> RatedMission:
        """The first hand that fits and does not drag, whatever its chance, and truly labelled."""
        try:
            first = next(candidates := self._candidates(seed, band, [goal], avoid))
        except Refusal:
            first = next(candidates := self._candidates(seed, band, [goal], ()))
        hand, ladder, verdict = next(self._judged(chain([first], candidates), band, seed))
        return self._labelled(ladder, verdict, hand, seed, band)

    def nearest_to(self, old: Hand, seed: int, band: Band, goals: Sequence[str]) -> RatedMission:
        """With the first of `goals` that can be made, and the old site and twist if they can."""

        def in_order() -> Iterator[Hand]:
            for goal in goals:
                twists = twists_for(self.decks, self.trial.rules, self.collection, goal)
                alike = [Hand(goal, s, t) for s in sites_for(self.decks, goal) for t in twists]
                alike.sort(key=lambda hand: (hand.site != old.site, hand.twist != old.twist))
                elsewhere = [hand for hand in alike[MOST_TRIES:] if hand.twist == alike[0].twist]
                yield from alike[:MOST_TRIES] + elsewhere[:MOST_TRIES]

        hand, ladder = next(self._laid_out(islice(in_order(), MOST_HANDS), seed))
        return self._labelled(ladder, self._judge(ladder, band, seed), hand, seed, band)

    def stiffened(self, scenario: Scenario, seed: int, band: Band, cost: float) -> RatedMission:
        """A written mission of this cost, with pressure added until it is no easier than `band`.

        A final mission that is too hard is eased, since a rumour cannot end without it.
        """
        random = Random(f"{seed}:{scenario.name}")
        ladder = self._ladder(scenario, cost, random, written=True, fixed_quota=True)
        verdict = self._judge(ladder, band, seed)
        return self._labelled(ladder, verdict, Hand("", "", ""), seed, band)

    def _ladder(
        self, base: Scenario, cost: float, random: Random, written: bool, fixed_quota: bool
    ) -> Ladder:
        short = self.length == "short" and not written
        return Ladder(
            hurried(self.decks.danger) if short else self.decks.danger,
            self.trial.rules,
            self.collection,
            base,
            cost,
            random,
            written,
            self.menace,
            fixed_quota,
        )

    def _judged(
        self, candidates: Iterator[tuple[Hand, Ladder]], band: Band, seed: int, insist: bool = False
    ) -> Iterator[tuple[Hand, Ladder, Verdict]]:
        """Hands passed over after their first games are judged only if no other is left."""
        dropped: list[tuple[Hand, Ladder]] = []
        for hand, ladder in candidates:
            try:
                hasty = len(dropped) < MOST_DROPPED[self.length]
                yield hand, ladder, self._judge(ladder, band, seed, insist, hasty)
            except PassedOver:
                dropped.append((hand, ladder))
        for hand, ladder in dropped:
            yield hand, ladder, self._judge(ladder, band, seed, insist)

    def _judge(
        self, ladder: Ladder, band: Band, seed: int, insist: bool = False, hasty: bool = False
    ) -> Verdict:
        # A board is three missions, so it has less time to be choosy.
        briefest = 0 if band == "easy" else BRIEFEST[self.length] - (not insist)
        turns = briefest, LONGEST[self.length] + (not insist)
        wanted = Wanted(turns, in_band=insist, a_fight=band != "easy") if hasty else ANYTHING
        judge = Judge(self.decks.danger, ladder, self.trial, band, self.menace, wanted)
        if self.workers is None:
            return judge.guess()
        # Its own dice, so that `simulate` is a fresh test of the chance.
        return judge.confirm(-1 - abs(seed), self.workers, self.progress, insist)

    def _labelled(
        self, ladder: Ladder, verdict: Verdict, hand: Hand, seed: int, asked: Band
    ) -> RatedMission:
        beyond: Band = "easy" if verdict.chance > 0.5 else "desperate"
        # His own bands may overlap.
        band = asked if verdict.in_band else band_of(self.decks.danger, verdict.chance) or beyond
        scenario = ladder.rung(verdict.height)
        miniatures = min(verdict.miniatures or 0, 100) or None
        size = max(scenario.team.size or 1, len(self.trial.team))
        team = replace(scenario.team, size=size)
        scenario = replace(scenario, difficulty=band, miniatures=miniatures, team=team)
        return RatedMission(
            scenario,
            *hand,
            band,
            verdict.chance,
            seed,
            verdict.turns,
            verdict.style,
            verdict.losses,
        )

    def _scaled(self, cost: float) -> float:
        """About half of a mission, its crowd and its waves, goes by the size of the team."""
        return cost * (1 + self.trial.rules.numbers.team_size / USUAL) / 2

    def cost_of(self, hand: Hand) -> float:
        decks = self.decks
        own = decks.goals[hand.goal].cost + decks.twists[hand.twist].cost
        return self._scaled(decks.danger.least + own)

    def _candidates(
        self, seed: int, band: Band, goals: Sequence[str], avoid: Some[Hand]
    ) -> Iterator[tuple[Hand, Ladder]]:
        """Hands that look too hard even with no pressure come last, the mildest of them first."""
        decks, rules, danger = self.decks, self.trial.rules, self.decks.danger
        drawn = hands(decks, rules, self.collection, self.possible(goals), seed)
        team, too_hard, tried = strength(danger, rules, self.trial.team), list[Hand](), set[str]()

        def in_order() -> Iterator[Hand]:
            for hand in (hand for hand in drawn if hand not in avoid):
                guess = chance_of(lead(danger, team, self.cost_of(hand) - LULLS * danger.lull))
                # A goal that has had its chance waits until the others have had theirs.
                if 100 * guess < danger.bands[band][0] or hand.goal in tried:
                    too_hard.append(hand)
                else:
                    yield hand
            yield from sorted(too_hard, key=self.cost_of)

        for hand, ladder in self._laid_out(islice(in_order(), MOST_HANDS), seed):
            tried.add(hand.goal)
            yield hand, ladder

    def _laid_out(self, drawn: Iterator[Hand], seed: int) -> Iterator[tuple[Hand, Ladder]]:
        """Those that make a sound mission on his table. If none does, it refuses and says why."""
        rules, refusal, found = self.trial.rules, None, False
        for hand in drawn:
            random = Random(f"{seed}:{':'.join(hand)}")
            ground = self.setting.ground(hand.site) if self.setting else None
            made = assemble(
                self.decks, rules, self.collection, hand, random, self.taken, self.length, ground
            )
            if made is None:
                continue
            made = self.setting.dressed(made, hand, self.foe) if self.setting else made
            base = for_everyone(made.scenario, len(self.trial.team), self.decks.danger.everyone)
            cost = self._scaled(self.decks.danger.least + made.cost)
            cards = f"The goal {hand.goal}, the site {hand.site} and the twist {hand.twist}"
            if short := short_of(self.collection, base, rules):
                refusal = refusal or Refusal(f"{cards} need another {listed(short)}.", _MEND)
            elif fault := self.vet and self.vet(base):
                refusal = refusal or Refusal(f"{cards} make a faulty mission. {fault}")
            else:
                found = True
                yield hand, self._ladder(base, cost, random, False, made.fixed_quota)
        if not found:
            raise refusal or self._no_room()

    def possible(self, goals: Sequence[str]) -> list[str]:
        """Those of `goals`, or of all that are drawn unasked, for which there is a hand."""
        if self.collection.zombies == 0:
            raise Refusal("Every mission needs zombies, and your collection has none.", _MEND)
        goals = goals or [k for k, g in self.decks.goals.items() if not (g.sites or g.on_request)]
        if not goals:
            raise Refusal("Every goal is tied to sites. In goals.yaml, take sites off one.")
        obstacles = {name: self._obstacle(name) for name in goals}
        if possible := [name for name, obstacle in obstacles.items() if obstacle is None]:
            return possible
        raise next(filter(None, obstacles.values()))

    def _obstacle(self, name: str) -> Refusal | None:
        decks, rules, goal = self.decks, self.trial.rules, self.decks.goals[name]
        if short := min((lacking(rules, self.collection, f) for f in forms_of(goal)), key=len):
            text = f"The goal {name} needs {listed(short)}, which your collection lacks."
            return Refusal(text, _MEND)
        if not sites_for(decks, name):
            wanted = ["is among its sites" if goal.sites else "is not reserved"]
            wanted += [f"has a {goal.about}"] if goal.about else []
            return Refusal(f"The goal {name} needs a site in sites.yaml that {listed(wanted)}.")
        if not twists_for(decks, rules, self.collection, name):
            why = "each has it under not_with, or needs miniatures that you lack"
            return Refusal(f"No twist in twists.yaml goes with the goal {name}: {why}.")
        return None

    def _no_room(self) -> Refusal:
        size = " by ".join(map(inches, self.collection.table))
        return Refusal(f'No such mission fits a {size} table. They need about 18" by 18".', _MEND)

    def _out_of_reach(self, band: Band, chance: float, too_easy: bool) -> Refusal:
        text = f"No {band} mission can be made for this team: the nearest is won {chance:.0%} "
        if too_easy:
            text += (
                "of the time. It would take more zombies, hostiles, special nasties or stand-ins."
            )
            return Refusal(text, _MEND)
        return Refusal(text + "of the time. It would take a larger or fitter team, or more table.")
