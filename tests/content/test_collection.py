import copy

import pytest
import yaml

import campaign
from campaign.content.library import DECK_FILES, Library
from campaign.content.missions.scenarios import load_scenario
from tests.player import ROOT


def owned(player, text):
    player.write("collection.yaml", text)
    return player("collection")["collection"]


@pytest.mark.parametrize(
    ("text", "inches"),
    [
        ("24 x 30", [24, 30]),
        ("[24, 30]", [24, 30]),
        ("2ft", [24, 24]),
        ("3 by 4 feet", [36, 48]),
        ("4' x 30\"", [48, 30]),
        ("60x90cm", [23.5, 35.5]),
        ("1,2 x 0,9 m", [47, 35.5]),
    ],
)
def test_a_table_in_any_units(newcomer, text, inches):
    assert owned(newcomer, f"table: {text}")["table"] == inches


def test_plurals_and_kinds_of_human(newcomer):
    text = "miniatures: {Zombies: 9, raiders: 2, sentry: 1, hostile: 1, Runners: 0}"
    assert owned(newcomer, text)["miniatures"] == {"zombie": 9, "hostile": 4, "runner": 0}


BROKEN = """table: [2, 2]
miniatures:
  zombie: 4
  runer: 2
  zombies: 5
  brute: many
terrain:
  - {name: Hut, kind: bilding, size: [4, 4]}
  - {name: hut, kind: wall, size: [0, 4]}
  - {name: Oak, kind: wood}
"""


@pytest.mark.parametrize("command", ["collection", "generate", "scenario check"])
def test_every_fault_has_its_place(newcomer, command):
    path = newcomer.write("collection.yaml", BROKEN)
    lines = newcomer.type(command)["error"].splitlines()
    found = [line.removeprefix(f"{path}:").split(": ")[0] for line in lines]
    assert found == ["1:8", "4:3", "5:3", "6:10", "8:23", "9:12", "9:35", "10:5"]
    assert "Did you mean runner?" in lines[1]


@pytest.mark.parametrize("command", ["collection", "scenario check"])
def test_a_piece_bigger_than_the_table_is_pointed_out(newcomer, command):
    pieces = "[{name: Canal, kind: water, size: [40, 3]}, {name: Lane, kind: road, size: [30, 3]}]"
    newcomer.write("collection.yaml", f"table: [24, 30]\nterrain: {pieces}")
    newcomer(command)
    assert [each["text"].split(",")[0] for each in newcomer.events("warning")] == ["Canal"]


@pytest.mark.parametrize("command", ["generate", "scenario check"])
def test_all_broken_decks_are_reported_together(newcomer, command):
    for name in DECK_FILES:
        newcomer.write(f"{name}.yaml", "# Mine\nodd: [1]\n")
    error = newcomer.type(command)["error"]
    assert [name for name in DECK_FILES if f"{name}.yaml:2:" not in error] == []


def spoiled(value, junk):
    """Copies with one value replaced, at every depth. Of a list, only the first item."""
    yield junk
    keys = list(value) if isinstance(value, dict) else [0] if isinstance(value, list) else []
    for key in keys if value else []:
        for each in spoiled(value[key], junk):
            changed = copy.copy(value)
            changed[key] = each
            yield changed


@pytest.mark.parametrize("junk", [{"odd": []}, "{odd", None])
@pytest.mark.parametrize("name", DECK_FILES)
def test_no_slip_in_a_deck_is_a_crash(newcomer, name, junk):
    from campaign.content.decks import read_decks

    ours = yaml.safe_load((ROOT / "data" / f"{name}.yaml").read_text(encoding="utf-8"))
    if name != "danger":
        ours = {
            f"mine {n}": card for n, card in enumerate(spoiled(next(iter(ours.values())), junk))
        }
    else:
        ours = {"pressures": dict(enumerate(spoiled(next(iter(ours["pressures"].values())), junk)))}
    cards = list(ours.items())
    for start in range(0, len(cards), 20):
        path = newcomer.write(f"{name}.yaml", dict(cards[start : start + 20]))
        read_decks(library := Library(newcomer.home))
        lines = library.problems.get(path, "").splitlines()
        assert all(line.startswith((f"{path}:", "...and")) for line in lines)
        assert lines or not isinstance(junk, dict)


def test_a_shelf_is_read_once_but_an_edit_is_seen(newcomer, tmp_path):
    library = Library(newcomer.home)
    assert load_scenario(library, "first-light") is load_scenario(library, "first-light")
    for path in ("scenarios/yard.yaml", str(tmp_path / "loose.yaml")):
        for turns in (5, 12):
            file = newcomer.write(path, {"name": "Yard", "turns": turns, "entry_points": ["Gate"]})
            assert newcomer(f'scenario show "{file}"')["scenario"]["turns"] == turns


def test_the_default_says_so(screen):
    assert campaign.run("collection")["default"] is True
    assert "default collection" in screen("collection")
