# Two players. The same when turned half round, so neither side is favoured.
name: Mill Race
rows:
  - "11111......."
  - "11111..ff..."
  - "......ffff.."
  - ".ss....ff.ww"
  - "ssss....wwww"
  - "wwww....ssss"
  - "ww.ff....ss."
  - "..ffff......"
  - "...ff..22222"
  - ".......22222"
