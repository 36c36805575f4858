# SPOILERS below `truths`.
name: Siding Nine
mission: 10
rumour: vaccine
briefing: >
  "Forty crates, forty years, and the fridge is still humming. Force the door of the cold store,
  fill a bag with whatever's in them, and get it to the handcar at the far end of the yard.
  The shunter still has his whistle, and they hurry for it."
difficulty: hard
miniatures: 15
table: [36, 28]
team: {size: 4, at: [18, 3]}
exit: Handcar

entry_points:
  - {name: Tunnel, roll: 1-2, at: [8, 28]}
  - {name: Goods yard, roll: 3-4, at: [36, 13]}
  - {name: Cutting, roll: 5-6, at: [0, 18]}
places:
  - {name: Cold store, kind: building, at: [18, 16], size: [8, 6], search: clinic, locked: yes}
  - {name: Signal box, kind: building, at: [27, 14], size: [4, 4], search: police}
  - name: Wagons
    kind: cover
    at: [8, 14]
    size: [3, 10]
    blocks_sight: yes
    work: {label: Knock off the brake, test: melee, needs: 4, close: Cutting, noise: 2, text: "They roll into the cutting, and wedge."}
  - {name: Track, kind: road, at: [18, 6.5], size: [3, 13]}
  - {name: Sleepers, kind: cover, at: [24, 9], size: [3, 2]}
  - {name: Platform, kind: wall, at: [32, 23], size: [1, 8]}
  - {name: Handcar, at: [25, 27.5], size: [6, 1], blocks_sight: no}
  - name: Crossing bell
    at: [5, 22]
    size: [1, 1]
    blocks_sight: no
    work: {label: Ring it with a bullet, test: shot, needs: 4, lure: 3, text: "It starts to clang, and they wait for the train."}

deployment:
  - {count: 1, where: Goods yard}
  - {count: 1, type: crawler, where: Cold store}
  - {name: Shunter, where: Tunnel, lives: 2, drives: 1}
  - {count: 4, hidden: yes, where: Tunnel}
horde: {waves: [0, 1, 1, 1, 2, 2, 3, 3, 4]}
objectives:
  - {name: Open the crates, goal: fetch, place: Cold store, item: the bag}
  - {name: Reach the handcar, goal: leave, figures: 2}
events:
  - opened: Cold store
    text: The seal lets go with a sigh that it has been holding for forty years. The compressor starts to race.
    choices:
      - {label: Leave it running, text: You can hear it from the ridge., noise: 2, horde: 2}
      - {label: Tear out the belt, text: "It stops, and takes a glove with it.", hit: 1}

truths:
  "true":
    briefing: The guards never turned, but the army that came to take it from them did.
    deployment:
      - {count: 2, type: trooper, where: Goods yard}
    arrivals:
      - {turns: 2, type: brute, name: Sergeant, where: Tunnel, lives: 2, rage: 1}
    ending: >
      The first dose goes to a boy bitten on Tuesday. On Friday he asks for toast. There are
      eleven thousand ampoules, and a chemist in camp who thinks she can make more. For the first
      time, somebody asks what you will do afterwards.
  half_true:
    briefing: It is no use without the dosing tables, and the signalman kept those.
    arrivals:
      - {turns: 1, type: bloater, count: 2, where: Goods yard}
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
      - {who: raider, name: Porter, where: Wagons, turn: 3}
    objectives:
      - {name: Put down the Stationmaster, goal: kill, target: Stationmaster}
    events:
      - {opened: Cold store, text: "A wire runs from the door to a bell in the signal box.", noise: 1}
    ending: >
      The crates hold gas masks, thirty-one of them, each with a name inked inside. There was
      never a vaccine, only a man who needed filters. You carry the masks home and read the names
      out over the radio. No team will come this way again.
