import gc
import shutil
from compileall import compile_dir

import pytest
from hypothesis import settings

from campaign.cli.main import run
from campaign.generator import judging
from tests import shortcuts
from tests.player import ROOT, Player
from tests.rules.camp.keeper import Keeper

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# These are about what reaches the disk, so they flush as the program does.
DURABLE = ("tests/store/test_recovery.py", "tests/content/test_durable.py")


def pytest_configure(config):
    # Where Python is told to keep no bytecode, each real process would compile the program again.
    if not hasattr(config, "workerinput"):
        compile_dir(ROOT / "campaign", quiet=2)
    gc.set_threshold(50_000, 20, 100)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("CAMPAIGN_HOME", str(tmp_path / "home"))
    # A fault in the program must fail the test, not be explained to the player.
    monkeypatch.setenv("CAMPAIGN_DEBUG", "1")
    monkeypatch.delenv("COLUMNS", raising=False)


@pytest.fixture(autouse=True, scope="session")
def _nothing_twice():
    with pytest.MonkeyPatch.context() as patch:
        shortcuts.remember_games(patch)
        shortcuts.remember_yaml(patch)
        shortcuts.remember_statements(patch)
        yield


@pytest.fixture(autouse=True)
def _no_power_cuts(request, monkeypatch):
    if not request.node.nodeid.startswith(DURABLE):
        shortcuts.skip_flushes(monkeypatch)


@pytest.fixture
def guessed_dangers():
    """For a test that needs many jobs or missions, and not their measured chances."""
    with shortcuts.guessing():
        yield


@pytest.fixture
def few_games(monkeypatch):
    """For a test that needs a mission's games to be played, and not an exact chance from them."""
    for name in ("BRISK", "THOROUGH"):
        fewer = getattr(judging, name)._replace(rounds=((5, 4), (2, 4)), fresh=16)
        monkeypatch.setattr(judging, name, fewer)


@pytest.fixture
def newcomer(tmp_path):
    return Player(tmp_path / "home")


@pytest.fixture(scope="session")
def _made(tmp_path_factory):
    player = Player(tmp_path_factory.mktemp("made"))
    player("new Fall --seed 1")
    return player.home


@pytest.fixture
def camp(newcomer, _made):
    """Ana R4 M1 C2 rifle, Bo 3/2/2 SMG, Cruz 3/3/1 shotgun, Dee 3/2/2 rifle, Eli and Fen."""
    shutil.copytree(_made, newcomer.home, dirs_exist_ok=True)
    newcomer.reopen()
    return newcomer


@pytest.fixture
def table(camp):
    """Ana, Bo, Cruz and Dee, and eight zombies."""
    camp.start()
    return camp


@pytest.fixture(scope="session")
def _founded(tmp_path_factory):
    return Keeper.new(tmp_path_factory.mktemp("founded")).begin().home


@pytest.fixture
def keeper(tmp_path, _founded, guessed_dangers):
    """In week 1 of a season: 8 supplies, 12 people and threat 2."""
    return Keeper(shutil.copytree(_founded, tmp_path / "home"))


@pytest.fixture
def screen(capsys):
    """Run a command as from the shell, and give what a person would see."""

    def show(*words, status=0):
        capsys.readouterr()
        assert run([str(word) for word in words]) == status
        return "".join(capsys.readouterr())

    return show
