# Two players. South mirrors north, so neither side is favoured.
name: Churchyard
rows:
  - "1111111111"
  - ".........."
  - "ff..ww..ss"
  - "fff.www.ss"
  - ".f.......s"
  - ".f.......s"
  - "fff.www.ss"
  - "ff..ww..ss"
  - ".........."
  - "2222222222"
