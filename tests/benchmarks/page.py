"""The touch page: from a tap to the frame that shows its result, and the server's part in that."""

import time
from statistics import median, quantiles

from tests.benchmarks.prompt import campaign_of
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
    player = Player(folder / "busy")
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
        yield f"A busy turn: {phone.taps / 10:.0f} taps, {phone.scrolls} of them scrolled to"
    worst = quantiles(times, n=20)[-1]
    yield f"{len(times)} taps: median {median(times):.0f} ms, 95% within {worst:.0f} ms"
    yield from _young_and_old([campaign_of(folder / str(games), games) for games in (5, 500)])


def _turn(served, names):
    """The server's time for each tap of a turn, with the briefing that the page then fetches."""
    shots = [("fire", {"figure": name, "reach": "short"}) for name in names]
    miss, nobody = (("answer", {"value": each}) for each in ({"successes": 0}, {"picks": []}))
    for command, args in [
        *(tap for shot in shots for tap in (shot, miss)),
        ("zombies", {}),
        nobody,
    ]:
        body, began = served.body(command, **args) | {"ask_first": True}, time.perf_counter()
        reply = served.request("/api/tap", body)
        served.request("/api/screen/briefing")
        yield 1000 * (time.perf_counter() - began)
        assert reply.text.startswith('{"ok":true')


def _young_and_old(players):
    times = [[], []]
    with Served(players[0]) as young, Served(players[1]) as old:
        for _ in range(20):
            for served, taken in zip((young, old), times, strict=True):
                taken += _turn(served, [each["name"] for each in served.player.game["figures"]])
    young, old = map(median, times)
    yield f"The server: {young:.1f} ms after 5 games, {old:.1f} ms after 500, {old / young:.2f}x"
