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


def _timed(served, taps, screens):
    """The server's time for each tap, with the screens that the page then fetches."""
    for command, args in taps:
        body, began = served.body(command, **args) | {"ask_first": True}, time.perf_counter()
        replies = [served.request("/api/tap", body)]
        replies += [served.request(f"/api/screen/{name}") for name in screens]
        yield 1000 * (time.perf_counter() - began)
        assert replies[0].text.startswith('{"ok":true')
        assert all(reply.status == 200 for reply in replies)


def _turn(served):
    names = [each["name"] for each in served.player.game["figures"]]
    shots = [("fire", {"figure": name, "reach": "short"}) for name in names]
    miss, nobody = (("answer", {"value": each}) for each in ({"successes": 0}, {"picks": []}))
    taps = [*(tap for shot in shots for tap in (shot, miss)), ("zombies", {}), nobody]
    return _timed(served, taps, ["briefing"])


def _on_the_team_screen(served):
    """Of the screens between games, only this one lists the fallen."""
    name = served.get("snapshot")["state"]["roster"][0]["name"]
    mend = "set", {"figure": name, "field": "xp", "value": "77"}
    return _timed(served, [mend, ("undo", {})], ["fallen"])


def _compared(when, servers, play):
    times = [[], []]
    for _ in range(20):
        for served, taken in zip(servers, times, strict=True):
            taken += play(served)
    young, old = map(median, times)
    figures = f"{young:.1f} ms after 5 games, {old:.1f} ms after 500, {old / young:.2f}x"
    return f"The server, {when}: {figures}"


def _young_and_old(players):
    with Served(players[0]) as young, Served(players[1]) as old:
        yield _compared("in a game", (young, old), _turn)
        for served in (young, old):
            assert served.tap("abandon")["ok"]
        yield _compared("between games", (young, old), _on_the_team_screen)
