name: Cold Chain
mission: 2
briefing: >
  "Six people in camp need insulin and we have enough for four of them. The surgery has a
  solar fridge, and the van that was restocking it never left. They're on opposite sides of
  the square, naturally. Mind your ankles: the ones round there got run over."
difficulty: easy
miniatures: 14
table: [36, 30]
turns: 14
team: {size: 4, at: [18, 3]}
exit: Footbridge

entry_points:
  - {name: High Street, roll: 1-2, at: [18, 30]}
  - {name: School lane, roll: 3-4, at: [36, 24]}
  - {name: Underpass, roll: 5-6, at: [0, 24]}
places:
  - {name: Surgery, at: [9, 15], size: [7, 6], search: clinic}
  - {name: Van, at: [26, 16], size: [3, 5], search: van}
  - {name: Memorial, at: [18, 21], size: [3, 3]}
  - {name: Footbridge, at: [18, 0.5], size: [6, 1], blocks_sight: no}

deployment:
  - {count: 2, type: crawler, where: Memorial}
  - {count: 1, where: High Street}
arrivals:
  - {turns: 2+, every: 2, count: 1}

objectives:
  - {name: Empty the fridge, goal: search, place: Surgery}
  - {name: Empty the van, goal: search, place: Van}
  - {name: Carry it home, goal: leave, figures: 3}
encounters: {chart: town, chance: 6}

charts:
  van:
    dice: d6
    rows:
      1: {text: The driver has been under the axle all this time., zombies: 1, type: crawler, where: here}
      2-3: {text: "THIS VEHICLE IS REVERSING, says the van.", noise: 2}
      4-5: {text: The cool box is still cool. There are dressings on top., kit: 1}
      6: {text: The last drop on his round sheet is not a surgery., clue: 1}
