# Two to four players. Each graveyard faces the same ground.
name: Four Parishes
rows:
  - "....11111...."
  - "....11111...."
  - ".ff..www..ff."
  - ".ff...w...ff."
  - "33.........44"
  - "33w..sss..w44"
  - "33ww.s.s.ww44"
  - "33w..sss..w44"
  - "33.........44"
  - ".ff...w...ff."
  - ".ff..www..ff."
  - "....22222...."
  - "....22222...."
