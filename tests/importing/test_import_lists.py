"""Numbered, bulleted and plain lists."""

import pytest

from tests.importing.importer import chart, kept, rows, warnings


@pytest.mark.parametrize(
    "lines",
    [
        ["d6 rats pour from a drain", "A phone rings out", "The lights go off", "Glass breaks"],
        ["2d6 crows", "A cat", "Rain"],
        ["d4 Rats", "A cat", "Rain", "Wind"],
        ["You find d3 tins.", "A cat hisses.", "It rains."],
        ["A cat", "1 rat runs past", "Rain", "2 crows land", "Wind"],
        ["1 rat runs past", "2 crows land", "A cat hisses", "It rains"],
        ["3 rats", "2 crows", "5 dogs", "2 cats"],
        ["Calm", "2 Rats", "3 Rats", "4 Rats"],
        ["2 Rats", "A cat", "6 Crows"],
        ["1-3 rats come out", "A cat hisses", "2-8 crows land"],
        ["Rope, frayed", "Tins", "Nails, bent, rusty"],
    ],
)
def test_an_unnumbered_list_keeps_every_line_whole(bring, lines):
    content, dice = "\n".join(lines), f"--dice d{len(lines)}"
    expected = [(number, number, text) for number, text in enumerate(lines, 1)]
    unasked = bring(content, "t.txt")
    assert rows(unasked) == expected if unasked["ok"] else dice in unasked["error"]
    assert rows(bring(content, "t.txt", f"{dice} --force")) == expected


@pytest.mark.parametrize(
    "title", ["Finds (d3)", "d3 Finds", "Finds:", "Finds\n", "Roll 1d3", "d3 odd things to find"]
)
def test_a_title_is_not_a_result(bring, title):
    assert chart(bring(f"{title}\nRope\nTins\nNails\n", "t.txt")) == "d3: 1 Rope | 2 Tins | 3 Nails"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("1. A pole with a\n2-metre reach\n2. Tins", "d2: 1 A pole with a 2-metre reach | 2 Tins"),
        ("1 A box of\n2 dozen eggs.\n2 Tins.", "d2: 1 A box of 2 dozen eggs. | 2 Tins."),
        ("d2\n1 Tins.\n2 A map with\n3 crosses.", "d2: 1 Tins. | 2 A map with 3 crosses."),
        ("1) Tins\n2) A map with\n3 crosses", "d2: 1 Tins | 2 A map with 3 crosses"),
        ("1 A sign for\n40 Mill Lane\n2 Tins", "d2: 1 A sign for 40 Mill Lane | 2 Tins"),
        ("1. A coin from\n1984.\n2. Tins", "d2: 1 A coin from 1984. | 2 Tins"),
        ("1. Again:\n   1. Rats\n   2. Bats\n2. Tins", "d2: 1 Again: 1. Rats 2. Bats | 2 Tins"),
        ("1. Rope\n   - frayed\n2. Tins", "d2: 1 Rope frayed | 2 Tins"),
        ("1. Rope\n1. Tins\n1. Nails", "d3: 1 Rope | 2 Tins | 3 Nails"),
        ("1.\nRope\n2.\nTins", "d2: 1 Rope | 2 Tins"),
        ("1. 3 rats\n2. 10 crows", "d2: 1 3 rats | 2 10 crows"),
        ("1 - Rope\n2 - 4 rats", "d2: 1 Rope | 2 4 rats"),
        ("1 - 3 Rope\n4 - 6 Tins", "d6: 1-3 Rope | 4-6 Tins"),
        ("1 - Rope\n2 - 1 rat\n3 - Tins", "d3: 1 Rope | 2 1 rat | 3 Tins"),
        ("3 Nails\n1 Rope\n2 Tins", "d3: 1 Rope | 2 Tins | 3 Nails"),
        ("d4-2 Mood\n-1 Flee\n0 Wait\n1-2 Stay", "d4-2: -1 Flee | 0 Wait | 1-2 Stay"),
        ("Mood (d6-3)\n−2 to 0: Flee\n+1 to +3: Stay", "d6-3: -2-0 Flee | 1-3 Stay"),
        ("d6\n<1 Flee\n1-6 Stay\n7+ Rush", "d6: 0 Flee | 1-6 Stay | 7 Rush"),
        ("1 Rope 3 Oil\n2 Tins 4 Gum", "d4: 1 Rope | 2 Tins | 3 Oil | 4 Gum"),
        ("|||\n|-|-|\n|1. Rope|3. Oil|\n|2. Tins|4. Gum|", "d4: 1 Rope | 2 Tins | 3 Oil | 4 Gum"),
        ("1 - 3 rats\n2 - 4 dogs", "d2: 1 3 rats | 2 4 dogs"),
        ("1 - 3 Rope\n4 - Tins\n5 - 6 Oil", "d6: 1-3 Rope | 4 Tins | 5-6 Oil"),
        ("1. Axe\nBlunt\n2. Saw\nSharp", "d2: 1 Axe Blunt | 2 Saw Sharp"),
        ("33.3% Sun\n33.3% Fog\n33.3% Hail", "d3: 1 Sun | 2 Fog | 3 Hail"),
        ("Mine:\n\n```\n|Roll|x|\n|-|-|\n|1|Axe|\n|2|Saw|\n|3|Awl|", "d3: 1 Axe | 2 Saw | 3 Awl"),
        ("2 Things\n1 Rope\n2 Tins", "d2: 1 Rope | 2 Tins"),
        ("1, 3: Rope\n2, 4: Tins", "d4: 1 Rope | 2 Tins | 3 Rope | 4 Tins"),
        ("1-2 - 10 nails\n3-4 - 2 tins", "d4: 1-2 10 nails | 3-4 2 tins"),
        ("-1 Rope\n-2 Tins", "d2: 1 Rope | 2 Tins"),
        ("- **1-3:** Rope\n- **4:** *Tins*", "d4: 1-3 Rope | 4 Tins"),
        ("- 1 rat\n- A cat\n- 2 crows", "d3: 1 1 rat | 2 A cat | 3 2 crows"),
        ("* A long\n  rope\n* Tins\n  * dented", "d2: 1 A long rope | 2 Tins dented"),
        ("Finds (d4)\n• Rope\n• Tins", "d4: 1-2 Rope | 3-4 Tins"),
    ],
)
def test_a_list_reads_as_its_writer_meant(bring, content, expected):
    assert chart(bring(content, "t.md")) == expected


@pytest.mark.parametrize(
    "content",
    [
        "# Loft\n1. Dust\n2. Bats\n# Yard\n1. Mud\n2. Bins\n",
        "Loft\n====\n\n- Dust\n- Bats\n\nYard\n----\n\n- Mud\n- Bins\n",
        "Loft\n1. Dust\n2. Bats\n\nYard\n1. Mud\n2. Bins\n",
        "Loft:\n1 Dust\n2 Bats\nYard:\n1 Mud\n2 Bins\n",
        "Loft\n- Dust\n- Bats\nYard\n- Mud\n- Bins\n",
        "**Loft**\n\n1. Dust\n2. Bats\n\n**Yard**\n\n**Roll once.**\n\n1. Mud\n2. Bins\n",
        "Loft\n- Dust\n- Bats\nYard:\n\n- Mud\n- Bins\n",
        "Loft:\nDust\nBats\n\nYard:\nMud\nBins\n",
    ],
)
def test_each_of_several_lists_is_picked_by_its_heading(bring, content):
    assert "Loft and Yard" in bring(content, "t.txt")["error"]
    assert chart(bring(content, "t.txt", "--table loft")) == "d2: 1 Dust | 2 Bats"
    assert chart(bring(content, "t.txt", "--table yard --force")) == "d2: 1 Mud | 2 Bins"


@pytest.mark.parametrize("marks", [("1.", "2."), ("-", "-")])
def test_prose_round_a_list_is_kept_or_reported(bring, marks):
    content = "# Loft\n\nMind the step.\nBring a torch.\n\n{} Dust\n{} Bats\n\nFrom my notes.\n"
    reply = bring(content.format(*marks), "t.md")
    assert chart(reply) == "d2: 1 Dust | 2 Bats"
    told = warnings(reply) + kept(reply)
    assert all(text in told for text in ("Mind the step", "Bring a", "From my notes"))


@pytest.mark.parametrize("content", ["1. a\n2. b\n4. c\n", "1 Rope\n2 Tins\n2 Nails\n3 Oil\n"])
def test_a_misnumbered_list_is_refused(bring, content):
    assert "overlap or leave a gap" in bring(content, "t.txt")["error"]


@pytest.mark.parametrize("marks", [("1.", "2."), ("-", "-")])
def test_a_title_that_starts_with_its_dice_begins_a_further_list(bring, marks):
    content = "Loft\n{0} Dust\n{1} Bats\nd2 Yard\n{0} Mud\n{1} Bins\n".format(*marks)
    assert chart(bring(content, "t.txt", "--table loft")) == "d2: 1 Dust | 2 Bats"


def test_bullets_after_a_numbered_list_are_a_list_of_their_own(bring):
    content = "Loft\n1. Dust\n2. Bats\n\nYard\n- Mud\n- Bins\n"
    assert "Yard" in warnings(bring(content, "t.txt"))
    assert chart(bring(content, "t.txt", "--table yard --force")) == "d2: 1 Mud | 2 Bins"
