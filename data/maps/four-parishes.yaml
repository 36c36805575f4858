# Two to four players. The graveyards share one shape, so hordes of any size start equally far apart.
name: Four Parishes
rows:
  - "1111.....3333"
  - "1111..w..3333"
  - "1111.www.3333"
  - "......w......"
  - "..ss.....ss.."
  - ".ff..f.f..ff."
  - ".ff...s...ff."
  - ".ff..f.f..ff."
  - "..ss.....ss.."
  - "......w......"
  - "4444.www.2222"
  - "4444..w..2222"
  - "4444.....2222"
