name: Pump House
mission: 4
briefing: >
  "The header tank takes ten turns to fill and the pump sounds like a war. Everything in the
  parish will come. Hold the yard, and thin them out, or they'll follow the pipe to camp. You
  can barricade a gate if you're quick. The army tried this in spring, and some are still about."
difficulty: normal
miniatures: 16
table: [36, 36]
turns: 10
team: {size: 4, at: [18, 16]}

entry_points:
  - {name: Main gate, roll: 1-2, at: [18, 0]}
  - {name: Sluice gate, roll: 3-4, at: [36, 20], state: barricaded}
  - {name: Reservoir bank, roll: 5, at: [14, 36]}
  - {name: Culvert, roll: 6, at: [0, 14], opens: 5}
places:
  - {name: Pump, at: [18, 21], size: [4, 4]}
  - {name: Checkpoint, at: [8, 7], size: [5, 4], search: police}

deployment:
  - {count: 6, where: scattered}
arrivals:
  - {turns: 1-7, count: 1}
  - {turns: "3, 6", count: 1, type: trooper}

objectives:
  - {name: Hold until the tank fills, goal: survive, figures: 3}
  - {name: Thin them out, goal: kill, count: 3}
