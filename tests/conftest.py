import pytest
from hypothesis import settings

from campaign.cli.main import run
from tests.player import Player

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("CAMPAIGN_HOME", str(tmp_path / "home"))
    # A fault in the program must fail the test, not be explained to the player.
    monkeypatch.setenv("CAMPAIGN_DEBUG", "1")
    monkeypatch.delenv("COLUMNS", raising=False)


@pytest.fixture
def newcomer(tmp_path):
    return Player(tmp_path / "home")


@pytest.fixture
def camp(newcomer):
    """Ana R4 M1 C2 rifle, Bo 3/2/2 SMG, Cruz 3/3/1 shotgun, Dee 3/2/2 rifle, Eli and Fen."""
    newcomer("new Fall --seed 1")
    return newcomer


@pytest.fixture
def table(camp):
    """Ana, Bo, Cruz and Dee, and eight zombies."""
    camp.start()
    return camp


@pytest.fixture
def screen(capsys):
    """Run a command as from the shell, and give what a person would see."""

    def show(*words, status=0):
        capsys.readouterr()
        assert run([str(word) for word in words]) == status
        return "".join(capsys.readouterr())

    return show
