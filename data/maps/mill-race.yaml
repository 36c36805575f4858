# Two players. East mirrors west, so neither side is favoured.
name: Mill Race
rows:
  - "1..ff..ff..2"
  - "1.fff..fff.2"
  - "1..f....f..2"
  - "1....ww....2"
  - "1..wwwwww..2"
  - "1...wwww...2"
  - "1..........2"
  - "1..ss..ss..2"
  - "1.sss..sss.2"
  - "1..s....s..2"
