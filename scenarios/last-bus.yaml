name: Last Bus
mission: 8
briefing: >
  "The evacuation bus made it as far as the ring road, and its horn still works. The driver's kept
  two passengers alive in the depot for a month, and says on the radio that she's out of shells
  and jokes. You can't go back the way you came, so take them straight through. It's dark by turn
  five, and the running club trains on that road."
difficulty: hard
miniatures: 15
table: [36, 24]
nightfall: 5
options: {initiative: cards}
team: {size: 4, at: [4, 11]}
exit: Flyover

entry_points:
  - {name: Ring road, roll: 1-2, at: [0, 20]}
  - {name: Retail park, roll: 3-4, at: [24, 24]}
  - {name: Embankment, roll: 5-6, at: [30, 0]}
places:
  - {name: Depot, kind: building, at: [18, 10], size: [8, 6], search: farm}
  - name: Bus
    kind: cover
    at: [17, 16.5]
    size: [8, 2]
    lit: yes
    blocks_sight: yes
    work: {label: Jam the horn, test: melee, needs: 4, lure: 3, text: "It blares, and a queue begins to form."}
  - {name: Carriageway, kind: road, at: [18, 20], size: [36, 4]}
  - {name: Crash barrier, kind: wall, at: [7, 17], size: [8, 1]}
  - name: Taxi
    kind: cover
    at: [27, 5]
    size: [4, 2]
    work: {label: Shoot the tank, test: shot, needs: 4, blast: 4, noise: 2, text: It had been filled up for the evacuation.}
  - {name: Scrub, kind: wood, at: [10, 3], size: [6, 4]}
  - {name: Flyover, kind: road, at: [34, 12], size: [4, 8]}

deployment:
  - {count: 2, where: Embankment}
  - {count: 4, hidden: yes, where: Retail park}
horde: {waves: [0, 1, 1, 1, 2, 2, 3]}
arrivals:
  - {turns: 4, type: runner, name: Pacemaker, where: Ring road, lives: 2, calls: 1}
  - {turns: 6, type: runner, where: Ring road}
humans:
  - {who: survivor, name: Maud, where: Depot}
  - {who: civilian, count: 2, where: Depot}

objectives:
  - {name: Get them through, goal: escort, figures: 2}
  - {name: Follow them out, goal: leave, figures: 2}
events:
  - {turn: 3, text: "Back along the ring road, a lot of expensive shoes are warming up."}
  - turn: 5
    text: The bus has noticed the dark. It lights up, and starts to announce every stop on the route.
    choices:
      - {label: Let it talk, text: There are forty-one stops., horde: 2}
      - {label: Shoot the speaker, text: "It stops, and opens its doors for the last passenger.", noise: 1, zombies: 1, where: Bus}
