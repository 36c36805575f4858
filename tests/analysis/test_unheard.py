"""The simulator skips a rule's words, and must skip nothing else."""

from random import Random

import pytest

from campaign.analysis.simulator.playout import Playout, Witness
from campaign.rules.model.collection import Collection
from tests.generator.making import generator_for


@pytest.mark.parametrize("initiative", ["free", "cards"])
@pytest.mark.parametrize("seed", range(4))
def test_a_game_goes_the_same_way_whether_or_not_it_is_heard(monkeypatch, seed, initiative):
    generator = generator_for(Collection())
    scenario = generator.mission(seed, insist=False).scenario
    trial = generator.trial._replace(scenario=scenario, options={"initiative": initiative})
    games = []
    for heard in (False, True):
        monkeypatch.setattr(Witness, "heard", heard)
        playout = Playout(trial, scenario, random := Random(seed))
        games.append((playout.play(), playout.game.figures, random.random()))
    assert games[0] == games[1] and games[0][0].turns > 1
