name: The Foreman
mission: 7
briefing: >
  "There's a year's salt in the abattoir and we can't get near it. He was twenty stone when he
  was alive. He has killed two teams, and he still wears the chain-mail apron, so it will take an
  aimed shot. The swollen ones have been in the vats. Don't let anybody hit those with a spade."
difficulty: hard
miniatures: 15
table: [30, 30]
turns: 10
team: {size: 4, at: [4, 4]}

types:
  foreman: {melee: 5, fear: 2, armour: 1, text: The apron turns any shot that was not aimed.}

entry_points:
  - {name: Lairage, roll: 1-2, at: [10, 30]}
  - {name: Loading dock, roll: 3-4, at: [30, 10]}
  - {name: Drains, roll: 5-6, at: [0, 20]}
places:
  - {name: Killing floor, at: [25, 25], size: [8, 8]}
  - {name: Vats, at: [15, 15], size: [5, 5]}
  - {name: Office, at: [20, 4], size: [5, 4], search: shop}

deployment:
  - {type: foreman, name: Big Ron, where: Killing floor}
  - {count: 2, type: bloater, where: Loading dock}
  - {count: 1, type: bloater, where: Vats}
arrivals:
  - {turns: 2+, count: 1}
  - {turns: 5, count: 1, type: brute, where: Lairage}

objectives:
  - {name: Put down Big Ron, goal: kill, target: Big Ron, clue: 1}
  - {name: Live to tell it, goal: leave, figures: 2}
