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
  - {name: Depot, kind: building, at: [20, 10], size: [8, 6], search: farm}
  - {name: Bus, kind: cover, at: [33, 16], size: [8, 2], lit: yes, blocks_sight: yes}
  - {name: Carriageway, kind: road, at: [24, 20], size: [48, 4]}
  - {name: Crash barrier, kind: wall, at: [11, 17], size: [8, 1]}
  - {name: Taxi, kind: cover, at: [39, 6], size: [4, 2]}
  - {name: Scrub, kind: wood, at: [10, 3], size: [6, 4]}
  - {name: Flyover, kind: road, at: [46, 12], size: [4, 8]}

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
events:
  - {turn: 3, text: "Back along the ring road, a lot of expensive shoes are warming up."}
  - {turn: 5, text: "The bus has noticed the dark. It lights up, and announces the next stop.", noise: 1}
encounters: {chart: town, chance: 6}
