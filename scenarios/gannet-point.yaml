# SPOILERS below `truths`.
name: Gannet Point
mission: 11
rumour: haven
briefing: >
  "New moon, slack water. Get to the harbour lamp, give three long flashes, and get down the
  quay. Whatever answers, we'll know. The lifeboat crew are about, and still pull for their cox."
difficulty: hard
miniatures: 15
table: [40, 24]
light: night
team: {size: 4, at: [8, 7]}
exit: Quay

entry_points:
  - {name: Coast road, roll: 1-2, at: [0, 20]}
  - {name: Fish market, roll: 3-4, at: [22, 24]}
  - {name: Slipway, roll: 5-6, at: [29, 0]}
places:
  - name: Harbour lamp
    kind: building
    at: [23, 9]
    size: [3, 3]
    lit: yes
    work: {label: Give a long flash, turns: 3}
  - {name: Net loft, kind: building, at: [11, 14], size: [7, 5], search: farm}
  - {name: Customs house, kind: building, at: [31, 17], size: [6, 5], search: police}
  - {name: Harbour, kind: water, at: [36, 5], size: [8, 10]}
  - {name: Lobster pots, kind: cover, at: [26, 14], size: [2, 2]}
  - {name: Sea wall, kind: wall, at: [18, 3], size: [12, 1]}
  - {name: Quay, kind: road, at: [37.5, 12], size: [5, 4]}
  - name: Foghorn
    at: [18, 8]
    size: [1, 1]
    blocks_sight: no
    work: {label: Pull the lanyard, lure: 3, at: Coast road, text: "Out on the coast road, the old horn lows like a cow."}

deployment:
  - {count: 2, where: Slipway}
  - {name: Coxswain, where: Fish market, lives: 2, drives: 1}
  - {count: 1, where: Lobster pots}
  - {count: 1, hidden: yes, where: Fish market}
  - {count: 3, hidden: yes, where: Coast road}
horde: {waves: [0, 1, 1, 1, 2, 2, 3, 3, 4]}
objectives:
  - {name: Flash the signal, goal: work, place: Harbour lamp}
  - {name: Reach the end of the quay, goal: leave, figures: 2}
events:
  - met: Flash the signal
    text: Three long flashes. The whole waterfront has seen them, and the shutter has stuck open.
    choices:
      - {label: Leave it burning, text: It can be seen for eleven miles., horde: 3}
      - {label: Shoot it out, text: The lens comes down like a chandelier., noise: 4}

truths:
  "true":
    briefing: The ship will come in with every light burning, and the whole town will see it.
    arrivals:
      - {turns: 4, type: screamer, where: Fish market}
      - {turns: "1, 2, 4", type: runner, where: Coast road}
    events:
      - {turn: 5, text: "The ship rounds the point, lit like a fairground, and sounds her horn.", noise: 2}
    ending: >
      A sailor in a clean jumper asks you, politely, to take off the mask. The air smells of
      diesel and soup. They have room for the whole camp, in four trips, and they want to know
      if you would mind going back to show them the way.
  half_true:
    briefing: There is one boat, and it is for children. Two are hiding on the waterfront.
    humans:
      - {who: civilian, name: Pip, where: Harbour lamp}
      - {who: civilian, name: Tilly, where: Customs house}
    objectives:
      - {name: Put a child aboard, goal: escort, figures: 1}
    ending: >
      The officer will not meet your eye. They have had cases, she says, and they are holding,
      just. She takes the children, and leaves a radio and a date. You stand on the quay until
      the engine fades. It is not a rescue, but it is a postal address.
  trap:
    briefing: There is no ship. There are wreckers, and they have the only seaworthy boat.
    humans:
      - {who: sentry, name: Harbourmaster, where: Customs house}
      - {who: raider, name: Bosun, where: Quay}
    objectives:
      - {name: Take the key from the Bosun, goal: kill, target: Bosun}
    ending: >
      You find the tape machine in the wheelhouse, under a heap of other people's luggage. You
      let it play to the end of the football results. Then you record something new: the name of
      your camp, the way there, and that it is not much, but it is true.
