# Two to four players. Each graveyard faces the same ground.
name: Four Parishes
rows:
  - "..1111111111.."
  - ".............."
  - "3.ff.wwww.ff.4"
  - "3.ff..ww..ff.4"
  - "3............4"
  - "3.w..ssss..w.4"
  - "3.ww.ssss.ww.4"
  - "3.ww.ssss.ww.4"
  - "3.w..ssss..w.4"
  - "3............4"
  - "3.ff..ww..ff.4"
  - "3.ff.wwww.ff.4"
  - ".............."
  - "..2222222222.."
