# SPOILERS below `truths`.
name: Halden Moor
mission: 12
rumour: researcher
briefing: >
  "Marrow helped to make this thing. I don't care. If she has so much as a recipe, it's worth
  every one of us. The sanatorium's at the top of the drive, and her patients have the run of
  the grounds."
difficulty: desperate
miniatures: 15
table: [36, 36]
turns: 15
nightfall: 7
options: {initiative: cards}
team: {size: 4, at: [18, 3]}
exit: Lodge gates

entry_points:
  - {name: East ward, roll: 1-2, at: [36, 24]}
  - {name: West ward, roll: 3-4, at: [0, 24]}
  - {name: Moor, roll: 5-6, at: [30, 0]}
places:
  - {name: Sanatorium, kind: building, at: [18, 25], size: [12, 6], search: clinic, lit: yes}
  - {name: Laboratory, kind: building, at: [10, 17], size: [5, 5], search: clinic}
  - {name: Pens, kind: cover, at: [29, 15], size: [6, 5]}
  - {name: Drive, kind: road, at: [17, 11.5], size: [4, 21]}
  - {name: Rhododendrons, kind: wood, at: [6, 7], size: [6, 5]}
  - {name: Terrace wall, kind: wall, at: [23, 19], size: [4, 1]}
  - {name: Lodge gates, at: [16, 0.5], size: [8, 1], blocks_sight: no}

deployment:
  - {count: 3, where: Pens}
arrivals:
  - {turns: 2-8, every: 2, count: 1}
  - {turns: 7, type: stalker, name: Number One, where: West ward}
objectives:
  - {name: Get through the gates, goal: leave, figures: 2}
events:
  - {turn: 7, text: "The lamps come on by themselves. In the west ward, a door has been on the same timer."}

truths:
  "true":
    briefing: She is alive, on the top floor. Her blood is the vaccine, so bring all of it.
    humans:
      - {who: survivor, name: Marrow, where: Sanatorium, weapon: pistol, ranged: 1, melee: 2, cool: 4}
    objectives:
      - {name: Bring out Marrow, goal: escort, target: Marrow}
    ending: >
      She gives a pint a fortnight and never asks to be forgiven. By spring there is enough for
      the camp, and by autumn for the county. She keeps the ear tags in a jar on her desk, and
      can tell you the name that went with every number.
  half_true:
    briefing: She turned last week. Her notes are in two places, and you need both halves.
    deployment:
      - {type: screamer, name: Marrow, where: Sanatorium}
    objectives:
      - {name: Find the notebook, goal: fetch, place: Sanatorium, item: the notebook}
      - {name: Find the cultures, goal: fetch, place: Laboratory, item: the cultures}
    ending: >
      The dose holds for a week. It has to be brewed fresh, and taken for ever, and it makes your
      hands shake. Every Sunday the bitten queue up with their sleeves rolled, grumbling about the
      wait. It is the best sound you have heard in years.
  trap:
    briefing: She started the rumour herself, to keep the pens full. Close the practice.
    humans:
      - {who: sentry, name: Marrow, where: Sanatorium, ranged: 3}
      - {who: raider, name: Orderly, where: Laboratory}
    arrivals:
      - {turns: 3, type: trooper, name: Number 260, where: East ward}
    objectives:
      - {name: Stop Marrow, goal: kill, target: Marrow}
      - {name: Burn her work, goal: search, place: Sanatorium}
    events:
      - {met: Burn her work, text: "The ether catches first, and then the fire bell.", noise: 2}
    ending: >
      Her last notebook is two hundred and sixty failures and a page headed 261. There was never
      going to be a cure. You open the pens, do what has to be done, and watch the building burn
      from the gates. What is left of the world will have to be enough.
