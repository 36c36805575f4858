"""A thumb on the page, in Chromium."""

import shutil
from contextlib import contextmanager

# What the browser leaves for the page, which is less than the glass.
PHONE, SMALL, SIDEWAYS, NARROW = (390, 664), (375, 553), (750, 340), (360, 640)
# A button ignores taps for 300 ms after it changes. Moving the page's clock on saves the wait.
_CLOCK = """
const real = performance.now.bind(performance);
window.skipped = 0;
performance.now = () => real() + window.skipped;
"""
# Just inside each edge, is it this that a finger would touch?
_HIDDEN = """(each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
    const found = points.map((at) => document.elementFromPoint(...at));
    // An order's words flow round the button that folds it.
    return found.some((hit) => !each.contains(hit) && !hit?.closest(".fold"));
}"""


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    # A name that is not localhost gets only what a phone gets over plain http.
    flags = ["--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
    with sync_playwright() as playwright:
        found = shutil.which("chromium") or shutil.which("chromium-browser")
        yield playwright.chromium.launch(executable_path=found, args=flags)


class Phone:
    def __init__(self, browser, served, size=PHONE, scheme="dark"):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            is_mobile=True,
            color_scheme=scheme,
        )
        self.context.add_init_script(_CLOCK)
        self.page, self.taps, self.faults = self.context.new_page(), 0, []
        # How many of the taps were on something that had to be scrolled to.
        self.scrolls = 0
        self.page.set_default_timeout(30_000)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("dialog", lambda dialog: self.faults.append(f"a dialog: {dialog.message}"))
        self.page.on("console", self._hear)
        self.page.goto(f"http://table.test:{served.port}/?key={served.key}")
        self.page.wait_for_selector("#main .screen > *")

    def _hear(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def press(self, target):
        try:
            target.wait_for()
        except Exception as error:
            error.add_note(self.page.inner_text("body"))
            raise
        self.scrolls += bool(target.evaluate(f"each => ({_HIDDEN})(each)"))
        self.page.evaluate("window.skipped += 1000")
        target.tap()
        self.page.wait_for_selector("body:not([data-busy])", state="attached")
        self.taps += 1

    def button(self, name):
        """A number is matched whole, and a word in part."""
        exact = isinstance(name, int)
        # The undo button repeats the words of other buttons.
        where = self.page.locator("#top" if name in ("Undo", "Redo") else "#todo, #main, #dock")
        return where.get_by_role("button", name=str(name) if exact else name, exact=exact).first

    def tap(self, *names):
        for name in names:
            self.press(self.button(name))

    def figure(self, name):
        self.press(self.page.locator("[data-figure]").filter(has_text=name).first)

    def go(self, *names):
        for name in names:
            self.press(self.page.get_by_role("link", name=name).first)

    def tab(self, name):
        self.press(self.page.locator("#tabs").get_by_role("link", name=name))

    def sees(self, text, within=30):
        found = self.page.locator("#top, #todo, #main, #dock, #cut-off").get_by_text(text)
        found.first.wait_for(timeout=1000 * within)
        return True

    def comes_to_have(self, count, selector):
        """Waits, since a screen's own data comes after the tap's reply."""
        from playwright.sync_api import expect

        expect(self.page.locator(selector)).to_have_count(count, timeout=30_000)
        return True

    def out_of_sight(self, selector):
        """The words of each of these that is off the screen or covered, even in part."""
        script = f"all => all.filter({_HIDDEN}).map((each) => each.textContent)"
        return self.page.eval_on_selector_all(selector, script)

    def catch_up(self, player):
        self.page.wait_for_selector(f"body[data-revision='{player.revision}']", state="attached")

    @property
    def question(self):
        asked = self.page.locator(".question h2")
        return asked.inner_text() if asked.count() else None

    def answer_the_rest(self):
        """Each question's usual answer, with the program rolling."""
        for _ in range(60):
            if not self.question:
                return
            usual = self.page.locator(".question button.main")
            other = self.page.locator(".question .choices button, .question .pad button")
            rolling = self.button("Roll for me")
            self.press(next(each for each in (rolling, usual, other) if each.count()).first)
        raise AssertionError(f"The questions never end: {self.page.inner_text('body')}")
