# SPOILERS below `truths`.
name: Siding Nine
mission: 10
rumour: vaccine
briefing: >
  "Forty crates, forty years, and the fridge is still humming. Force the door of the cold store,
  fill a bag with whatever's in them, and get it back to the handcar."
difficulty: hard
miniatures: 13
table: [36, 36]
turns: 12
team: {size: 4, at: [18, 3]}
exit: Handcar

entry_points:
  - {name: Tunnel, roll: 1-2, at: [18, 36]}
  - {name: Goods yard, roll: 3-4, at: [36, 20]}
  - {name: Cutting, roll: 5-6, at: [0, 18]}
places:
  - {name: Cold store, kind: building, at: [18, 22], size: [8, 6], search: clinic, locked: yes}
  - {name: Signal box, kind: building, at: [29, 15], size: [4, 4], search: police}
  - {name: Wagons, kind: cover, at: [8, 14], size: [3, 10], blocks_sight: yes}
  - {name: Track, kind: road, at: [18, 10], size: [3, 18]}
  - {name: Sleepers, kind: cover, at: [24, 9], size: [3, 2]}
  - {name: Platform, kind: wall, at: [28, 28], size: [1, 8]}
  - {name: Handcar, at: [18, 0.5], size: [6, 1], blocks_sight: no}

deployment:
  - {count: 3, where: Tunnel}
arrivals:
  - {turns: 2-8, every: 2, count: 1}
objectives:
  - {name: Open the crates, goal: fetch, place: Cold store, item: the bag}
  - {name: Reach the handcar, goal: leave, figures: 2}
events:
  - {opened: Cold store, text: The seal lets go with a sigh that it has been holding for forty years.}

truths:
  "true":
    briefing: The guards never turned, but the army that came to take it from them did.
    deployment:
      - {count: 2, type: trooper, where: Goods yard}
      - {count: 2, type: trooper, where: Cold store}
    arrivals:
      - {turns: 5, type: brute, where: Tunnel}
    ending: >
      The first dose goes to a boy bitten on Tuesday. On Friday he asks for toast. There are
      eleven thousand ampoules, and a chemist in camp who thinks she can make more. For the first
      time, somebody asks what you will do afterwards.
  half_true:
    briefing: It is no use without the dosing tables, and the signalman kept those.
    arrivals:
      - {turns: 4, type: bloater, where: Cutting}
    objectives:
      - {name: Find the dosing tables, goal: fetch, place: Signal box, item: the tables}
    ending: >
      It cures nobody. The dead stay as they are, and there are millions of them. But no child
      born in camp will ever turn, and one morning you see the gate guard working in shirtsleeves,
      with the sun on her face.
  trap:
    briefing: There is no vaccine in the crates, and those who left the trail are waiting. End it.
    humans:
      - {who: sentry, name: Stationmaster, where: Signal box}
      - {who: raider, name: Porter, where: Wagons, turn: 4}
    objectives:
      - {name: Put down the Stationmaster, goal: kill, target: Stationmaster}
    events:
      - {opened: Cold store, text: "A wire runs from the door to a bell in the signal box.", noise: 1}
    ending: >
      The crates hold gas masks, thirty-one of them, each with a name inked inside. There was
      never a vaccine, only a man who needed filters. You carry the masks home and read the names
      out over the radio. No team will come this way again.
