"""Mistakes in linking missions, and passing one on."""

import re

import pytest

from campaign.content.library import Library
from tests.player import Player
from tests.rules.camp.test_links import play

PART = "name: Part {}\nentry_points: [Gate]\n{}\n"


def parts(player, *more):
    for name, text in zip(("One", "Two", "Three"), more, strict=False):
        path = player.write(f"scenarios/{name.lower()}.yaml", PART.format(name, text))
    return path


@pytest.mark.parametrize(
    ("one", "two", "told"),
    [
        ("", "when: {won: Prat One}", "two.yaml:3:13: .*Did you mean Part One"),
        ("ending: {mark: afloat}", "when: {mark: aflot}", "two.yaml:3:14: .*Did you mean afloat"),
        ("", "when: {wno: Part One}", "two.yaml:3:8: .*Did you mean won"),
        ("", "when: {won: Part Two}", "two.yaml:3:1: Part Two can never be opened"),
        ("when: {lost: Part Two}", "when: {won: Part One}", "one.yaml:3:1: Part One can never"),
        ("", "when: {mark: up}\nending: {mark: up}", "two.yaml:3:1: .*left only by Part Two"),
        ("", "when: {won: Part One, lost: Part One}", "no longer counts as lost"),
        ("", "when: {week: 13+}", "only ever 1 to 12"),
        ("", "ending: {text: Done., job: resuce}", "two.yaml:3:28: .*Did you mean rescue"),
        ("", "rumour: vaccine\nwhen: {won: Part One}", "two.yaml:4:.*opened by its last clue"),
        ("", "if_lost: {open: Gate}", "needs a table"),
        ("", "when:\nwon: Part One", "two.yaml:4:1: A condition goes inside when"),
        ("", "when: {won: [Part One, Toll Bridge]}", "the same mark"),
        ("", "events: [{turn: 1, text: Hi., when: {lost: Nowhere}}]", "no mission called"),
    ],
)
def test_a_mistake_gets_its_line_and_a_suggestion(newcomer, one, two, told):
    parts(newcomer, one, two)
    assert re.search(told, newcomer.refused("scenario check"))
    assert newcomer.refused("scenario check two")


def test_a_sound_chain_passes_with_a_mark_from_an_event_and_a_mission_of_ours(newcomer):
    choices = [{"label": "Yes", "mark": "sworn"}, {"label": "No", "threat": 1}]
    newcomer.write("events.yaml", {"oath": {"text": "Swear?", "choices": choices}})
    parts(newcomer, "when: {won: toll bridge}", "when: {lost: Part One, mark: Sworn}")
    assert newcomer("scenario check")["ok"]


def test_an_event_has_choices_or_effects(newcomer):
    newcomer.write("events.yaml", {"odd": {"text": "Hm."}})
    assert "or else effects" in newcomer.refused("scenario check")


def test_an_event_cannot_name_the_doer_of_what_nobody_did(newcomer):
    event = {"when": {"after": "rested"}, "text": "{doer} snores.", "effects": {"threat": 1}}
    newcomer.write("events.yaml", {"odd": event})
    assert "doer" in newcomer.refused("scenario check")


@pytest.mark.parametrize(
    ("copied", "name"), [("one", "Part One"), ("two", "Part Two"), ("three", "Gift")]
)
def test_only_a_linked_mission_keeps_its_name_in_a_friends_file(newcomer, tmp_path, copied, name):
    parts(newcomer, "", "when: {won: Part One}", "")
    newcomer(f'scenario new "{tmp_path / "gift.yaml"}" --from {copied}')
    assert f'name: "{name}"' in (tmp_path / "gift.yaml").read_text()


def test_a_path_that_has_been_begun_stays_open(camp):
    parts(camp, "", "when: {lost: Part One}", "when: {lost: Part One}")
    for mission, result in (("one", "lost"), ("two", "lost"), ("one", "won")):
        play(camp, mission, result)
    locked = {each["name"]: each["locked"] for each in camp("scenarios")["scenarios"]}
    assert (locked["Part Two"], locked["Part Three"]) == (False, True)


@pytest.fixture
def sent(tmp_path):
    (path := tmp_path / "sent.yaml").write_text(PART.format("Two", "when: {won: Part One}"))
    return path


def mine(player):
    return [each["name"] for each in player("scenarios")["scenarios"] if each["yours"]]


def test_a_scenario_is_imported_and_replaces_none_unasked(newcomer, sent):
    newcomer(f'import "{sent}"')
    assert "do not have yet" in newcomer.said and mine(newcomer) == ["Part Two"]
    assert newcomer(f'import "{sent}"') and "already have" in newcomer.said
    sent.write_text(PART.format("Two", "turns: 9"))
    assert "--force" in newcomer.refused(f'import "{sent}"')
    newcomer(f'import "{sent}" --name "../Part Ten"')
    assert newcomer("scenario show part-two")["scenario"]["turns"] is None
    newcomer(f'import "{sent}" --force')
    assert newcomer("scenario show part-two")["scenario"]["turns"] == 9
    assert len([*(newcomer.home / "scenarios").iterdir()]) == 2


def test_nor_one_of_the_same_name_in_another_file_nor_ours(newcomer, sent):
    parts(newcomer, "", "turns: 3")
    assert "two.yaml" in newcomer.refused(f'import "{sent}"')
    sent.write_text("name: Toll Bridge\nentry_points: [Gate]")
    assert "--name" in newcomer.refused(f'import "{sent}"')


def test_a_faulty_one_is_not_added(newcomer, sent):
    sent.write_text(PART.format("Two", "deployment: [{type: wyrm}]"))
    assert "sent.yaml:3" in newcomer.refused(f'import "{sent}"') and mine(newcomer) == []


def test_a_copy_carries_his_charts_and_nasties(camp, tmp_path):
    camp.write("types.yaml", {"wyrm": {"melee": 5, "fear": 0}, "zombie": {"move": 5, "fear": 1}})
    camp.write(
        "charts/well.yaml", [{"text": "Deeper.", "chart": "deep"}, {"text": "Up.", "chart": "town"}]
    )
    camp.write("charts/deep.yaml", [{"text": "It stirs.", "zombies": 1, "type": "wyrm"}])
    parts(camp, "places: [{name: Well, search: well}]\nending: {text: Dry., mark: dry}")
    camp(f'scenario new "{tmp_path}/part-one.yaml" --from one')
    assert not camp.events("warning")
    friend = Player(tmp_path / "friend")
    friend("new Spring", f'import "{tmp_path}/part-one.yaml"')
    his, theirs = (each('scenario show "Part One"')["scenario"] for each in (camp, friend))
    assert (theirs["charts"], theirs["ending"]) == (his["charts"], his["ending"])
    stats = {
        name: (each["move"], each["melee"], each["fear"]) for name, each in theirs["types"].items()
    }
    assert stats == {"zombie": (5, 3, 1), "wyrm": (5, 5, 0)}
    assert "town:" not in (tmp_path / "part-one.yaml").read_text()
    assert friend('start "Part One"')["ok"]


def test_he_is_told_what_a_copy_cannot_carry(camp, tmp_path):
    camp.write("weapons.yaml", {"bow": {"short": 6, "medium": 12, "long": 18}})
    parts(camp, "humans: [{who: raider, weapon: bow}]")
    camp(f'scenario new "{tmp_path}/copy.yaml" --from one')
    assert "bow" in camp.events("warning")[0]["text"]


def test_effects_take_the_place_of_the_choices_in_an_event_of_ours(newcomer):
    key = next(iter(Library(None).events))
    newcomer.write("events.yaml", {key: {"text": "Hm.", "effects": {"threat": 1}}})
    assert newcomer("scenario check")["ok"]


@pytest.mark.parametrize(
    "text",
    [
        '{"name": "Old", "entry_points": ["Gate"]}',
        '"Name": Old\nentry_points: [Gate]',
        "name: >\n  Old\n  Road\nentry_points: [Gate]",
        "name: Old\n  Road\nentry_points: [Gate]",
        "  name: Old\n  entry_points: [Gate]",
        "name: &n Old\nbriefing: *n\nentry_points: [Gate]",
        "briefing: &n Old\nname: *n\nentry_points: [Gate]",
        "{briefing: name, entry_points: [{name: Gäte}],\tname: “Old, Road”}",
        "entry_points:\n- name: Gate\nname: Old",
    ],
)
def test_a_mission_is_renamed_however_its_name_was_written(newcomer, sent, text):
    sent.write_text(text, encoding="utf-8")
    newcomer(f'import "{sent}" --name Fresh', f'scenario new Copy --from "{sent}"')
    assert sorted(mine(newcomer)) == ["Copy", "Fresh"] and newcomer("scenario check")


def test_force_replaces_no_other_mission_that_has_the_files_name(newcomer, sent):
    other = newcomer.write("scenarios/part-two.yaml", PART.format("Nine", ""))
    assert "holds Part Nine" in newcomer.refused(f'import "{sent}" --force')
    assert "Part Nine" in other.read_text()
