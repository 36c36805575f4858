name: First Light
mission: 1
briefing: >
  "Nobody's asking for heroics. Walk up Orchard Row, see what's left in the corner shop, put
  one of them down so you know you can, and walk back. You're faster than they are, so never
  end a move within their reach. And aim first. A snap shot only tells them where you are."
difficulty: easy
miniatures: 9
table: [24, 30]
turns: 10
team: {size: 4, at: [12, 3]}
exit: Barrier

entry_points:
  - {name: Top of the row, roll: 1-3, at: [12, 30]}
  - {name: Allotments, roll: 4-5, at: [24, 22]}
  - {name: Garages, roll: 6, at: [0, 20]}
places:
  - {name: Corner shop, at: [14, 18], size: [6, 5], search: shop}
  - {name: Terrace, at: [3, 12], size: [5, 8], search: house}
  - {name: Barrier, at: [12, 0.5], size: [8, 1], blocks_sight: no}

deployment:
  - {count: 3, where: Top of the row}
  - {count: 1, where: Garages}
arrivals:
  - {turns: 2+, every: 2, count: 1}

objectives:
  - {name: Search the shop, goal: search, place: Corner shop}
  - {name: Put one down, goal: kill, count: 1}
  - {name: Walk home, goal: leave, figures: 3}
