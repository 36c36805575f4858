name: Cold Chain
mission: 2
briefing: >
  "Six people in camp need insulin and we have enough for four of them. The surgery has a
  solar fridge, and the van that was restocking it never left. They're on opposite sides of
  the square, naturally, and the van's locked. Take both lots on over the footbridge. Mind
  your ankles: the ones round there got run over."
difficulty: easy
miniatures: 12
table: [36, 30]
team: {size: 4, at: [6, 4]}
exit: Footbridge

entry_points:
  - {name: High Street, roll: 1-2, at: [18, 30]}
  - {name: School lane, roll: 3-4, at: [36, 26]}
  - {name: Underpass, roll: 5-6, at: [0, 24]}
places:
  - {name: Surgery, kind: building, at: [11, 12], size: [7, 6], search: clinic}
  - {name: Van, kind: cover, at: [25, 11], size: [3, 5], search: van, locked: yes, blocks_sight: yes}
  - {name: Memorial, kind: cover, at: [19, 19], size: [3, 3]}
  - {name: Market street, kind: road, at: [18, 27], size: [4, 6]}
  - {name: Railings, kind: wall, at: [30, 16], size: [6, 1]}
  - {name: Footbridge, kind: road, at: [34, 6], size: [4, 4]}
  - name: Doctor's car
    kind: cover
    at: [24, 24]
    size: [3, 1.5]
    work: {label: Shoot the car, test: shot, needs: 4, lure: 3, text: The alarm has waited a year for this.}

deployment:
  - {count: 2, type: crawler, where: Memorial}
  - {count: 2, where: Railings}
  - {count: 1, type: crawler, where: Van}
  - {count: 2, hidden: yes, where: School lane}
  - {count: 2, hidden: yes, where: Underpass}
horde: {waves: [0, 1, 1, 1, 2, 2, 3], most: 12}

objectives:
  - {name: Empty the fridge, goal: fetch, place: Surgery, item: the insulin}
  - {name: Empty the van, goal: fetch, place: Van, item: the cool box}
  - {name: Carry it home, goal: leave, figures: 3}
events:
  - {opened: Van, text: "The doors give, and the cold rolls out round your boots."}
  - searched: Surgery
    text: The fridge beeps to say that its door is open. Something has its arm in the hinge.
    choices:
      - {label: Let it beep, text: It gets more urgent as it warms up., noise: 2, horde: 1}
      - {label: Pull the arm out, text: "The door shuts. The rest of him was behind it.", zombies: 1, type: crawler, where: here}

charts:
  van:
    dice: d6
    rows:
      1: {text: The driver has been under the axle all this time., zombies: 1, type: crawler, where: here}
      2-3: {text: "THIS VEHICLE IS REVERSING, says the van.", noise: 2}
      4-5: {text: The cool box is still cool. There are dressings on top., kit: 1}
      6: {text: The last drop on his round sheet is not a surgery., clue: 1}
