# Two to four players. The same when turned a quarter round.
name: Four Parishes
rows:
  - "1111......3333"
  - "111..ffww..333"
  - "11..fffwwss.33"
  - "1.ss.f.w.ss..3"
  - "..sss....s.f.."
  - ".ww.......fff."
  - ".www.......ff."
  - ".ff.......www."
  - ".fff.......ww."
  - "..f.s....sss.."
  - "4..ss.w.f.ss.2"
  - "44.sswwfff..22"
  - "444..wwff..222"
  - "4444......2222"
