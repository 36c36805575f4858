name: Dead Air
mission: 9
briefing: >
  "The relay on Beacon Hill has logged every transmission since the first week. Whatever's true
  out there is on those tapes, so bring them down the far side.
  The people squatting in it shoot at anything with a face, the hillside's crawling, and it has
  to be tonight, because tomorrow they burn the lot for warmth. I wouldn't go. I'm asking you to."
difficulty: desperate
miniatures: 15
table: [36, 28]
light: night
options: {initiative: sudden}
team: {size: 4, at: [18, 3]}
exit: Cattle grid

entry_points:
  - {name: North slope, roll: 1-2, at: [8, 28]}
  - {name: Quarry, roll: 3-4, at: [36, 14]}
  - {name: Plantation, roll: 5-6, at: [0, 16]}
places:
  - {name: Relay hut, kind: building, at: [18, 18], size: [6, 5], search: police, lit: yes}
  - name: Generator
    kind: cover
    at: [27, 22]
    size: [3, 3]
    search: farm
    work: {label: Throw on the floodlights, light: yes, din: 1, text: "The lamps tick, glow and blaze."}
  - {name: Sheepfold, kind: cover, at: [10, 11], size: [5, 4]}
  - {name: Dry-stone wall, kind: wall, at: [25, 11], size: [8, 1]}
  - {name: Firs, kind: wood, at: [5, 23], size: [6, 8]}
  - {name: Hill track, kind: road, at: [18, 7.5], size: [3, 15]}
  - {name: Cattle grid, at: [21, 27.5], size: [8, 1], blocks_sight: no}
  - name: Aerial
    at: [15, 10]
    size: [1, 1]
    blocks_sight: no
    work: {label: Cross the wires, test: cool, needs: 4, lure: 3, at: Quarry, text: The quarry's blasting siren picks up the signal.}

deployment:
  - {count: 3, where: Quarry}
  - {count: 3, hidden: yes, where: North slope}
horde: {waves: [0, 1, 1, 2, 2, 3, 3, 4]}
arrivals:
  - {turns: 5, type: stalker, where: Plantation}
humans:
  - {who: raider, name: Sparks, where: Relay hut}
  - {who: looter, name: Magpie, where: Generator}

objectives:
  - {name: Pull the tapes, goal: fetch, place: Relay hut, item: the tapes, clue: 2}
  - {name: Get off the hill, goal: leave, figures: 2}
events:
  - searched: Relay hut
    text: You jog a switch, and the first week plays to the whole hillside.
    choices:
      - {label: Let it play, text: They come to hear themselves., noise: 3, horde: 1}
      - {label: Rip out the cable, text: It is live., hit: 1}
