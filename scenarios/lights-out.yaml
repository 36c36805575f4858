name: Lights Out
mission: 6
briefing: >
  "A courier went to ground at Coldharbour Farm with a satchel we badly want to read. It's in the
  house, and it has to come back over the stile. By day the fields are thick with them, so you go
  by night. They can't see you past a dozen inches, less if you creep. Keep out of the yard light.
  And one of them doesn't need eyes."
difficulty: normal
miniatures: 13
table: [36, 36]
turns: 14
light: night
team: {size: 4, at: [5, 4]}
exit: Stile

entry_points:
  - {name: Beet field, roll: 1-2, at: [10, 36]}
  - {name: Farm track, roll: 3-4, at: [36, 28]}
  - {name: Copse, roll: 5-6, at: [36, 6]}
places:
  - {name: Farmhouse, kind: building, at: [21, 24], size: [7, 6], search: house, searches: 2}
  - {name: Barn, kind: building, at: [8, 24], size: [6, 8], search: farm}
  - {name: Yard light, at: [27, 14], size: [6, 6], lit: yes, blocks_sight: no}
  - {name: Field wall, kind: wall, at: [20, 8], size: [10, 1]}
  - {name: Bales, kind: cover, at: [6, 14], size: [3, 2]}
  - {name: Orchard, kind: wood, at: [31, 4], size: [6, 5]}
  - {name: Duck pond, kind: water, at: [29, 32], size: [5, 4]}
  - {name: Stile, at: [3, 0.5], size: [6, 1], blocks_sight: no}

deployment:
  - {count: 2, where: Yard light}
  - {count: 1, where: Beet field}
arrivals:
  - {turns: 2-8, every: 2, count: 1}
  - {turns: 4, type: stalker, name: Lurcher, where: Copse}

objectives:
  - {name: Find the satchel, goal: fetch, place: Farmhouse, item: the satchel, actions: 2, clue: 1}
  - {name: Slip away, goal: leave, figures: 3}
events:
  - {searched: Farmhouse, text: "The courier got as far as the stairs. He did not have it on him."}
  - {turn: 4, text: "Out by the copse, something stops and sniffs."}
encounters: {chart: night, chance: 6}
