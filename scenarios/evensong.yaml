name: Evensong
mission: 3
briefing: >
  "Somebody's been ringing St Aldhelm's bell at six every night. Three of them, we think, living
  on communion wafers. Fetch them out by the lychgate. They'll follow you if you stay close and
  they'll freeze if you don't. A bullet will ring the cemetery bell, if you want the congregation
  elsewhere. The choirmistress is in the churchyard, and she still keeps them up to tempo."
difficulty: normal
miniatures: 15
table: [36, 28]
team: {size: 4, at: [18, 4]}
exit: Lychgate

entry_points:
  - {name: Glebe field, roll: 1-2, at: [32, 28]}
  - {name: Vicarage drive, roll: 3-4, at: [0, 16]}
  - {name: Yew walk, roll: 5-6, at: [36, 14]}
places:
  - {name: Church, kind: building, at: [16, 16], size: [10, 6]}
  - {name: Vestry, kind: building, at: [4, 11], size: [5, 5], search: house}
  - {name: Tombs, kind: cover, at: [26, 18], size: [4, 3]}
  - {name: Yews, kind: wood, at: [31, 23], size: [6, 6]}
  - {name: West wall, kind: wall, at: [8, 6], size: [10, 1]}
  - {name: East wall, kind: wall, at: [28, 6], size: [10, 1]}
  - {name: Church path, kind: road, at: [18, 6.5], size: [3, 13]}
  - {name: Lychgate, at: [13, 27.5], size: [6, 1], blocks_sight: no}
  - name: Cemetery bell
    at: [31, 10]
    size: [1, 1]
    blocks_sight: no
    work: {label: Ring it with a bullet, test: shot, needs: 4, lure: 3, text: "One flat note, and every head turns."}

deployment:
  - {type: screamer, name: Choirmistress, where: Yews, lives: 2, drives: 1}
  - {count: 3, hidden: yes, where: Glebe field}
  - {count: 2, hidden: yes, where: Yew walk}
  - {count: 1, where: Vestry}
horde: {waves: [0, 1, 1, 1, 2, 2, 3]}
arrivals:
  - {turns: 2, count: 1, type: runner, where: Vicarage drive}
humans:
  - {who: civilian, count: 3, where: Church}

objectives:
  - {name: Bring out the ringers, goal: escort, figures: 2}
  - {name: Get home, goal: leave, figures: 2}
  - {name: Silence her, goal: kill, target: Choirmistress, optional: yes, clue: 1}
events:
  - turn: 2
    text: Six o'clock. They have not seen you yet, and the bell rope is starting to move.
    choices:
      - {label: Let them ring, text: "They ring for a full minute, and the next parish hears it.", horde: 2}
      - {label: Shout to them, text: "The rope stops. Something in the vestry heard you too.", zombies: 1, where: Vestry, noise: 1}
  - {met: Silence her, text: "The note stops. You had forgotten that there were birds.", xp: 1}
