name: Lights Out
mission: 6
briefing: >
  "A courier went to ground at Coldharbour Farm with a satchel we badly want to read. It's in the
  house, and it has to go out over the stile behind. By day the fields are thick with them, so you
  go by night. They can't see you past a dozen inches, less if you creep. Keep out of the yard
  light. And one of them doesn't need eyes."
difficulty: normal
miniatures: 15
table: [36, 32]
light: night
team: {size: 4, at: [16, 6]}
exit: Stile

entry_points:
  - {name: Beet field, roll: 1-2, at: [0, 30]}
  - {name: Farm track, roll: 3-4, at: [36, 20]}
  - {name: Copse, roll: 5-6, at: [36, 11]}
places:
  - {name: Farmhouse, kind: building, at: [19, 20], size: [7, 6], search: house, searches: 2}
  - {name: Barn, kind: building, at: [7, 24], size: [6, 8], search: farm}
  - {name: Yard light, at: [27, 17], size: [6, 6], lit: yes, blocks_sight: no}
  - {name: Field wall, kind: wall, at: [24, 9], size: [10, 1]}
  - {name: Bales, kind: cover, at: [6, 14], size: [3, 2]}
  - {name: Orchard, kind: wood, at: [31, 4], size: [6, 5]}
  - {name: Duck pond, kind: water, at: [29, 29], size: [5, 4]}
  - {name: Stile, at: [18, 31.5], size: [6, 1], blocks_sight: no}
  - name: Bird scarer
    at: [14, 14]
    size: [1, 1]
    blocks_sight: no
    work: {label: Pull the cord, test: cool, needs: 4, lure: 3, at: Orchard, text: The gas gun starts thumping in the orchard.}

deployment:
  - {count: 3, where: Yard light}
  - {count: 1, type: crawler, where: Farmhouse}
  - {count: 1, type: runner, where: Barn}
  - {count: 2, hidden: yes, where: Barn}
  - {count: 2, hidden: yes, where: Farm track}
horde: {waves: [0, 1, 1, 2, 2, 3], loud: 3}
arrivals:
  - {turns: 1, type: stalker, name: Lurcher, where: Copse, lives: 3, rage: 1}

objectives:
  - {name: Find the satchel, goal: fetch, place: Farmhouse, item: the satchel, actions: 2, clue: 1}
  - {name: Slip away, goal: leave, figures: 3}
events:
  - searched: Farmhouse
    text: The courier got as far as the stairs. He does not have it on him, and he is starting to stir.
    choices:
      - {label: Step over him, text: He follows you up., zombies: 1, type: crawler, where: here}
      - {label: Shoot him, text: In a farmhouse at night it sounds like a cannon., noise: 3, horde: 1}
  - {turn: 1, text: "Out by the copse, something stops and sniffs."}
