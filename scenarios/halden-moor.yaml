# SPOILERS below `truths`.
name: Halden Moor
mission: 12
rumour: researcher
briefing: >
  "Marrow helped to make this thing. I don't care. If she has so much as a recipe, it's worth
  every one of us. The sanatorium's at the top of the drive, and her patients have the run of
  the grounds. They still come when the dinner gong goes. Leave by the lodge, on the far side."
difficulty: desperate
miniatures: 15
table: [36, 30]
nightfall: 2
options: {initiative: cards}
team: {size: 4, at: [18, 3]}
exit: Lodge gates

entry_points:
  - {name: East ward, roll: 1-2, at: [36, 23]}
  - {name: West ward, roll: 3-4, at: [0, 23]}
  - {name: Moor, roll: 5-6, at: [30, 0]}
places:
  - {name: Sanatorium, kind: building, at: [18, 19], size: [12, 6], search: clinic, lit: yes}
  - {name: Laboratory, kind: building, at: [10, 12], size: [5, 5], search: clinic}
  - {name: Pens, kind: cover, at: [31, 15], size: [6, 5]}
  - {name: Drive, kind: road, at: [17, 8], size: [4, 16]}
  - {name: Rhododendrons, kind: wood, at: [4, 5], size: [6, 5]}
  - {name: Terrace wall, kind: wall, at: [24, 13], size: [4, 1]}
  - {name: Lodge gates, at: [18, 29.5], size: [8, 1], blocks_sight: no}
  - name: Dinner gong
    at: [31, 10]
    size: [1, 1]
    blocks_sight: no
    work: {label: Ring it with a bullet, test: shot, needs: 4, lure: 3, text: They turn towards the pens. It is feeding time.}
  - name: Ether store
    at: [21, 15]
    size: [1, 1]
    blocks_sight: no
    work: {label: Set light to it, smoke: 2, text: "It burns blue, and then very black."}

deployment:
  - {count: 3, where: Pens}
  - {count: 2, hidden: yes, where: East ward}
  - {count: 2, hidden: yes, where: West ward}
horde: {waves: [0, 1, 2, 2, 3, 3, 4]}
arrivals:
  - {turns: 2, type: stalker, name: Number One, where: West ward, lives: 3, drives: 1}
objectives:
  - {name: Get through the gates, goal: leave, figures: 2}
events:
  - turn: 3
    text: A voice in the pens asks if you are the relief. It has a tag in its ear, and company.
    choices:
      - {label: Walk on, text: "It asks again, louder and louder.", noise: 2, horde: 2}
      - {label: Shoot off the bolt, text: "He makes it to the moor. The others stay with you.", zombies: 2, where: Pens, xp: 1}
  - {turn: 2, text: "The lamps come on by themselves. In the west ward, a door has been on the same timer."}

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
      - {type: runner, where: East ward}
      - {type: screamer, name: Marrow, where: Sanatorium, lives: 2, rage: 2}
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
      - {name: Burn her work, goal: work, place: Ether store}
    events:
      - {met: Burn her work, text: "The ether catches first, and then the fire bell.", noise: 2}
    ending: >
      Her last notebook is two hundred and sixty failures and a page headed 261. There was never
      going to be a cure. You open the pens, do what has to be done, and watch the building burn
      from the gates. What is left of the world will have to be enough.
