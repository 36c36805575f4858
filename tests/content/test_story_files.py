"""A player's own story.yaml, gear.yaml and events.yaml."""

import pytest

from campaign.content.library import Library
from campaign.rules.wording.events import Refusal


def read(home, name, text):
    (home / f"{name}.yaml").write_text(text, encoding="utf-8")
    return getattr(Library(home), name)


def test_his_own_trades_do_not_break_our_events(tmp_path):
    read(tmp_path, "story", "trades: [pilot]\nfounders: [boss]")
    ours = Library(tmp_path).events
    cook = next(key for key, e in ours.items() if any(r.trade == "cook" for r in e.cast.values()))
    his = "flight: {text: Up., choices: [Go, Stay], cast: {one: {is: person, trade: pilot}}}"
    events = read(tmp_path, "events", f"{cook}: {{weight: 0}}\n{his}")
    assert events[cook].weight == 0 and events["flight"].cast["one"].trade == "pilot"


def event(cast, choice):
    return (
        f"a:\n  text: So.\n  cast: {{{cast}}}\n  choices:\n    - No\n    - {{label: Yes, {choice}}}"
    )


@pytest.mark.parametrize(
    ("name", "text", "line", "says"),
    [
        ("story", "foes:\n  - name: It\n    why: At {plce}.", 3, "Did you mean place?"),
        ("story", "deeds:\n  ran:\n    weight: 1\n    did: ['left {who}']", 4, "no blank 'who'"),
        ("story", "places: 8\nspare_beast: ['{it} is {trade}.']", 2, "no blank 'trade'"),
        ("gear", "sling: {cost: 1}\nMedic: {cost: 1}", 2, "is a skill"),
        ("gear", "rifle: {cost: 1}", 1, "is a weapon"),
        ("events", f"{'k' * 100}: {{text: So., choices: [Go, Stay]}}", 1, "60"),
        ("events", event("a: reaper, b: person", "whom: a, bond: b"), 6, "b is a person"),
        ("events", event("a: reaper", "whom: a, bond: a"), 6, "two"),
        ("events", event("a: departed", "whom: a, fate: returns"), 6, "state: gone"),
        ("events", event("a: foe", "whom: a, mark: vain"), 6, "a is a foe"),
    ],
)
def test_a_mistake_gets_its_line(tmp_path, name, text, line, says):
    with pytest.raises(Refusal) as refused:
        read(tmp_path, name, text)
    assert f"{name}.yaml:{line}:" in str(refused.value) and says in str(refused.value)


def test_a_role_keeps_its_capitals(tmp_path):
    text = event("Owner: person", "whom: owner, fate: leaves").replace("So.", "'{Owner} asks.'")
    found = read(tmp_path, "events", text)["a"]
    assert found.choices[1].whom in found.cast and f"{{{next(iter(found.cast))}}}" in found.text
