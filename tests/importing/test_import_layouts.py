"""Tables as people lay them out."""

import pytest

from tests.importing.importer import chart, kept, rows, warnings

LOFT, YARD = "d4: 1-3 Dust | 4 Bats", "d6: 1-2 Mud | 3-5 Bins | 6 A fox"


@pytest.mark.parametrize(
    "content",
    [
        "Loft,\nd4,Find\n1-3,Dust\n4,Bats\n,\nYard,\nd6,Find\n1-2,Mud\n3-5,Bins\n6,A fox\n",
        "Loft\n1-3,Dust\n4,Bats\nYard\n1-2,Mud\n3-5,Bins\n6,A fox\n",
        "d4,Loft\n1-3,Dust\n4,Bats\nd6,Yard\n1-2,Mud\n3-5,Bins\n6,A fox\n",
        "House\n\nLoft\nRoll,Find\n1-3,Dust\n4,Bats\n\n\nYard\n\nRoll,Find\n1-2,Mud\n3-5,Bins\n6,A fox\n",
        ",Loft\n,d4,Find\n,1-3,Dust\n,4,Bats\n\nYard\nd6,Find\n1-2,Mud\n3-5,Bins\n6,A fox\n",
        "Loft,,,Yard,\nd4,Find,,d6,Find\n1-3,Dust,,1-2,Mud\n4,Bats,,3-5,Bins\n,,,6,A fox\n",
        "d4,Loft,d6,Yard\n1-3,Dust,1-2,Mud\n4,Bats,3-5,Bins\n,,6,A fox\n",
        "Loft,,Yard,\n1-3,Dust,1-2,Mud\n4,Bats,3-5,Bins\n,,6,A fox\n",
        "Loft,Roll,Yard,Roll\nDust,1-3,Mud,1-2\nBats,4,Bins,3-5\n,,A fox,6\n",
        "Loft,,,,\nd4,Find,,Yard,\n1-3,Dust,,d6,Find\n4,Bats,,1-2,Mud\n,,,3-5,Bins\n,,,6,A fox\n",
        "Loft\nFind,Weight\nDust,3\nBats,1\n\nYard\nFind,Weight\nMud,2\nBins,3\nA fox,1\n",
        "Loft\nd4,Find,d4,Find\n1-3,Dust,4,Bats\n\nYard\nd6,Find,d6,Find\n1-2,Mud,6,A fox\n3-5,Bins,,\n",
    ],
)
def test_several_tables_in_a_sheet_are_listed_and_each_can_be_picked(bring, content):
    error = bring(content)["error"]
    assert "Loft and Yard" in error and "--table" in error
    assert chart(bring(content, options="--table loft")) == LOFT
    assert chart(bring(content, options="--table Yard --force")) == YARD


@pytest.mark.parametrize(
    "content",
    [
        "Loft,,Yard,\n1,a,1-5,e\n2,b,6-20,f\n3,c\n4,d\n",
        "Loft\n1,a,3,c\n2,b,4,d\nYard\n2-6,e\n7-12,f\n",
        "Yard,,Loft,\n1-3,e,1,a\n4,f,2,b\n5,g,3,c\n6,h,4,d\n",
    ],
)
def test_a_neighbour_with_other_dice_is_not_a_second_half(bring, content):
    assert chart(bring(content, options="--table Loft")) == "d4: 1 a | 2 b | 3 c | 4 d"


def test_tables_with_no_titles_are_numbered(bring):
    content = "1-3,Dust\n4,Bats\n\n1-2,Mud\n3-5,Bins\n6,A fox\n"
    assert "Table and Table 2" in bring(content)["error"]
    assert chart(bring(content, options='--table "Table 2"')) == YARD


def test_a_heading_over_several_tables_narrows_the_choice(bring):
    pair = "|d4|Loft|d6|Yard|\n|-|-|-|-|\n|1-3|Dust|1-2|Mud|\n|4|Bats|3-6|Bins|\n"
    content = f"# House\n\n{pair}\n# Lane\n\n|d2|x|\n|-|-|\n|1|a|\n|2|b|\n"
    assert "tables: Loft and Yard." in bring(content, "t.md", "--table House")["error"]
    assert "no table headed 'Barn'" in bring(content, "t.md", "--table Barn")["error"]


@pytest.mark.parametrize(
    "content",
    [
        "1,a,4,d\n2,b,5,e\n3,c,6,f\n",
        "1,a,,4,d\n2,b,,5,e\n3,c,,6,f\n",
        "1,a,3,c,5,e\n2,b,4,d,6,f\n",
        "1,a,2,b\n3,c,4,d\n5,e,6,f\n",
        "1,a,5,e\n2,b,6,f\n3,c,,\n4,d,,\n",
        "d6,Find,,\n1,a,4,d\n2,b,5,e\n3,c,6,f\n",
        "Pockets\nNo.,Find,No.,Find\n1,a,4,d\n2,b,5,e\n3,c,6,f\n",
        "Find,d6,Find,d6\na,1,d,4\nb,2,e,5\nc,3,f,6\n",
        "d6,Find\n1,a\n2,b\n3,c\n\nd6,Find\n4,d\n5,e\n6,f\n",
        "1,a\n\n2,b\n\n3,c\n\n4,d\n\n5,e\n\n6,f\n",
    ],
)
def test_a_table_in_parts_is_one_table(bring, content):
    reply = bring(content)
    assert (chart(reply), warnings(reply)) == ("d6: 1 a | 2 b | 3 c | 4 d | 5 e | 6 f", "")


@pytest.mark.parametrize(
    "content",
    [
        "Town,Farm,Event\n1-4,1,Cars\n5,2-3,Dogs\n6,4-6,Crows\n",
        "Event,Town,Farm\nCars,1-4,1\nDogs,5,2-3\nCrows,6,4-6\n",
        "Town   Farm   Event\n1-4    1      Cars\n5      2-3    Dogs\n6      4-6    Crows\n",
        "Town,Event,Farm\n1-4,Cars,1\n5,Dogs,2-3\n6,Crows,4-6\n",
        "Town (d8),Farm (d6),Event\n1-4,1,Cars\n5,2-3,Dogs\n6-8,4-6,Crows\n",
        "Town,Farm,Sea,Event\n1-4,1,-,Cars\n5,2-3,-,Dogs\n6,4-6,1-6,Crows\n",
    ],
)
def test_a_roll_column_for_each_setting_is_chosen_by_its_heading(bring, content):
    error = bring(content)["error"]
    assert "roll columns: Town" in error and "--column" in error
    assert chart(bring(content, options="--column farm")) == "d6: 1 Cars | 2-3 Dogs | 4-6 Crows"


@pytest.mark.parametrize("none", ["-", "--", "—", "n/a", ""])
@pytest.mark.parametrize("at", [0, 1, 2])
def test_a_row_that_is_not_in_a_setting_is_left_out_with_a_warning(bring, none, at):
    lines = ["1-3,1-2,Dust", "4,3-4,Bats"]
    lines.insert(at, f"{none},5-6,Owls")
    reply = bring("\n".join(["Noon,Dusk,Event", *lines]), options="--column Noon")
    assert chart(reply) == LOFT and "'Owls' has no roll for Noon" in warnings(reply)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (
            "d4,What,Dogs,Noise\n1-3,Strays,2,0\n4,Pack,d6,+1",
            "d4: 1-3 Strays; Dogs 2; Noise 0 | 4 Pack; Dogs d6; Noise +1",
        ),
        (
            "d2,What,Dogs,Note\n1,Stray,1,Thin\n2,Pair,2,-",
            "d2: 1 Stray; Dogs 1; Thin | 2 Pair; Dogs 2",
        ),
        ("Dogs,What,Roll\n1,Stray,1-3\n2,Pair,4", "d4: 1-3 Dogs 1; Stray | 4 Dogs 2; Pair"),
        ("d2,1-3,4-6\n1,Ann,Bo\n2,Cy,Di", "d2: 1 1-3: Ann; 4-6: Bo | 2 1-3: Cy; 4-6: Di"),
        (
            'd4,x\n1-3,Dust\n4,"Again: 1-2 rats, 3-6 bats"',
            "d4: 1-3 Dust | 4 Again: 1-2 rats, 3-6 bats",
        ),
        ("d6,x\n<1,a\n1-6,b\n7+,c", "d6: 0 a | 1-6 b | 7 c"),
        ("2d6,x\n≤2,a\n3-12,b\n13 or more,c", "2d6: 2 a | 3-12 b | 13 c"),
        ("d6+Noise,x\n1-4,a\n5-7,b\n8-9,c", "d6: 1-4 a | 5-7 b | 8 c"),
        ("d6-2,x\n-1,a\n0,b\n1-4,c", "d6-2: -1 a | 0 b | 1-4 c"),
        ("d6-3,x\n−2 to −1,a\n0-3,b", "d6-3: -2--1 a | 0-3 b"),
        ("d%,x\n00-49,a\n50-99,b", "d100: 1-49 a | 50-99 b | 100 a"),
        ("d10,x\n1-8,a\n9-0,b", "d10: 1-8 a | 9-10 b"),
        ("001-900,a\n901-000,b", "d1000: 1-900 a | 901-1000 b"),
        ("2d6,x\n11-36,a\n41-66,b", "d66: 11-36 a | 41-66 b"),
        ("11-48,a\n51-88,b", "d64: 1-32 a | 33-64 b"),
        ("What,Share\nDust,75%\nBats,25%", "d100: 1-75 Dust | 76-100 Bats"),
        ("What,Weight\nDust,3\nOwls,0\nBats,1", LOFT),
        ("Min,Max,What\n1,3,Dust\n4,,Bats", LOFT),
        ("d4,1-3,4\nFind,Dust,Bats", LOFT),
        ("Loft\n1-3,4\nDust,Bats", LOFT),
        ("What,Weight\nDust,3\nBats,1\nTotal,4", LOFT),
        ("0 or less,a\n1-6,b\n7+,c", "d6: 0 a | 1-6 b | 7 c"),
        ("1-3,Few,1,slow\n4,Many,2,fast", "d4: 1-3 Few; 1; slow | 4 Many; 2; fast"),
        ("d2,Gun,Range\n1,Bow,24\n2,Axe,1", "d2: 1 Bow; Range 24 | 2 Axe; Range 1"),
        ("#,What,Dogs\n1-3,Strays,d6\n4,Pair,2", "d4: 1-3 Strays; Dogs d6 | 4 Pair; Dogs 2"),
        ("What,Chance\nDust,87.5%\nBats,12.5%\nTotal,100%", "d8: 1-7 Dust | 8 Bats"),
        ("What,Chance\nOwls,50\nDust,37.5%\nBats,12.5%", "d8: 1-4 Owls | 5-7 Dust | 8 Bats"),
        ("W4,Fund\n1-3,Dust\n4*,Bats", LOFT),
    ],
)
def test_a_table_reads_as_its_writer_meant(bring, content, expected):
    assert chart(bring(content)) == expected


@pytest.mark.parametrize("form", ["{}-{},x{}", "{}.{},x{}", "{}-{} X{}", "{}{}. X{}"])
def test_a_d66_may_show_its_two_dice(bring, form):
    faces = [(tens, units) for tens in range(1, 7) for units in range(1, 7)]
    reply = bring("\n".join(form.format(*pair, count) for count, pair in enumerate(faces)), "t.csv")
    assert reply["dice"] == "d66"
    assert [low for low, _, _ in rows(reply)] == [10 * tens + units for tens, units in faces]


def test_tens_and_units_in_a_column_each_are_a_d66(bring):
    found = rows(bring("d6,d6,x\n1-5,1-3,a\n,4-6,b\n6,1,c\n,2-6,d"))
    assert found[:3] == [(11, 13, "a"), (14, 16, "b"), (21, 23, "a")]
    assert found[-2:] == [(61, 61, "c"), (62, 66, "d")]


def test_rows_for_modified_totals_are_written_so_that_they_roll(bring, newcomer):
    bring("d6,Mood\n0 or less,Flee\n1-6,Stay\n7 or more,Rush\n")
    assert newcomer("roll mine --dice 6 --modifier 2")["text"] == "Rush"
    assert newcomer("roll mine --dice 1 --modifier -2")["text"] == "Flee"
    assert newcomer("roll mine --dice 6")["text"] == "Stay"


@pytest.mark.parametrize(
    ("content", "says", "option", "expected"),
    [
        ("No.,What,Weight\n1,Dust,3\n2,Bats,1", "--column", "--column weight", LOFT),
        ("3-5,a\n6-8,b", "--dice d6+2", "--dice d6+2", "d6+2: 3-5 a | 6-8 b"),
        # Dice that are only mentioned do not give way to the rows unasked.
        ("Every 1d4 hours.\nRoll,x\n1-5,a\n6,b", "--dice d6", "--dice d6", "d6: 1-5 a | 6 b"),
        ("d8,x\n1-3,Dust\n4,Bats", "--dice", "--dice d4", LOFT),
        (
            "Kind,Does\nFog,Dims\nRain,Wets",
            "--dice d2",
            "--dice d2",
            "d2: 1 Fog; Dims | 2 Rain; Wets",
        ),
        ("Men,Women\nAl,Bea\nCy,Di", "no roll table", "--column women", "d2: 1 Bea | 2 Di"),
    ],
)
def test_the_option_that_a_refusal_names_settles_it(bring, content, says, option, expected):
    assert says in bring(content)["error"]
    assert chart(bring(content, options=option)) == expected


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("d6,x\n1-3,a\n\n3-6,b", "two rows for a 3"),
        ("1,a,3,c\n2-3,b,4,d", "two rows for a 3"),
        pytest.param("1,a," * 300 + "\n2,b", "limit of 500 columns", id="wide"),
        ("1-4,a\n6-5,b", "lower number first"),
        ("2d20kh,x\n1-9,a\n10-20,b", "2d20kh"),
        ("Cost,What\n5,Rope\n20,Axe", "If they are weights"),
        ("d4,d4,x\n1-2,1-2,a\n,3-4,b\n3-4,1-2,c\n,3-4,d", "two rolls"),
    ],
)
def test_a_fault_that_no_option_mends_names_none(bring, content, says):
    error = bring(content)["error"]
    assert says in error and " --" not in error


def test_a_line_that_is_in_no_row_heads_those_below_or_is_kept_as_a_note(bring):
    reply = bring("Loft\nBy torchlight.\nd4,x\n1-3,Dust\nRare\n4,Bats\n\nBring a mask.\n")
    assert chart(reply) == "d4: 1-3 Dust | 4 Rare: Bats"
    assert "By torchlight. Bring a mask." in kept(reply)


def test_a_note_under_the_left_half_heads_no_row_of_the_right(bring):
    reply = bring("d4,Find,d4,Find\n1,Axe,3,Awl\n2,Saw,4,Gum\nBring a mask\n")
    assert chart(reply) == "d4: 1 Axe | 2 Saw | 3 Awl | 4 Gum"
    assert "Bring a mask" in kept(reply)
