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
  - {name: Church, kind: building, at: [16, 24], size: [10, 6]}
  - {name: Vestry, kind: building, at: [5, 14], size: [5, 5], search: house}
  - {name: Tombs, kind: cover, at: [26, 18], size: [4, 3]}
  - {name: Yews, kind: wood, at: [31, 28], size: [6, 6]}
  - {name: West wall, kind: wall, at: [8, 6], size: [10, 1]}
  - {name: East wall, kind: wall, at: [28, 6], size: [10, 1]}
  - {name: Church path, kind: road, at: [18, 11], size: [3, 20]}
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
events:
  - {turn: 3, text: "Six o'clock. They have not seen you yet, and they ring the bell.", noise: 2}
  - {met: Silence her, text: "The note stops. You had forgotten that there were birds.", xp: 1}
