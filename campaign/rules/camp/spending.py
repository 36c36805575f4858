"""What supplies are saved for (house): buildings, their improvement, and the trader's gear."""

from campaign.rules.camp.economy import (
    TO_THE_BOARD,
    alter,
    check_afford,
    require_camp,
    supplies_of,
)
from campaign.rules.chance.lots import lot, shuffled
from campaign.rules.model.roster import Crew, Reaper
from campaign.rules.model.season import Benefit, Camp, Change
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.words import an, counted, listed


def _standing(crew: Crew) -> Camp:
    if (camp := require_camp(crew)).fallen:
        raise Refusal("The camp has fallen. The next job founds another.", TO_THE_BOARD)
    return camp


def _left(crew: Crew, cost: int) -> str:
    return f"for {supplies_of(cost)}, leaving {supplies_of(crew.campaign.stores.supplies)}"


def next_stage(crew: Crew, name: str) -> Benefit | None:
    """The building, or once that stands its improvement. None if there is no more to do."""
    camp, building = require_camp(crew), crew.season.buildings[name]
    if name not in camp.buildings:
        return building
    return None if name in camp.improved else building.improved


def check_build(crew: Crew, name: str) -> None:
    camp, rules = _standing(crew), crew.season
    if (stage := next_stage(crew, name)) is None:
        done = "built and improved" if name in camp.improved else "built"
        raise Refusal(f"The {name} is already {done}.", suggest("camp", "To see the others"))
    if name in camp.buildings:
        check_afford(crew, stage.cost, f"Improving the {name}")
        return
    if len(camp.buildings) >= rules.room:
        room = suggest("demolish", "To make room", name=None)
        crew.forbid(f"There is room for only {rules.room}: {listed(camp.buildings)}.", room)
    if camp.people < (needed := rules.hands * (len(camp.buildings) + 1)):
        text = f"Each building needs {rules.hands} people, so that takes {needed}, "
        crew.forbid(f"{text}and the camp has {camp.people}.")
    check_afford(crew, stage.cost, f"The {name}")


def build(crew: Crew, name: str) -> None:
    camp, stage = require_camp(crew), next_stage(crew, name)
    assert stage
    done = "improved" if name in camp.buildings else "built"
    (camp.improved if name in camp.buildings else camp.buildings).append(name)
    news = alter(crew, Change(supplies=-stage.cost) + stage.once)
    text = f"The {name} is {done} {_left(crew, stage.cost)}. {stage.text} {news}"
    told = f"The {name} is {done}. {stage.text.partition('. ')[0].removesuffix('.')}. {news}"
    crew.say("built", text.strip(), building=name, told=told.replace(" . ", " ").strip())


def salvage(crew: Crew, name: str) -> int:
    building, improved = crew.season.buildings[name], name in require_camp(crew).improved
    spent = building.cost + (building.improved.cost if improved and building.improved else 0)
    return spent * crew.rules.story.salvage // 100


def check_demolish(crew: Crew, name: str) -> None:
    if name not in _standing(crew).buildings:
        raise Refusal(f"There is no {name} to pull down.", suggest("camp", "To see what stands"))


def lose_building(camp: Camp, name: str) -> None:
    camp.buildings = [each for each in camp.buildings if each != name]
    camp.improved = [each for each in camp.improved if each != name]


def demolish(crew: Crew, name: str) -> None:
    saved = salvage(crew, name)
    lose_building(require_camp(crew), name)
    alter(crew, Change(supplies=saved))
    text = f"The {name} is pulled down, and its timber fetches {supplies_of(saved)}."
    crew.say("demolished", text, building=name)


def owned(crew: Crew) -> list[str]:
    return [*crew.story.spare_gear, *(each.gear for each in crew.active if each.gear)]


def on_sale(crew: Crew) -> list[str]:
    """A few pieces at each visit, and none that the team had already."""
    story, rules = crew.story, crew.rules.story
    had = set(owned(crew)) - set(story.sold)
    random = lot(crew.campaign.seed, "trader", story.week // rules.trader_weeks)
    brought = [k for k in shuffled(list(crew.rules.gear), random) if k not in had]
    return [key for key in brought[: rules.trader_stock] if key not in story.sold]


def weeks_to_new_stock(crew: Crew) -> int:
    return (every := crew.rules.story.trader_weeks) - crew.story.week % every


def check_buy(crew: Crew, gear: str) -> None:
    _standing(crew)
    if gear not in on_sale(crew):
        wait = counted(weeks_to_new_stock(crew), "week")
        text = f"The trader has no {gear} this time. There is new stock in {wait}."
        crew.forbid(text, suggest("buy", "To see what there is"))
    check_afford(crew, crew.rules.gear[gear].cost, f"The {gear}")


def buy(crew: Crew, gear: str, reaper: Reaper | None) -> None:
    """Unless he says who, it goes to the Reaper with most games who has none."""
    card = crew.rules.gear[gear]
    alter(crew, Change(supplies=-card.cost))
    crew.story.sold.append(gear)
    crew.story.spare_gear.append(gear)
    free = [each for each in crew.active if not each.gear]
    reaper = reaper or max(free, key=lambda each: each.games, default=None)
    told = f"The camp buys {an(gear)}{f' for {reaper.name}' if reaper else ''}."
    crew.say("bought", f"The {gear} is bought {_left(crew, card.cost)}.", gear=gear, told=told)
    if reaper:
        hand_over(crew, reaper, gear)


def check_hand_over(crew: Crew, gear: str) -> None:
    if gear not in owned(crew):
        raise Refusal(f"The team has no {gear}.", suggest("buy", "To see what the trader has"))


def hand_over(crew: Crew, reaper: Reaper, gear: str) -> None:
    """One piece each. Whoever had it gets this Reaper's old one, or else the stores do."""
    spare, old = crew.story.spare_gear, reaper.gear
    if gear in spare:
        spare.remove(gear)
        spare += filter(None, [old])
    else:
        next(each for each in crew.active if each.gear == gear).gear = old
    reaper.gear = gear
    text = f"{reaper.name} now has the {gear}. {crew.rules.gear[gear].text}"
    other = suggest("equip", "To give it to another", figure=None, weapon=gear)
    crew.say("equipped", text.strip(), other, figure=reaper.name)


def hand_in(crew: Crew, reaper: Reaper) -> None:
    if reaper.gear and crew.campaign.story:
        crew.story.spare_gear.append(reaper.gear)
        reaper.gear = None
