# Two players. The same when turned half round, so neither side is favoured.
name: Churchyard
rows:
  - "...11111.."
  - "...11111.."
  - "ff......ss"
  - "fff.ww..ss"
  - ".ff.www.s."
  - ".........."
  - ".........."
  - ".s.www.ff."
  - "ss..ww.fff"
  - "ss......ff"
  - "..22222..."
  - "..22222..."
