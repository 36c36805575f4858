"""Which files export, report and sheet replace without being asked."""

import hashlib
import json
import shutil

import pytest

from tests.player import FIXTURES, Player
from tests.store.test_saves import sql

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


@each_of([EXPORT, *REPORTS, ROSTER, SHARED[0]])
def test_an_unsealed_file_needs_force(file):
    file.unseal()
    file.needs_force()


@each_of([EXPORT, *REPORTS, ROSTER])
def test_a_file_with_a_game_that_a_restore_took_away_needs_force(file, player):
    player("restore 2")
    assert player.state["games_played"] == 0
    file.needs_force()
    player(file.line)


@each_of([EXPORT, REPORTS[0]])
def test_so_does_one_whose_steps_were_replaced_by_as_many_others(file, player):
    player("recruit Gus", "note Quiet", file.line, "restore 1", "recruit Hal", "note Quiet")
    file.needs_force()


@each_of([EXPORT])
def test_so_does_one_with_turns_of_a_game_in_progress(file, player):
    player("start yard", "kill ana", file.line, "restore 1")
    file.needs_force()


@each_of([EXPORT])
def test_so_does_one_that_was_played_on_elsewhere(file, player, tmp_path):
    Player(tmp_path / "laptop")(f'import "{file.path}"', "recruit Gus", file.line)
    player("recruit Hal", "recruit Ida")
    file.needs_force()


@each_of([EXPORT, REPORTS[0]])
def test_so_does_one_with_a_game_that_was_undone_and_played_over(file, player):
    player("undo", "abandon")
    file.needs_force()


@each_of([EXPORT, REPORTS[0], ROSTER])
def test_undoing_a_slip_and_playing_on_needs_no_force(file, player):
    player("recruit Gsu", "note Oops", file.line, "undo", "undo", "recruit Gus")
    file.is_replaced()


@each_of([EXPORT])
def test_an_export_still_holds_a_game_that_can_be_redone(file, player):
    player("undo")
    file.is_replaced()


@each_of([REPORTS[0]])
def test_a_report_does_not(file, player):
    player("undo")
    file.needs_force()


def seal_as_release_2(file, text, seed, before, after):
    def digest(text):
        return hashlib.sha256(text.encode()).hexdigest()

    owner, rest = digest(f"{seed}:fall")[:12], digest(text + before + after)[:16]
    file.path.write_bytes(f"{text}{before}reaper-seal:{owner}:{rest}{after}".encode())


@pytest.mark.parametrize("other_play", [False, True])
def test_a_release_2_export_is_judged_by_its_journal(newcomer, tmp_path, other_play):
    save = newcomer.write("campaigns/fall.sqlite", (FIXTURES / "format-2.sqlite").read_bytes())
    data = json.loads((FIXTURES / "format-2.json").read_text(encoding="utf-8"))
    del data["seal"]
    if other_play:
        sql(save, "UPDATE journal SET events = '[]' WHERE number = 3")
    file = Written(newcomer, "export", tmp_path / "b.json")
    seal_as_release_2(file, json.dumps(data)[:-1], data["campaign"]["seed"], ', "seal": "', '"}')
    newcomer("status", "61", "note Quiet")
    file.needs_force() if other_play else file.is_replaced()


@each_of([REPORTS[0]])
def test_a_release_2_report_is_replaced_only_by_the_same_story(file, player):
    story = file.text[: file.text.rindex("\n[//]")]
    seal_as_release_2(file, story, 1, "\n[//]: # (", ")\n")
    file.is_replaced()
    seal_as_release_2(file, story, 1, "\n[//]: # (", ")\n")
    player("restore 2")
    file.needs_force()
