name: Dead Air
mission: 9
briefing: >
  "The relay on Beacon Hill has logged every transmission since the first week. Whatever's true
  out there is on those tapes, so bring them down.
  The people squatting in it shoot at anything with a face, the hillside's crawling, and it has
  to be tonight, because tomorrow they burn the lot for warmth. I wouldn't go. I'm asking you to."
difficulty: desperate
miniatures: 16
table: [36, 36]
turns: 13
light: night
options: {initiative: sudden}
team: {size: 4, at: [18, 3]}
exit: Cattle grid

entry_points:
  - {name: North slope, roll: 1-2, at: [18, 36]}
  - {name: Quarry, roll: 3-4, at: [36, 18]}
  - {name: Plantation, roll: 5-6, at: [0, 16]}
places:
  - {name: Relay hut, kind: building, at: [18, 23], size: [6, 5], search: police, lit: yes}
  - {name: Generator, kind: cover, at: [27, 27], size: [3, 3], search: farm}
  - {name: Sheepfold, kind: cover, at: [10, 13], size: [5, 4]}
  - {name: Dry-stone wall, kind: wall, at: [25, 13], size: [8, 1]}
  - {name: Firs, kind: wood, at: [5, 23], size: [6, 8]}
  - {name: Hill track, kind: road, at: [18, 10], size: [3, 18]}
  - {name: Cattle grid, at: [18, 0.5], size: [8, 1], blocks_sight: no}

deployment:
  - {count: 3, where: Quarry}
arrivals:
  - {turns: 2+, every: 2, count: 1}
  - {turns: 6, type: stalker, where: Plantation}
humans:
  - {who: raider, name: Sparks, where: Relay hut}
  - {who: looter, name: Magpie, where: Generator}

objectives:
  - {name: Pull the tapes, goal: fetch, place: Relay hut, item: the tapes, clue: 2}
  - {name: Get off the hill, goal: leave, figures: 2}
events:
  - {searched: Relay hut, text: "You jog a switch, and the first week plays to the whole hillside.", noise: 2}
encounters: {chart: night, chance: 6}
