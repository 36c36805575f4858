# What generated missions use until you say what you own, with: campaign collection edit
table: [36, 36]
miniatures: {civilian: 3, survivor: 2, hostile: 3}
stand_ins: yes
terrain:
  - {name: Large building, kind: building, size: [8, 5]}
  - {name: Small building, kind: building, size: [5, 4], count: 3}
  - {name: Trees, kind: wood, size: [5, 5]}
  - {name: Wall, kind: wall, size: [6, 1], count: 3}
  - {name: Car, kind: cover, size: [3, 1.5], count: 2}
