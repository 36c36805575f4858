name: Toll Bridge
mission: 5
briefing: >
  "Three brothers have put a chain across Ferrybridge and they take a third of whatever crosses.
  Last week that was a third of a family. They shoot back, which you're not used to, and every
  round either side fires is a dinner bell. Shift them, then drop the chain. The winch is on their
  bank, padlocked, and there's one way over. Bring away their ledger if you can."
difficulty: normal
miniatures: 13
table: [30, 36]
turns: 12
options: {initiative: cards}
team: {size: 4, at: [15, 3]}

entry_points:
  - {name: Towpath west, roll: 1-2, at: [0, 16]}
  - {name: Towpath east, roll: 3-4, at: [30, 17]}
  - {name: Far bank, roll: 5, at: [15, 36]}
  - {name: Ferry Road, roll: 6, at: [22, 0]}
places:
  - {name: River, kind: water, at: [15, 21], size: [30, 4]}
  - {name: Bridge, kind: road, at: [15, 21], size: [4, 8]}
  - {name: Toll booth, kind: building, at: [20, 29], size: [5, 4], search: police}
  - {name: Winch, kind: cover, at: [11, 26], size: [2, 2], locked: yes}
  - {name: Burnt lorry, kind: cover, at: [9, 13], size: [3, 6], blocks_sight: yes}
  - {name: Boathouse, kind: building, at: [24, 11], size: [5, 5], search: farm}
  - {name: Parapet, kind: wall, at: [20, 17], size: [4, 1]}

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
  - {name: Drop the chain, goal: search, place: Winch}
  - {name: Take the ledger, goal: fetch, place: Toll booth, item: the ledger, optional: yes, clue: 1}
events:
  - {met: Drop the chain, text: "The chain runs out into the river, link by link.", noise: 2}
  - {searched: Toll booth, text: "Last week's takings are stacked under the window.", supplies: 2}
encounters: {chart: countryside, chance: 6}
