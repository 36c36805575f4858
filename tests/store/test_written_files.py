"""Which files export, report and sheet replace without being asked."""

import json
import shutil

import pytest

from tests.player import FIXTURES, Player

REPORTS = [("report", "story.md"), ("report", "story.html")]
EXPORT = ("export", "b.json")
ROSTER, CARDS = ("sheet roster --out", "roster.html"), ("sheet cards --out", "cards.html")
OWNED = [EXPORT, *REPORTS, ROSTER, CARDS]
SHARED = [("sheet reference --out", "q.html"), ("sheet scenario first-light --out", "s.html")]
PROSE = "Bo held the door alone."


class Written:
    def __init__(self, player, command, path):
        self.player, self.path, self.line = player, path, f'{command} "{path}"'

    @property
    def text(self):
        return self.path.read_text(encoding="utf-8")

    def edit(self, text):
        assert text != self.text
        self.path.write_text(text, encoding="utf-8")

    def unseal(self):
        """As release 1 wrote it."""
        if self.path.suffix == ".json":
            data = {k: v for k, v in json.loads(self.text).items() if "reaper-seal" not in str(v)}
            self.edit(json.dumps(data | {"format": 1}, indent=1, ensure_ascii=False) + "\n")
        else:
            lines = [line for line in self.text.splitlines() if "reaper-seal" not in line]
            self.edit("\n".join(lines).rstrip() + "\n")

    def add_prose(self, where):
        if self.path.suffix == ".json":
            self.edit(self.text.replace('"fate": ""', f'"fate": "{PROSE}"', 1))
        elif where == "end":
            self.edit(f"{self.text}\n{PROSE}\n")
        elif self.path.suffix == ".md":
            self.edit(self.text.replace("\n## ", f"\n{PROSE}\n\n## ", 1))
        else:
            self.edit(self.text.replace("</body>", f"<p>{PROSE}</p></body>"))

    def is_replaced(self):
        before = self.text
        self.player(self.line)
        assert self.text != before

    def needs_force(self):
        before = self.path.read_bytes()
        error = self.player.refused(self.line)
        assert "--force" in error and self.path.name in error
        assert self.path.read_bytes() == before
        self.player(f"{self.line} --force")
        assert self.path.read_bytes() != before


def each_of(files):
    return pytest.mark.parametrize("file", files, indirect=True, ids=[name for _, name in files])


@pytest.fixture(scope="module")
def _played_home(tmp_path_factory):
    player = Player(tmp_path_factory.mktemp("played"))
    player("new Fall --seed 1")
    player.start()
    player("kill ana", "finish won 1")
    return player.home


@pytest.fixture
def player(_played_home, tmp_path):
    return Player(shutil.copytree(_played_home, tmp_path / "home"))


@pytest.fixture
def file(request, player, tmp_path):
    """Written for Fall after its first game."""
    command, name = request.param
    written = Written(player, command, tmp_path / name)
    player(written.line)
    return written


@each_of([EXPORT, REPORTS[0], ROSTER])
def test_a_campaigns_own_file_is_replaced_after_play_a_rename_and_a_restore(file, player):
    player("start yard", "kill bo", "finish won 1 no", "recruit Gus")
    file.is_replaced()
    player("rename Spring", "recruit Hal")
    player.reopen()
    file.is_replaced()
    player("delete spring", "restore spring", "recruit Ida")
    file.is_replaced()


@each_of(OWNED)
def test_another_campaigns_file_needs_force(file, player):
    player("new Summer --seed 1")
    file.needs_force()
    player(file.line)


@each_of([EXPORT])
@pytest.mark.parametrize("freed_by", ["delete fall", "rename Spring"])
def test_a_campaign_that_takes_anothers_name_does_not_take_its_files(file, player, freed_by):
    player(freed_by, "new Fall --seed 1")
    file.needs_force()


@each_of([EXPORT])
def test_an_imported_copy_does_not_take_the_originals_export(file, player):
    player(f'import "{file.path}" --name Copy')
    file.needs_force()


@each_of(SHARED)
def test_a_sheet_about_no_campaign_is_replaced_by_any(file, player):
    player("new Summer", file.line)


@each_of([EXPORT, *REPORTS, SHARED[0]])
def test_an_edited_file_needs_force(file):
    for where in ("middle", "end"):
        file.add_prose(where)
        file.needs_force()


@each_of([EXPORT, *REPORTS, SHARED[0]])
def test_a_file_that_the_program_never_wrote_needs_force(file):
    own = {".json": '{"eggs": 6}', ".md": "# Fall\n\nMy diary.\n", ".html": "<html>\n</html>\n"}
    file.edit(own[file.path.suffix])
    file.needs_force()


@each_of([EXPORT, *REPORTS])
def test_a_release_1_file_is_replaced_after_play_and_a_rename(file, player):
    file.unseal()
    player("start yard", "kill bo", "finish won 1 no", "recruit Gus", "rename Spring")
    file.is_replaced()


@each_of(REPORTS)
def test_a_release_1_report_from_before_the_first_game_is_replaced(file, player):
    player("new Summer", f"{file.line} --force")
    file.unseal()
    player("start yard", "finish won 1")
    file.is_replaced()


@each_of(OWNED)
def test_another_campaigns_release_1_file_needs_force(file, player):
    file.unseal()
    player("new Summer --seed 1 --empty", "recruit Gus")
    file.needs_force()


@each_of(REPORTS)
@pytest.mark.parametrize("where", ["middle", "end"])
def test_a_release_1_report_with_added_prose_needs_force(file, where):
    file.unseal()
    file.add_prose(where)
    file.needs_force()


@each_of([ROSTER])
def test_a_release_1_sheet_with_added_prose_needs_force(file):
    file.unseal()
    file.add_prose("middle")
    file.needs_force()


def test_a_real_release_1_export_is_replaced_only_by_its_own_campaign(newcomer, tmp_path):
    newcomer.write("campaigns/fall.sqlite", (FIXTURES / "format-1.sqlite").read_bytes())
    file = Written(newcomer, "export", tmp_path / "b.json")
    shutil.copy(FIXTURES / "format-1.json", file.path)
    newcomer("status", "51", "finish won 1 no", "rename Spring")
    file.is_replaced()
    shutil.copy(FIXTURES / "format-1.json", file.path)
    newcomer("new Summer --seed 1")
    file.needs_force()
