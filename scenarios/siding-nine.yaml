# SPOILERS below `truths`.
name: Siding Nine
mission: 10
rumour: vaccine
briefing: >
  "Forty crates, forty years, and the fridge is still humming. Get into the cold store, fill
  every pocket, and get back to the handcar."
difficulty: hard
miniatures: 15
table: [36, 36]
turns: 12
team: {size: 4, at: [18, 3]}
exit: Handcar

entry_points:
  - {name: Tunnel, roll: 1-2, at: [18, 36]}
  - {name: Goods yard, roll: 3-4, at: [36, 20]}
  - {name: Cutting, roll: 5-6, at: [0, 18]}
places:
  - {name: Cold store, at: [18, 24], size: [8, 6], search: clinic}
  - {name: Signal box, at: [29, 15], size: [4, 4], search: police}
  - {name: Wagons, at: [8, 14], size: [3, 10]}
  - {name: Handcar, at: [18, 0.5], size: [6, 1], blocks_sight: no}

deployment:
  - {count: 3, where: Tunnel}
arrivals:
  - {turns: 2+, every: 2, count: 1}
objectives:
  - {name: Open the crates, goal: search, place: Cold store, actions: 2}
  - {name: Reach the handcar, goal: leave, figures: 2}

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
      - {name: Find the dosing tables, goal: search, place: Signal box}
    ending: >
      It cures nobody. The dead stay as they are, and there are millions of them. But no child
      born in camp will ever turn, and one morning you see the gate guard working in shirtsleeves,
      with the sun on her face.
  trap:
    briefing: The crates will be empty, and the people who left the trail are waiting. End it.
    humans:
      - {who: sentry, name: Stationmaster, where: Signal box}
      - {who: raider, name: Porter, where: Wagons, turn: 4}
    objectives:
      - {name: Put down the Stationmaster, goal: kill, target: Stationmaster}
    ending: >
      The crates hold gas masks, thirty-one of them, each with a name inked inside. There was
      never a vaccine, only a man who needed filters. You carry the masks home and read the names
      out over the radio. No team will come this way again.
