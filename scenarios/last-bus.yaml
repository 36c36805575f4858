name: Last Bus
mission: 8
briefing: >
  "The evacuation bus made it as far as the ring road. The driver's kept two passengers alive in
  the depot for a month, and says on the radio that she's out of shells and jokes. You can't go
  back the way you came, so take them straight through. It's dark by turn five, and the running
  club trains on that road."
difficulty: hard
miniatures: 14
table: [48, 24]
turns: 13
nightfall: 5
options: {initiative: cards}
team: {size: 4, at: [3, 12]}
exit: Flyover

entry_points:
  - {name: Ring road, roll: 1-2, at: [0, 20]}
  - {name: Retail park, roll: 3-4, at: [28, 24]}
  - {name: Embankment, roll: 5-6, at: [34, 0]}
places:
  - {name: Depot, at: [20, 10], size: [8, 6], search: farm}
  - {name: Bus, at: [33, 16], size: [8, 2], lit: yes}
  - {name: Flyover, at: [47.5, 12], size: [1, 8], blocks_sight: no}

deployment:
  - {count: 3, where: Embankment}
arrivals:
  - {turns: 2-8, every: 2, count: 1}
  - {turns: "4, 7", count: 1, type: runner, where: Ring road}
humans:
  - {who: survivor, name: Maud, where: Depot}
  - {who: civilian, count: 2, where: Depot}

objectives:
  - {name: Get them through, goal: escort, figures: 2}
  - {name: Follow them out, goal: leave, figures: 2}
encounters: {chart: town, chance: 6}
