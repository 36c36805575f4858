name: Toll Bridge
mission: 5
briefing: >
  "Three brothers have put a chain across Ferrybridge and they take a third of whatever crosses.
  Last week that was a third of a family. They shoot back, which you're not used to, and every
  round either side fires is a dinner bell. Shift two, because one can't keep a bridge. Then drop
  the chain. The winch is on their bank, padlocked, and there's one way over. Bring away their
  ledger if you can."
difficulty: normal
miniatures: 15
table: [30, 30]
options: {initiative: cards}
team: {size: 4, at: [15, 3]}

entry_points:
  - {name: Towpath west, roll: 1-2, at: [0, 20]}
  - {name: Towpath east, roll: 3-4, at: [30, 12]}
  - {name: Far bank, roll: 5, at: [15, 30]}
  - {name: Ferry Road, roll: 6, at: [26, 0]}
places:
  - {name: River, kind: water, at: [15, 16], size: [30, 4]}
  - {name: Bridge, kind: road, at: [15, 16], size: [6, 6]}
  - {name: Toll booth, kind: building, at: [21, 22], size: [5, 4], search: police}
  - name: Winch
    kind: cover
    at: [11, 20]
    size: [2, 2]
    locked: yes
    work: {label: Knock out the pawl, din: 1}
  - {name: Burnt lorry, kind: cover, at: [9, 9], size: [3, 6]}
  - {name: Boathouse, kind: building, at: [25, 8], size: [5, 5], search: farm}
  - {name: Parapet, kind: wall, at: [20, 12], size: [4, 1]}
  - name: Toll bell
    at: [26, 21]
    size: [1, 1]
    blocks_sight: no
    work: {label: Ring it with a bullet, test: shot, needs: 4, lure: 3, text: "RING FOR SERVICE, it says. They all want serving."}

deployment:
  - {count: 3, where: Far bank}
horde: {waves: [0, 1, 0, 1, 1, 1, 2, 2, 3], loud: 6}
arrivals:
  - {turns: 2, count: 2, hidden: yes, where: Towpath west}
humans:
  - {who: sentry, name: Garrity, where: Toll booth}
  - {who: looter, name: Junior, where: Toll booth}
  - {who: raider, name: Lofty, where: Towpath west, turn: 4}

objectives:
  - {name: Shift the brothers, goal: kill, target: hostile, count: 2}
  - {name: Drop the chain, goal: work, place: Winch}
  - {name: Take the ledger, goal: fetch, place: Toll booth, item: the ledger, optional: yes, clue: 1}
events:
  - turn: 3
    text: The brothers keep their debtors in the boathouse, and the door is giving. One is still talking.
    choices:
      - {label: Leave it shut, text: "The shouting carries a long way down the river.", horde: 2}
      - {label: Shoot off the lock, text: "She runs for it. Her cellmates do not run.", zombies: 2, where: Boathouse, xp: 1}
  - {met: Drop the chain, text: "The chain runs out into the river, link by link.", noise: 2}
  - {searched: Toll booth, text: "Last week's takings are stacked under the window.", supplies: 2}
