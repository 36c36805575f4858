"""A scenario that plays in somebody else's folder."""

from msgspec.structs import replace

from campaign.content.library import Library
from campaign.rules.mission.descriptions import types_used
from campaign.rules.model.scenario import Scenario


def with_his_own(library: Library, scenario: Scenario) -> Scenario | None:
    """With the charts and nasties of his that it uses. None if it uses none.

    A scenario that has been read holds every chart that it leads to, so ours are taken out.
    """
    shelf, changed = library.chart_files, library.changed("types")
    told = [scenario, *map(scenario.told, scenario.truths)]
    used = [kind for each in told for kind in types_used(each)]
    used += [row.type for each in told for row in each.endings if row.zombies]
    types = {kind: library.types[kind] for kind in used if kind in changed - scenario.types.keys()}
    shared = [
        key
        for key, chart in scenario.charts.items()
        if key in library.charts and chart == library.charts[key]
    ]
    if not types and not any(map(shelf.is_own, shared)):
        return None
    charts = {k: c for k, c in scenario.charts.items() if k not in shared or shelf.is_own(k)}
    return replace(scenario, types=types | scenario.types, charts=charts)
