from graphlib import TopologicalSorter

import grimp


def test_no_module_of_the_terminal_imports_itself_by_way_of_others():
    graph = grimp.build_graph("campaign", cache_dir=None)
    modules = graph.find_descendants("campaign.cli")
    needs = {name: graph.find_modules_directly_imported_by(name) & modules for name in modules}
    assert set(TopologicalSorter(needs).static_order()) == modules
