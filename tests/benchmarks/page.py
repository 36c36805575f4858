"""The touch page: from a tap to the frame that shows its result, and the first load."""

from statistics import median, quantiles

from tests.player import Player
from tests.web.busy_turn import busy_turn
from tests.web.phone import Phone, chromium
from tests.web.serving import Served

# Only taps that change the save are timed. The others never leave the page.
_STOPWATCH = """
window.times = [];
let tapped, revision = document.body.dataset.revision;
addEventListener("click", () => (tapped = Date.now()), true);
new MutationObserver(() => {
    if (revision === document.body.dataset.revision) return;
    const began = tapped;
    revision = document.body.dataset.revision;
    requestAnimationFrame(() => setTimeout(() => times.push(Date.now() - began)));
}).observe(document.body, { attributeFilter: ["data-revision"] });
"""
_LOADED = """performance.getEntries()
    .filter((each) => !each.name.includes("pulse"))
    .reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"""


def taps(folder):
    player = Player(folder)
    player("new Fall --seed 1")
    player.start(deployment=[{"count": 60}])
    with Served(player) as served, chromium() as browser:
        phone = Phone(browser, served)
        phone.page.wait_for_timeout(500)
        yield f"First load: {phone.page.evaluate(_LOADED) / 1000:.0f} KB"
        phone.page.evaluate(_STOPWATCH)
        for _ in range(10):
            busy_turn(phone)
        times = phone.page.evaluate("times")
    worst = quantiles(times, n=20)[-1]
    yield f"{len(times)} taps: median {median(times):.0f} ms, 95% within {worst:.0f} ms"
