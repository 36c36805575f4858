name: Pump House
mission: 4
briefing: >
  "The header tank takes ten turns to fill and the pump sounds like a war. Everything in the
  parish will come. Hold the yard: if there aren't two of you by the pump at the end to shut the
  valve, it all runs out again. And thin them out, or they'll follow the pipe to camp. Grease
  the pump, barricade a gate, and save the diesel for a crowd. The army tried this in spring,
  and some are still about."
difficulty: normal
miniatures: 15
table: [36, 36]
turns: 10
team: {size: 4, at: [18, 16]}

entry_points:
  - {name: Main gate, roll: 1-2, at: [18, 0]}
  - {name: Sluice gate, roll: 3-4, at: [36, 20], state: barricaded}
  - {name: Reservoir bank, roll: 5, at: [14, 36]}
  - {name: Culvert, roll: 6, at: [0, 14], opens: 5}
places:
  - name: Pump
    kind: building
    at: [18, 21]
    size: [4, 4]
    work: {label: Grease the bearings, test: cool, needs: 4, horde: -2, text: "For a while it only sounds like a skirmish."}
  - {name: Checkpoint, kind: building, at: [8, 7], size: [5, 4], search: police}
  - {name: West wall, kind: wall, at: [9, 20], size: [1, 10]}
  - {name: East wall, kind: wall, at: [27, 20], size: [1, 10]}
  - {name: Sandbags, kind: cover, at: [23, 11], size: [4, 1]}
  - {name: Works road, kind: road, at: [18, 6], size: [4, 12]}
  - {name: Reservoir, kind: water, at: [27, 33.5], size: [18, 5]}
  - name: Diesel drum
    at: [15, 9]
    size: [1, 1]
    blocks_sight: no
    work: {label: Shoot it, test: shot, needs: 4, blast: 4, noise: 2, text: The lid is some time coming down.}

deployment:
  - {count: 3, hidden: yes, where: Main gate}
  - {count: 3, hidden: yes, where: scattered}
horde: {waves: [0, 1, 0, 1, 1, 1, 2, 2, 3]}
arrivals:
  - {turns: "3, 6", count: 1, type: trooper}

objectives:
  - {name: Hold until the tank fills, goal: survive, figures: 3}
  - {name: Shut the valve, goal: hold, place: Pump, figures: 2}
  - {name: Thin them out, goal: kill, count: 2}
events:
  - {turn: 2, text: "The pump clears its throat, and then it really starts.", noise: 1}
  - turn: 5
    text: Half full. The overflow has washed the grating off the culvert, and it is still rising.
    choices:
      - {label: Let it run, text: They come up the culvert against the stream., zombies: 1, where: Culvert}
      - {label: Flood the culvert, text: "Nothing will come that way, but the pipes howl.", close: Culvert, noise: 3, horde: 1}
  - {turn: 9, text: The gauge is nearly at the mark. Get back to the pump.}
