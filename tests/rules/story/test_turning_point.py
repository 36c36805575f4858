"""The order in which a game's deeds are told."""

from campaign.rules.model.story import Deed
from campaign.rules.story import telling


def told(keeper, *deeds):
    """Each deed is (kind, the doer's place in the roster, turn, what)."""

    def tell(scene):
        crew = scene.crew
        done = [Deed(kind=k, doer=crew.roster[n].id, turn=t, what=w) for k, n, t, w in deeds]
        return telling.game(crew, scene.table, done, "won")

    keeper.start()
    return keeper.session.umpire.read(tell)


def test_what_someone_did_in_the_turn_of_his_death_came_before_it(keeper):
    text = told(keeper, ("died", 0, 3, "killed by a zombie"), ("worked", 0, 3, "the bell"))
    assert "Ana was killed by a zombie.\nEarlier that turn, Ana " in text


def test_a_later_death_is_told_after_that_turns_deeds(keeper):
    deaths = [("died", n, turn, "killed by a zombie") for n, turn in ((0, 2), (1, 4))]
    text = told(keeper, *deaths, ("worked", 1, 4, "the bell"))
    assert text.index("the bell") < text.index("Bo was killed")


def test_the_job_is_not_told_again_as_a_thing_that_was_worked(keeper):
    text = told(keeper, ("did the job", 1, 4, "the bus"), ("worked", 1, 4, "the bus"))
    assert text.count("the bus") == 1


def test_an_obituary_says_a_thing_once(keeper):
    def remembered(scene):
        crew, ana = scene.crew, scene.crew.roster[0]
        for what in ("got the better of the bus", "got the better of the beam", "carried Bo out"):
            telling.remember(crew, ana, 9, what)
        return telling.obituary(crew, ana, "killed")

    text = keeper.session.umpire.read(remembered)
    assert "the bus" in text and "the beam" not in text and "carried Bo out" in text
