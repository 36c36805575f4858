"""One small table as the tabletops export it, and what was read from a file."""

import json

ROWS = [(1, 3, "Rain"), (4, 4, "Hail")]
ROLL20 = "!import-table --Sky --hide\n!import-table-item --Sky --Rain --3 --\n!import-table-item --Sky --Hail --1 --http://a/b.png\n"


def foundry(formula, *results, **more):
    listed = [{"range": [low, high], "text": text} for low, high, text in results]
    return json.dumps({"name": "Sky", "formula": formula, "results": listed} | more)


def rows(reading):
    return [(row.low, row.high, row.text) for row in reading.chart.rows]


def texts(reading):
    return [row.text for row in reading.chart.rows]
