import subprocess
import sys
from datetime import date

import pytest

from campaign.content.files.text import read_text
from campaign.content.library import Library
from campaign.rules.wording.events import Refusal
from tests.importing.readings import ROLL20, ROWS, foundry, rows, texts
from tests.importing.samples import ods, ods_cell, xls, xlsx, zipped

SHEET = [["d4", "Sky"], ["1-3", "Rain"], [4, "Hail"]]
CSV = "d4,Sky\n1-3,Rain\n4,Hail\n"
PIPES = "| d4 | Sky |\n|---|---|\n| 1-3 | Rain |\n| 4 | Hail |\n"
TABLE = "<table><tr><th>d4</th><th>Sky</th></tr><tr><td>1-3</td><td>Rain</td></tr><tr><td>4</td><td>Hail</td></tr></table>"
OTHER = TABLE.replace("Rain", "Sun")
SAME = {
    "tabs.md": PIPES.replace(" |", "\t|").replace("---|", "---\t|"),
    "fenced example.md": PIPES + "\n~~~\n" + PIPES.replace("Rain", "Sun") + "~~~\n",
    "commented out.md": "<!--\n" + PIPES.replace("Rain", "Sun") + "-->\n" + PIPES,
    "callout.md": "> [!note] Sky\n" + "".join(f"> {line}\n" for line in PIPES.splitlines()),
    "indented.md": "1. Roll:\n\n" + "".join(f"     {line}\n" for line in PIPES.splitlines()),
    "short rule.md": PIPES.replace("|---|---|", "|---|"),
    "blank line.md": PIPES.replace("| 4", "\n| 4"),
    "ruled rows.md": PIPES.replace("| 4", "|---|---|\n| 4"),
    "prose hard by.md": f"---\ntags: a\n---\nRoll now.\n{PIPES}Then move.\n^sky\n",
    "bare.txt": "d4 | Sky\n- | -\n1-3 | <b>Rain</b>\n4 | ![Hail](h.png)\n",
    "html within.md": f"# Sky\n\n{TABLE}\n",
    "page.html": f"<html><script>w('{OTHER}')</script><ul><li>Home<li>Shop</ul><!--{OTHER}-->{TABLE}",
    "layout.html": f"<table><tr><td>Menu</td><td>{TABLE}</td></tr></table>",
    "unclosed.html": TABLE.replace("</td>", "")
    .replace("</tr>", "")
    .replace("</th>", "")
    .upper()
    .replace("RAIN", "Rain")
    .replace("HAIL", "Hail"),
    "footnote.html": TABLE.replace(">4<", '>4<sup class="reference">1</sup><').replace(
        "Rain", "<p>Ra<i>in</i></p>"
    ),
    "paragraphs.html": "<body><p>Sky (d4)</p><p>1-3. Rain<br>4. Hail</p></body>",
    "bullets.html": "<h2>Sky (d4)</h2><ul><li>1-3: Rain</li><li>4: Hail</li></ul>",
    "single file.mhtml": 'Content-Type: multipart/related; boundary="b"\n\n--b\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n'
    + TABLE.replace("Rain", "Ra=\nin")
    + "\n--b--\n",
    "google sheet.html": "<table>"
    + "".join(
        f'<tr><th class="row-headers-background">{at}<td>{roll}<td>{text}'
        for at, (roll, text) in enumerate(SHEET, 1)
    ),
    "rolls in the text.md": "| Sky |\n|-|\n| 1-3 Rain |\n| 4 Hail |\n",
    "rolls in the text.xlsx": xlsx({"A": [["Sky (d4)"], ["1-3. Rain"], ["4. Hail"]]}),
    "boxed.txt": "+---+---+\n| d4 | Sky |\n+===+===+\n| 1-3 | Rain |\n| 4 | Hail |\n+---+---+\n",
    "preformatted.html": "<pre>d4\n1-3 Rain\n4 Hail</pre>",
    "entries.json": foundry("d4", *ROWS).replace("results", "entries"),
    "a page called.xls": TABLE,
    "text called.xlsx": CSV,
    "text called.yaml": CSV,
    "text called.json": CSV,
    "a workbook called.csv": xlsx({"A": SHEET}),
    "book.xlsx": xlsx({"Empty": [], "A": [[], *([None, *row] for row in SHEET)]}),
    "book.xls": xls({"A": SHEET}),
    "book.ods": ods({"A": SHEET}),
    "chat.txt": ROLL20,
    "roll20.json": '{"name": "Sky", "items": [{"name": "Rain", "weight": "3", "avatar": ""}, {"name": "Hail"}]}',
    "adventure.json": f'{{"name": "All", "tables": [{foundry("1d4[sky]", *ROWS)}]}}',
    "edited.db": "\n".join(
        [
            foundry("1d2", (1, 2, "Old"), _id="a"),
            foundry("1d2", (1, 2, "Gone"), _id="b"),
            foundry("1d4", *ROWS, _id="a"),
            '{"$$deleted": true, "_id": "b"}',
        ]
    ),
    "ours.txt": "dice: d4\nrows:\n  1-3: Rain\n  4: Hail\n",
    "ours.json": '{"dice": "d4", "rows": {"1-3": "Rain", "4": "Hail"}}',
    "foreign.yaml": "name: Sky\nentries:\n- {min: 1, max: 3, result: Rain}\n- {min: 4, max: 4, result: Hail}\n",
    "bare.yml": "1-3: Rain\n4: Hail\n",
    **{f"{name}.csv": CSV.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32")},
}


@pytest.mark.parametrize("name", SAME)
def test_the_same_chart_from_each_kind_of_file(read, name):
    reading = read(name, SAME[name])
    assert (reading.chart.dice, rows(reading), reading.warnings) == ("d4", ROWS, [])


SEVERAL = {
    "t.md": f"## Roof\n{PIPES.replace('Rain', 'Sun')}\n## Yard\n\n- look up\n\n**Roll once.**\n\n{PIPES}",
    "bold.md": f"# All\n**Roof**\n{PIPES.replace('Rain', 'Sun')}**Yard:**\n{PIPES}",
    "label.md": f"# Roof\n{PIPES.replace('Rain', 'Sun')}\nYard\n====\n**Weather**\n\n{PIPES}",
    "list.md": f"# Roof\n{PIPES.replace('Rain', 'Sun')}\n# Yard (d4)\n1-3. Rain\n4. Hail\n",
    "t.html": f"<h2>Roof</h2>{OTHER}" + TABLE.replace("<table>", "<table><caption>Yard</caption>"),
    "t.xlsx": xlsx({"Roof": [[1, "a"], [2, "b"]], "Yard": SHEET}),
    "t.ods": ods({"Roof": [[1, "a"], [2, "b"]], "Yard": SHEET}),
    "t.txt": ROLL20.replace("Sky", "Roof").replace("Rain", "Sun") + ROLL20.replace("Sky", "Yard"),
    "t.db": foundry("2d6kl", *ROWS, name="Roof") + "\n" + foundry("d4", *ROWS, name="Yard"),
}


@pytest.mark.parametrize("name", SEVERAL)
def test_several_tables_are_listed_and_one_is_chosen(read, name):
    with pytest.raises(Refusal, match=r"Roof.*Yard.*--table"):
        read(name, SEVERAL[name])
    assert rows(read(name, SEVERAL[name], table="yard")) == ROWS


def far_cell(sheet):
    sheet["XFD1048576"] = "x"


REFUSED = [
    ("t.xlsx", xlsx({"A": SHEET})[:900], "damaged"),
    ("t.xls", xls({"A": SHEET})[:900], "damaged"),
    ("t.docx", zipped({"word/document.xml": "<a/>"}), "not a workbook"),
    ("t.xlsx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
    (
        "t.ods",
        ods(
            {"A": SHEET},
            manifest="<manifest:file-entry><manifest:encryption-data></manifest:encryption-data></manifest:file-entry>",
        ),
        "password",
    ),
    ("t.xlsx", b"PK\x03\x04" + bytes(2_000_000), "limit of 2 MB"),
    ("t.xlsx", zipped({"xl/sharedStrings.xml": bytes(21_000_000)}), "Unpacked"),
    ("t.xlsx", xlsx({"A": SHEET}, far_cell), "empty ones between"),
    ("t.xls", xls({"A": SHEET}, lambda sheet: sheet.write(65535, 255, "x")), "empty ones between"),
    (
        "t.ods",
        ods(
            {"A": []},
            f'<table:table-row table:number-rows-repeated="900000">{ods_cell("x")}</table:table-row>',
        ),
        "over the limit",
    ),
    (
        "t.ods",
        ods(
            {"A": []},
            f'<table:table-row table:number-rows-repeated="9000">{ods_cell("x" * 9000)}</table:table-row>',
        ),
        "characters",
    ),
    ("t.html", "<html>" + "<div>" * 400 + TABLE, "nested"),
    ("t.html", "<table><tr>" + "<td colspan=99>" * 3000, "over the limit"),
    ("t.html", "<html><p>Nothing here.</p></html>", "no table"),
    ("t.csv", 'd3,x\n1,"a\n2,b\n3,"c"\n', "Line 2 has a quote"),
    ("t.csv", 'd4,x\n1,"a\nb"\n2,c\n4,d\n', "t.csv:5:"),
    ("t.csv", b"d2,x\n1,\x81\x01\n2,b", "--encoding"),
    ("t.json", "// mine\n" + foundry("d4", *ROWS), "Line 1 is not valid JSON"),
    ("t.db", b"SQLite format 3\0", "a database"),
    ("t.json", foundry("4d6dl", *ROWS), "'4d6dl'"),
    ("t.json", foundry("1d4 + @luck", *ROWS), "'1d4 + @luck'"),
    ("t.json", foundry("1d4x", *ROWS), "'1d4x'"),
    (
        "t.json",
        '{"formula": "d2", "results": [\n{"range": [1, 1], "text": "}{"},\n\n{"range": [2], "flags": {}}]}',
        "t.json:4:",
    ),
    ("t.db", foundry("d4", *ROWS) + "\n{oops}", "Line 2 is not valid JSON"),
    ("t.json", '{"items": [{"name": "a", "min": 1, "max": 5}]}', "not a roll table"),
    ("t.txt", ROLL20.replace("--3", "--2.5"), "t.txt:2:"),
    ("t.yaml", "sky:\n- 3* Rain\n- Hail\n", "YAML"),
    ("t.yaml", "sky:\n- {odds: 3, what: Rain}\n", "YAML"),
    ("t.yaml", "a: [x, y]\nb: [z]\n", "YAML"),
    ("t.yaml", "rows:\n  1: a\n  2: {text: b, zombies: 1, type: dragon}\n", "t.yaml:3:"),
]


@pytest.mark.parametrize(
    ("name", "content", "says"), REFUSED, ids=[f"{n} {s}" for n, _, s in REFUSED]
)
def test_a_refusal_names_its_cause(read, name, content, says):
    with pytest.raises(Refusal) as refusal:
        read(name, content)
    assert says in str(refusal.value)


def test_an_encoding_that_is_not_unicode_is_named_and_can_be_given(read):
    content = "d2;x\n1;Plzeň\n2;Brno\n".encode("cp1250")
    (warning,) = read("t.csv", content).warnings
    assert "windows-1252" in warning and "--encoding" in warning
    reading = read("t.csv", content, encoding="cp1250")
    assert (texts(reading), reading.warnings) == (["Plzeň", "Brno"], [])


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1251", ["Волки", "Туман"]),
        ("cp1250", ["Głodne psy i gęsta mgła", "Pięć szczurów, ktoś się śmieje"]),
        ("cp1252", ["Un rôdeur très affamé", "Une fenêtre cassée"]),
        ("cp1250", ["Příliš mrtvých", "Dvě zombie"]),
        ("cp1250", ["Łódź", "Gdańsk"]),
        ("cp932", ["ゾンビの群れ", "野良犬"]),
        *(
            ("cp1252", [word, "Dogs"])
            for word in ("mañana", "naïve", "château", "crêpe", "A £5 note", "½ a tin", "it’s")
        ),
    ],
)
def test_a_chart_is_read_in_its_own_code_page(read, encoding, words):
    assert texts(read("t.csv", "d2;x\n1;{}\n2;{}\n".format(*words).encode(encoding))) == words


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize("word", ["naïve", "Œuf à ¼ £", "Zoë’s"])
def test_accents_far_down_a_players_yaml_are_read(tmp_path, word, encoding):
    text = "# padding\n" * 30_000 + f"name: {word}\n"
    (tmp_path / "t.yaml").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "t.yaml")[-30:] == text[-30:]


@pytest.mark.parametrize(
    ("declared", "real", "word"),
    [
        ("iso-8859-2", "iso-8859-2", "Dešt"),
        ("koi8-r", "koi8-r", "Дождь"),
        ("ISO-8859-1", "cp1252", "Rain – €"),
        ("cp1251", "utf-8", "Дождь"),
    ],
)
def test_a_page_is_read_in_the_charset_that_it_declares(read, declared, real, word):
    page = f'<meta charset="{declared}">' + TABLE.replace("Rain", word)
    assert texts(read("t.html", page.encode(real))) == [word, "Hail"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_file_of_a_players_is_decoded(tmp_path, encoding):
    (tmp_path / "t.yaml").write_bytes("name: Café – “Zoë”\r\n".encode(encoding))
    assert read_text(tmp_path / "t.yaml") == "name: Café – “Zoë”\n"


def test_our_own_files_need_no_decoding_library():
    script = "import sys; from campaign.content.library import Library; assert Library(None).charts; sys.exit('chardet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_cell_of_several_lines_is_one_cell(read):
    reading = read("t.csv", 'd2,x\n1,a\n2,"Again:\n1-2, a cat\n3-4, a hat"\n')
    assert (texts(reading), reading.warnings) == (["a", "Again: 1-2, a cat 3-4, a hat"], [])


def test_a_row_that_quotes_may_have_swallowed_is_refused(read):
    with pytest.raises(Refusal, match="Lines 3 to 4"):
        read("t.csv", 'Roll,x\n1,a\n2,"b\n3,move 6"\n')


def test_obsidians_links_and_dice_are_plain_words(read):
    table = "|`dice: 1d3`|Who|\n|-|-|\n|1|[[Folk/Vet\\|A vet]] and [[Folk/Boy|a boy]]|\n|2|`dice: 2d4` [[Folk/Dogs]]|\n|3|<name> \\| kin|\n"
    assert texts(read("t.md", table)) == ["A vet and a boy", "2d4 Dogs", "<name> | kin"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.md", "| Loot |\n|--|\n| d6 nails |\n| 2 cups |\n| Soap |\n"),
        ("t.html", "<table><tr><th>Loot<tr><td>d6 nails<tr><td>2 cups<tr><td>Soap</table>"),
        ("t.html", "<h1>Loot</h1><ol><li>d6 nails<li>2 cups<li>Soap</ol>"),
    ],
)
def test_one_column_gives_equal_rows(read, name, content):
    assert rows(read(name, content)) == [(1, 1, "d6 nails"), (2, 2, "2 cups"), (3, 3, "Soap")]


def test_a_table_that_is_only_in_a_fence_is_read_with_a_warning(read):
    reading = read("t.md", f"From a forum:\n\n```\n{PIPES}```\n")
    assert rows(reading) == ROWS and "fence" in reading.warnings[0]


def merge_down(sheet):
    sheet.merge_cells("B2:B3")
    sheet.merge_cells("A4:A5")


TALL = 'table:number-rows-spanned="2"'
COVERED = "<table:covered-table-cell/>"
TALL_ROWS = [
    ods_cell(1) + ods_cell("Rain", TALL),
    ods_cell(2) + COVERED,
    ods_cell(3, TALL) + ods_cell("Hail"),
    COVERED + ods_cell("Wind"),
]
MERGED = {
    "t.html": "<table><tr><th colspan=2>d3<tr><td>1<td rowspan=2>Rain<tr><td>2<tr><td rowspan=2>3<td>Hail<tr><td>Wind</table>",
    "t.xlsx": xlsx(
        {"A": [["d3", "Sky"], [1, "Rain"], [2], [3, "Hail"], [None, "Wind"]]}, merge_down
    ),
    "t.ods": ods(
        {"A": [["d3", "Sky"]]},
        "".join(f"<table:table-row>{row}</table:table-row>" for row in TALL_ROWS),
    ),
}


@pytest.mark.parametrize("name", MERGED)
def test_a_merged_cell_belongs_to_each_line_that_it_covers(read, name):
    assert rows(read(name, MERGED[name])) == [(1, 1, "Rain"), (2, 2, "Rain"), (3, 3, "Hail; Wind")]


def test_a_workbooks_dates_are_ranges_again(read):
    reading = read(
        "t.xlsx", xlsx({"A": [["d8", "x"], [date(2025, 3, 1), "a"], [date(2025, 4, 8), "b"]]})
    )
    assert rows(reading) == [(1, 3, "a"), (4, 8, "b")] and "dates" in reading.warnings[0]


def test_our_own_chart_keeps_its_effects(newcomer):
    text = "about: At dusk\nrows:\n  1: {text: [Still, Calm]}\n  2: {text: 'Two: close', zombies: d3, noise: 2}\n  3: {text: Again, chart: dusk}\n"
    assert newcomer(f'chart import "{newcomer.write("dusk.yaml", text)}" --name mine')["ok"]
    chart = Library(newcomer.home).charts["mine"]
    first, second, third = chart.rows
    assert (chart.about, first.text, first.also) == ("At dusk", "Still", ("Calm",))
    assert (second.text, second.zombies, second.noise, third.chart) == (
        "Two: close",
        "d3",
        2,
        "mine",
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.md", f"# Sky\n{PIPES}\n# Steps\n1. Look\n2. Run\n"),
        ("t.html", f"{TABLE}<h2>Steps</h2><ol><li>Look<li>Run</ol>"),
    ],
)
def test_a_numbered_list_beside_a_table_is_read_only_when_asked_for(read, name, content):
    reading = read(name, content)
    assert rows(reading) == ROWS and "Steps" in reading.warnings[0]
    assert texts(read(name, content, table="steps")) == ["Look", "Run"]


def test_a_broken_markdown_table_loses_no_row_in_silence(read):
    table = "|Roll|x|\n|-|-|\n|1|Rain\nand wind\n|2|Hail|\n\nSee over.\n"
    assert texts(read("t.md", table)) == ["Rain and wind", "Hail"]
    with pytest.raises(Refusal, match="Line 9 is cut off"):
        read("t.md", table + "\n|3|Sun|\n")
