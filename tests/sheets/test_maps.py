"""The table as drawn in the terminal and on paper."""

import re
from itertools import combinations
from xml.etree import ElementTree

from campaign.cli.showing.table_map import key_rows, map_lines
from campaign.rules.model.scenario import EntryPoint, Place, Scenario, Team
from campaign.sheets.drawing import marks
from campaign.sheets.pages import _environment
from tests.player import FIXTURES

KINDS = ("building", "wood", "wall", "cover", "road", "water")
CROWD = Scenario(
    "Crowd",
    team=Team(at=(18, 1), split=(18, 1)),
    exit="Gate",
    entry_points=(EntryPoint("Gate", at=(18, 0)), EntryPoint("Drain", at=(18, 0))),
    places=tuple(Place(name, at=(18, 1), size=(1, 1)) for name in "PQR"),
)


def table_of(*places):
    return Scenario("Yard", team=Team(at=(3, 3)), places=places)


def table_svg(plan):
    return str(_environment().get_template("parts.html").module.table_map(plan, "3in"))


def one(kind):
    return table_of(Place("It", at=(18, 18), size=(8, 6), kind=kind))


def test_each_kind_has_its_own_fill_and_pattern():
    assert len({tuple(map_lines(one(kind))) for kind in KINDS}) == 6
    drawings = {table_svg(one(kind)).replace(kind, "") for kind in KINDS}
    assert len(drawings) == 6


def test_the_printed_map_stands_alone_with_a_legend_of_what_is_there():
    svg = table_svg(one("wood"))
    texts = {each.text for each in ElementTree.fromstring(svg).iter("text")}
    assert texts & set(KINDS) == {"wood"} and " id=" not in svg


def test_a_road_bridges_water_whichever_is_listed_first():
    road = Place("Bridge", at=(18, 18), size=(6, 12), kind="road")
    river = Place("River", at=(18, 18), size=(36, 4), kind="water")
    lines = map_lines(table_of(road, river))
    assert all(re.search(r"~[.A]{5,7}~", line) for line in lines if "~" in line)
    assert any("~B~" in line for line in lines)


def test_a_thin_wall_is_one_character_thick():
    wall = Place("Wall", at=(18, 18), size=(0.2, 12), kind="wall")
    counts = [line.count("=") for line in map_lines(table_of(wall))]
    assert max(counts) == 1 and sum(counts) >= 4


def test_no_label_hides_another():
    wanted = ["A", "B", "C", "EXIT", "TEAM", "TEAM"]
    for columns in (30, 58):
        lines = map_lines(CROWD, columns)
        assert sorted(re.findall(r"[A-Z]+|\(\d\)", " ".join(lines))) == ["(1)", "(2)", *wanted]
        assert max(map(len, lines)) <= columns
    assert sorted(mark.text for mark in marks(CROWD)) == ["1", "2", *wanted]
    for a, b in combinations(marks(CROWD), 2):
        assert max(abs(a.x - b.x), abs(a.y - b.y)) >= 1.6


def test_like_scenery_shares_a_row_of_the_key():
    cars = [Place(f"Car {n}", at=(n * 9, 20), kind="cover", piece="Car") for n in (1, 2)]
    boot = Place("Car 3", at=(27, 20), kind="cover", piece="Car", search="shop")
    assert key_rows(table_of(*cars, boot))[:2] == [
        ("A", "9,20", "Car (cover), and B at 18,20"),
        ("C", "27,20", "Car 3 (cover, 1 search: shop)"),
    ]


def test_the_screen_and_the_sheet_give_rules_locks_events_and_pieces(newcomer, screen, tmp_path):
    newcomer.write("rules.yaml", "hold_range: 4\nwall_cost: 3")
    path, out = FIXTURES / "everything.yaml", tmp_path / "sheet.html"
    newcomer(f'sheet scenario "{path}" --out "{out}"')
    sheet = out.read_text(encoding="utf-8").replace("&#34;", '"')
    for text in (screen("scenario", "show", path), sheet):
        for fact in ('wall costs 3"', 'within 4" of Copse', "locked", "Vault is opened", "Bunker"):
            assert fact in text


def test_a_sheet_gives_a_rows_other_texts_if_it_has_room(camp, tmp_path):
    out = tmp_path / "sheet.html"
    for others, printed in ((1, True), (2000, False)):
        camp.start(charts={"finds": [{"text": ["Bag", *["Crate"] * others]}]})
        camp(f'sheet scenario --out "{out}"', "abandon")
        assert ("Or: Crate" in out.read_text(encoding="utf-8")) == printed


def test_a_table_with_no_pieces_lists_none(screen):
    assert "Pieces" not in screen("scenario", "show", "first-light")


def test_a_place_names_its_piece_unless_it_is_called_after_it():
    caravan = Place("Caravan", at=(9, 9), kind="cover", piece="Car", locked=True)
    assert key_rows(table_of(caravan))[0][2] == "Caravan (your Car, locked)"


def test_the_exit_stays_nearer_the_edge_than_a_team_that_starts_there():
    gate = Place("Gate", at=(18, 0.5), size=(8, 1), blocks_sight=False)
    yard = Scenario("Yard", team=Team(at=(18, 2)), places=(gate,), exit="Gate")
    assert "EXIT" in map_lines(yard)[-1]
    down = {mark.text: mark.y for mark in marks(yard)}
    assert down["EXIT"] > down["TEAM"]
