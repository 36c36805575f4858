import pytest

from campaign.umpire.home import Home
from campaign.umpire.queries.trials import SimulationQuery, trial_for
from tests.analysis.playing import EMPTY


@pytest.fixture
def trial(newcomer):
    """Fresh recruits on an empty table, or on `base`, with these keys changed."""

    def of(base=EMPTY, style="careful", **changes):
        newcomer.write("scenarios/x.yaml", base | changes)
        query = SimulationQuery(scenario="x", fresh=True)
        return trial_for(Home(newcomer.home), query)._replace(style=style)

    return of
