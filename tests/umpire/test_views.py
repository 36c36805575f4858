"""The views, called as any front end would call them."""

from random import Random

import pytest

from campaign.analysis.simulator.playout import Playout
from campaign.rules.wording.events import Refusal
from campaign.umpire.home import Home
from campaign.umpire.queries.odds import OddsQuery, odds
from campaign.umpire.queries.trials import SimulationQuery, trial_for


def test_the_simulated_team_has_the_campaigns_kits_and_flares(camp):
    def taken(**asked):
        trial = trial_for(Home(camp.home), SimulationQuery(scenario="first-light", **asked))
        stores = Playout(trial, trial.scenario, Random(1)).game.stores
        return stores.kits, stores.flares

    issued = camp("rules")["numbers"]["flares"]
    camp("start first-light", "set kits 3", f"set flares {issued + 2}", "finish")
    while camp.question:
        camp("r" if camp.question.kind == "roll" else camp.question.default or "")
    held = camp("roster")["stores"]
    assert held["kits"] >= 3 and held["flares"] >= 2
    assert taken() == taken(team="Ana") == (held["kits"], issued + held["flares"])
    assert taken(fresh=True) == (0, issued)


def test_odds_need_no_terminal_and_no_campaign(tmp_path):
    home = Home(tmp_path)
    chances = odds(home, OddsQuery(kind="cool", cool=2, fear=3)).outcomes
    # It fails only if both dice show 3 or less.
    assert chances == {"pass": "3/4", "fail": "1/4"}
    with pytest.raises(Refusal, match="need a value for range"):
        odds(home, OddsQuery(kind="fire", ranged=3))


def test_a_games_stores_are_given_once(table):
    table("set kits 2", "set flares 5")
    assert (table.game["kits"], table.game["flares"]) == (2, 5)
    assert "stores" not in table.game
