import shutil
from functools import cache

import pytest
from hypothesis import settings

from campaign.cli.main import run
from campaign.content import decks
from campaign.content.library import DECK_FILES, Library
from campaign.umpire import dealing
from tests.player import Player
from tests.rules.camp.keeper import Keeper

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("CAMPAIGN_HOME", str(tmp_path / "home"))
    # A fault in the program must fail the test, not be explained to the player.
    monkeypatch.setenv("CAMPAIGN_DEBUG", "1")
    monkeypatch.delenv("COLUMNS", raising=False)


@pytest.fixture(autouse=True, scope="session")
def _guessed_boards():
    """Confirming a board's dangers takes seconds. Only a test in a real process waits for it."""
    postings, our_decks = dealing._postings, cache(lambda: decks.read_sound_decks(Library(None)))

    def guessed(scene, _confirmed, *more):
        with pytest.MonkeyPatch.context() as patch:
            # Reading the decks is most of the time that is left.
            if not any(map(scene.library().own_file, DECK_FILES)):
                ours = our_decks()
                patch.setattr(decks, "read_sound_decks", lambda _: ours)
            return postings(scene, False, *more)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dealing, "_postings", guessed)
        yield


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


@pytest.fixture(scope="session")
def _founded(tmp_path_factory):
    return Keeper.new(tmp_path_factory.mktemp("founded")).begin().home


@pytest.fixture
def keeper(tmp_path, _founded):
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
