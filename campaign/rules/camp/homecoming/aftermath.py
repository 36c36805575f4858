"""What a game leaves in the story (house), taken in at its debrief."""

from campaign.rules.battle.table import Table
from campaign.rules.camp import consequences, economy, spending
from campaign.rules.chance.questions import Action
from campaign.rules.model.roster import Crew, Reaper, Result
from campaign.rules.model.season import PICKET
from campaign.rules.model.story import Actor, Deed
from campaign.rules.story import bonds, deeds, district, foe, people, telling
from campaign.rules.wording.words import listed


def pay_what_is_owed(crew: Crew, table: Table) -> Action[None]:
    """`whom: reaper` is the one who brought it about, or else one who came home."""
    team = [crew.by_id(figure.reaper) for figure in table.game.reapers]
    where = district.number_of(crew, table.scenario.district) if crew.campaign.story else None
    for owed in table.game.owed:
        by = None if owed.by is None else table.game.figures[owed.by].reaper
        anyone = next((each for each in team if each.status == "active"), team[0])
        cast, effects = {"reaper": Actor("reaper", by or anyone.id)}, owed.effects
        if where is not None:
            cast["place"] = Actor("place", where)
        elif effects.whom == "place":
            effects = effects.for_nobody()
        yield from consequences.announced(crew, effects, cast)


class Aftermath:
    """Opened before anyone's fate is settled, and only in a campaign that has a story."""

    def __init__(self, crew: Crew, table: Table, result: Result, at: str) -> None:
        self.crew, self.table, self.result, self.at = crew, table, result, at
        self.team = [crew.by_id(figure.reaper) for figure in table.game.reapers]
        self.walked, self.date = crew.returned, people.date(crew)
        self.first = len(crew.story.deeds)

    def take_stock(self) -> None:
        """Once it is known who came home."""
        crew, table, story = self.crew, self.table, self.crew.story
        home = [each for each in self.team if each.status == "active"]
        fell = [each for each in self.team if each not in home]
        story.next_game, story.next_types = [], {}
        done = deeds.gather(crew, table, self.result)
        more = [foe.after_game(crew, table, self.at), *(bonds.lose(crew, each) for each in fell)]
        more.append(bonds.after_game(crew, home, done))
        for deed in filter(None, more):
            deed.where = district.number_of(crew, table.scenario.district)
            done.append(deed)
        story.deeds += done
        story.spent += [name for name in deeds.ended(table) if name not in story.spent]
        if place := story.place(table.scenario.district):
            district.visit(crew, table, place, fell)
        district.settle_the_risen(crew, self.walked, place)
        for reaper in fell:
            if reaper.status == "dead" and self.result == "won":
                spending.hand_in(crew, reaper)
            elif reaper.gear:
                crew.say("befell", f"The {reaper.gear} is lost with {reaper.name}.")
        if story.foe and crew.running and any(each.kind == "killed the foe" for each in done):
            news = economy.alter(crew, prize := crew.rules.story.foe_reward)
            text = f"That is the end of {deeds.plain_name(story.foe.name)}"
            crew.say("foe_killed", f"{text}: {economy.in_words(prize)}. {news}".strip())

    def on_the_fence(self) -> tuple[int, list[str]]:
        """The camp's own who fought. Gives how many of them died, and who got clear."""
        crew, figures = self.crew, {each.name: each.status for each in self.table.game.figures}
        names = [each.name for each in self.table.scenario.humans if each.who == PICKET]
        alive = ("safe", "standing", *(["unconscious"] if self.result == "won" else []))
        dead = [p for p in crew.story.here if p.name in names and figures.get(p.name) not in alive]
        with economy.staffing(crew):
            for person in dead:
                people.go(crew, person, "dead", "killed on the fence")
            if dead:
                crew.say(
                    "people_moved", f"Killed on the fence: {listed(map(people.called, dead))}."
                )
        return len(dead), [name for name in names if name and figures.get(name) == "safe"]

    def tell(self) -> tuple[str, dict[int, str]]:
        """The game in a few sentences, and each obituary by its Reaper's id."""
        crew, done = self.crew, self.crew.story.deeds[self.first :]
        here = [each for each in done if each.doer is None or crew.by_id(each.doer) in self.team]
        telling.remember_game(crew, here, self.at)
        told = telling.game(crew, self.table, here, self.result)
        crew.say("game_told", told.replace("\n", " "))
        obituaries = {}
        for deed in (each for each in here if each.kind == "died"):
            reaper = crew.by_id(deed.doer)
            obituaries[reaper.id] = telling.obituary(crew, reaper, self._death(reaper, deed))
            crew.say("obituary", obituaries[reaper.id], figure=reaper.name)
        return told, obituaries

    def _death(self, reaper: Reaper, deed: Deed) -> str:
        return f"{deed.what} {self.at} {self.date}" + ", and rose again" * (
            reaper.status == "zombie"
        )
