name: Toll Bridge
mission: 5
briefing: >
  "Three brothers have put a chain across Ferrybridge and they take a third of whatever crosses.
  Last week that was a third of a family. They shoot back, which you're not used to, and every
  round either side fires is a dinner bell. Shift them, and get their ledger if you can."
difficulty: normal
miniatures: 13
table: [30, 36]
turns: 10
options: {initiative: cards}
team: {size: 4, at: [15, 3]}

entry_points:
  - {name: Towpath west, roll: 1-2, at: [0, 20]}
  - {name: Towpath east, roll: 3-4, at: [30, 20]}
  - {name: Far bank, roll: 5, at: [15, 36]}
  - {name: Ferry Road, roll: 6, at: [22, 0]}
places:
  - {name: Toll booth, at: [15, 29], size: [5, 4], search: police}
  - {name: Burnt lorry, at: [9, 15], size: [3, 7]}
  - {name: Boathouse, at: [24, 12], size: [5, 5], search: farm}

deployment:
  - {count: 3, where: Towpath east}
arrivals:
  - {turns: 2+, every: 2, count: 1}
humans:
  - {who: sentry, name: Garrity, where: Toll booth}
  - {who: raider, name: Junior, where: Toll booth}
  - {who: raider, name: Lofty, where: Towpath west, turn: 2}

objectives:
  - {name: Shift the brothers, goal: kill, target: hostile, count: 3}
  - {name: Take the ledger, goal: search, place: Toll booth, optional: yes, clue: 1}
encounters: {chart: countryside, chance: 6}
