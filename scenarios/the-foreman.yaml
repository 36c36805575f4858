name: The Foreman
mission: 7
briefing: >
  "There's a year's salt in the abattoir and we can't get near it. He was twenty stone when he
  was alive. Two teams have put him down, and he gets up faster. He still wears the chain-mail
  apron, so it will take aimed shots, or the gas bottles. The swollen ones have been in the vats.
  Don't let anybody hit those with a spade. The rest can wait for the cart, but if you can force
  the store, bring me one sack."
difficulty: hard
miniatures: 15
table: [30, 30]
team: {size: 4, at: [4, 4]}

types:
  foreman: {melee: 5, fear: 2, armour: 1, killed_on: 5, text: The apron turns any shot that was not aimed.}

entry_points:
  - {name: Lairage, roll: 1-2, at: [10, 30]}
  - {name: Loading dock, roll: 3-4, at: [30, 10]}
  - {name: Drains, roll: 5-6, at: [0, 20]}
places:
  - {name: Killing floor, kind: building, at: [25, 25], size: [8, 8]}
  - {name: Vats, kind: cover, at: [23, 12], size: [5, 5], blocks_sight: yes}
  - {name: Office, kind: building, at: [20, 4], size: [5, 4], search: shop}
  - {name: Salt store, kind: building, at: [7, 24], size: [5, 4], locked: yes}
  - {name: Cattle race, kind: wall, at: [15, 25], size: [1, 6]}
  - {name: Pallets, kind: cover, at: [27, 18], size: [3, 2]}
  - name: Gas bottles
    at: [14, 16]
    size: [1, 1]
    blocks_sight: no
    work: {label: Shoot the valves, test: shot, needs: 4, blast: 4, noise: 2, text: "One hisses, and then they all go."}
  - name: Hooter
    at: [6, 9]
    size: [1, 1]
    blocks_sight: no
    work: {label: Sound the tea break, lure: 2, at: Gas bottles, horde: 1, text: They all shuffle off to where they used to smoke.}

deployment:
  - {type: foreman, name: Big Ron, where: Killing floor, lives: 3, rage: 3, calls: 2}
  - {count: 2, type: bloater, where: Loading dock}
  - {count: 1, type: bloater, where: Vats}
  - {count: 2, hidden: yes, where: Killing floor}
  - {count: 1, hidden: yes, where: Drains}
horde: {waves: [0, 1, 1, 2, 2, 3], loud: 6}
arrivals:
  - {turns: 5, count: 1, type: brute, where: Lairage}

objectives:
  - {name: Put down Big Ron, goal: kill, target: Big Ron, clue: 1}
  - {name: Live to tell it, goal: leave, figures: 2}
  - {name: Bring a sack home, goal: fetch, place: Salt store, item: the salt, heavy: yes, optional: yes}
events:
  - turn: 4
    text: The drain cover is lifting. There is a carcass hoist right above it, on one rusty pin.
    choices:
      - {label: Save the bullet, text: Something swollen squeezes out., zombies: 1, type: bloater, where: Drains}
      - {label: Drop the hoist, text: "That is the drains shut, and the whole town told.", close: Drains, noise: 3, horde: 2}
  - {met: Put down Big Ron, text: He goes down like a dropped tray of cutlery., noise: 2}
  - {opened: Salt store, text: "It is all there, white to the roof. You fill your pockets.", supplies: 2}
