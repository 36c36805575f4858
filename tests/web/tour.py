"""One walk through every screen and every kind of question, which stops at each."""

from typing import NamedTuple


class Names(NamedTuple):
    campaign: str
    scenario: str
    ana: str
    bo: str


class Tour:
    """Each leg yields the name of what is on show. The terminal does what is slow by touch."""

    def __init__(self, player, served, phone, names):
        self.player, self.served, self.phone, self.names = player, served, phone, names
        self.page = phone.page

    def __iter__(self):
        for leg in (self.arrive, self.fight, self.look_round, self.night, self.home, self.paper):
            for stop in leg():
                self.page.wait_for_selector(".loading", state="detached", timeout=30_000)
                yield stop

    def typed(self, *lines):
        self.player.reopen()
        self.player(*lines)
        self.page.evaluate("dispatchEvent(new Event('focus'))")
        self.page.wait_for_selector(f"body[data-revision='{self.player.revision}']")

    def at(self, screen):
        self.page.wait_for_selector(f".screen.{screen} > *")
        return screen

    def asked(self, keys):
        assert self.page.locator(f".question {keys}").count(), self.page.inner_text("body")

    def arrive(self):
        phone, names = self.phone, self.names
        yield self.at("welcome")
        self.player(f'new "{names.campaign}" --seed 1')
        self.typed(f'set ana name "{names.ana}"', f'set bo name "{names.bo}"')
        assert phone.sees("Your first mission")
        yield "first mission"
        phone.go("All missions")
        yield self.at("missions")
        phone.go("First Light")
        yield self.at("mission")
        phone.tap("Set out")
        phone.answer_the_rest()
        yield self.at("map")
        phone.go("To the table")
        yield self.at("table")

    def fight(self):
        phone, names = self.phone, self.names
        phone.figure(names.ana)
        phone.tap("More", "Odds")
        assert phone.sees("%")
        yield "deeds"
        phone.tap("More")
        yield "more deeds"
        phone.tap("Odds", "Check cool")
        self.asked(".count")
        yield "number"
        phone.tap(1, 3)
        phone.answer_the_rest()
        phone.figure(names.bo)
        phone.tap("short range")
        self.asked(".count")
        yield "count"
        phone.tap("Each die", 6)
        self.asked(".thrown")
        yield "each die"
        phone.tap(5, 1)
        self.asked(".die")
        yield "best die"
        phone.tap(6, "End turn", f"More: {names.bo}")
        self.asked(".stepper.some")
        yield "contacts"
        phone.tap(f"Fewer: {names.bo}", "Nobody")
        phone.answer_the_rest()
        for _ in range(6):
            if self.page.locator(".entry.marked").count():
                break
            phone.tap("End turn")
            phone.answer_the_rest()
        assert self.page.locator(".entry.marked").count()
        yield "arrival"
        phone.tap("Other", "More: shots")
        yield "other ways"
        self.served.stop()
        assert phone.sees("Cut off")
        yield "cut off"
        self.served.start()
        self.page.wait_for_selector("#cut-off", state="hidden")

    def look_round(self):
        phone = self.phone
        phone.figure(self.names.ana)
        phone.press(self.page.get_by_role("button", name="More", exact=True))
        phone.go("Mend")
        self.at("figure")
        yield "figure in play"
        self.page.get_by_label("Name", exact=True).fill(self.names.bo)
        phone.tap("Rename")
        self.page.wait_for_selector(".trouble")
        yield "refusal"
        phone.tap("OK")
        phone.tab("Charts")
        phone.tap("Town")
        phone.answer_the_rest()
        yield self.at("charts")
        phone.tab("Log")
        yield self.at("log")
        phone.tab("More")
        yield self.at("more")
        for label, screen in ("Put the table", "mend"), ("Options",) * 2, ("Campaigns",) * 2:
            phone.go(label)
            yield self.at(screen.lower())
            phone.tab("More")
        phone.tap("End the game")
        self.asked(".choices")
        yield "choice"
        phone.answer_the_rest()
        assert phone.sees("This week's jobs")
        yield "debrief"

    def night(self):
        phone = self.phone
        self.typed("options initiative cards")
        self.player.start(
            name=self.names.scenario, light="night", humans=[{"who": "raider", "count": 2}]
        )
        self.typed("place 1 runner")
        phone.go("To the table")
        yield "cards"
        left = {"reaper": "night", "hostile": "hostile"}
        for _ in range(12):
            self.player.reopen()
            up = self.player.game["on_card"]
            if stop := up and left.pop(self.player.figure(up)["side"], None):
                yield stop
            if not left:
                break
            phone.answer_the_rest()
            phone.tap("Next card")
        assert not left
        phone.answer_the_rest()
        self.typed("abandon", "options initiative free")

    def home(self):
        phone = self.phone
        phone.tab("Jobs")
        self.press_job()
        yield "job"
        phone.tap("Set out")
        phone.answer_the_rest()
        self.typed("abandon", "set supplies 30", f'set "{self.names.ana}" xp 40')
        yield self.at("jobs")
        for tab in ("Camp", "Rumours", "Team"):
            phone.tab(tab)
            yield self.at(tab.lower())
        phone.tab("Camp")
        for label in ("people", "district"):
            phone.go(f"The {label}")
            yield self.at(label)
            phone.tab("Camp")
        phone.tab("Team")
        phone.tap("Recruit")
        yield "recruit"
        phone.answer_the_rest()
        phone.go(self.names.ana)
        yield self.at("figure")
        phone.tab("Jobs")
        phone.tap("Rest")
        self.asked(".choices")
        yield "rest"
        phone.tap("No")

    def press_job(self):
        self.phone.press(self.page.locator(".job").first)
        self.at("mission")

    def paper(self):
        phone, ana = self.phone, self.names.ana
        self.press_job()
        phone.tap("Played on paper")
        phone.tap(f"More: {ana}")
        yield "kills"
        phone.answer_the_rest()
        assert phone.sees("Week 2") and self.at("jobs")
        yield "week's end"
        phone.tab("More")
        phone.go("Roll a chart")
        phone.tap("Town")
        self.page.wait_for_selector(".question")
        yield "his own dice"
