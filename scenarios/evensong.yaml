name: Evensong
mission: 3
briefing: >
  "Somebody's been ringing St Aldhelm's bell at six every night. Three of them, we think, living
  on communion wafers. Fetch them out. They'll follow you if you stay close and they'll freeze if
  you don't. The choirmistress is in the churchyard, and she has kept her voice."
difficulty: normal
miniatures: 17
table: [36, 36]
turns: 12
team: {size: 4, at: [18, 3]}
exit: Lychgate

entry_points:
  - {name: Glebe field, roll: 1-2, at: [28, 36]}
  - {name: Vicarage drive, roll: 3-4, at: [0, 26]}
  - {name: Yew walk, roll: 5-6, at: [36, 14]}
places:
  - {name: Church, at: [16, 24], size: [10, 6]}
  - {name: Vestry, at: [5, 14], size: [5, 5], search: house}
  - {name: Tombs, at: [31, 31], size: [4, 3]}
  - {name: Lychgate, at: [18, 0.5], size: [6, 1], blocks_sight: no}

deployment:
  - {count: 1, type: screamer, name: Choirmistress, where: Yew walk}
  - {count: 2, where: Glebe field}
  - {count: 2, where: Vestry}
arrivals:
  - {turns: 2-8, every: 2, count: 1}
  - {turns: 6, count: 1, type: runner, where: Vicarage drive}
humans:
  - {who: civilian, count: 3, where: Church}

objectives:
  - {name: Bring out the ringers, goal: escort, figures: 2}
  - {name: Get home, goal: leave, figures: 2}
  - {name: Silence her, goal: kill, target: Choirmistress, optional: yes, clue: 1}
