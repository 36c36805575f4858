"""The page's scripts, without a browser."""

import re
from graphlib import TopologicalSorter

from campaign.web.app import STATIC


def test_no_import_goes_round_in_a_circle():
    imports = {
        path.name: re.findall(r'from "\./(.+?)"', path.read_text(encoding="utf-8"))
        for path in STATIC.glob("*.js")
    }
    assert sorted(TopologicalSorter(imports).static_order()) == sorted(imports)
