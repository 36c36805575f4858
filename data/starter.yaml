# This plays as it stands. Change what you like, then run: campaign scenario check NAME
# Indent with spaces. Put quotes round any text that has a colon, a # or (inside braces) a comma.
name: My Scenario
briefing: >
  The corner shop still has its shutters down. Find out what is behind them,
  and be home before the street fills up.
difficulty: normal          # easy, normal, hard or desperate
table: [36, 36]             # inches: west to east, then south to north
turns: 10                   # leave out for no limit
light: day                  # or night

# Positions are inches from the south-west corner. They serve only the map and the simulator.
team: {size: 4, at: [18, 3]}

# Where zombies come on. Leave out `roll` and every point is equally likely.
entry_points:
  - {name: North road, roll: 1-3, at: [18, 36]}
  - {name: East alley, roll: 4-5, at: [36, 20]}
  - {name: West yard, roll: 6, at: [0, 20]}

# `search` names a chart: one of those below, or any that `campaign charts` lists.
# `kind` is building, wood, wall, cover, road or water. Add `locked: yes` for a door to force.
places:
  - {name: Corner shop, at: [18, 20], size: [6, 5], kind: building, search: shop, searches: 2}
  - {name: Parked van, at: [10, 12], size: [3, 1.5], kind: cover}

# On the table at the start. `where` is an entry point, a place or `scattered`.
deployment:
  - {count: 3, where: scattered}

# Placed in the zombie phase of these turns. `campaign rules` lists the types.
arrivals:
  - {turns: 2+, count: 1}
  - {turns: 6, count: 1, type: runner, where: East alley}

# Goals: search, leave, survive, kill, escort, hold, fetch, or manual (you say when it is done).
objectives:
  - {name: Search the shop, goal: search, place: Corner shop, actions: 2}
  - {name: Get home, goal: leave, figures: 3}

# Each is told once, on one cue: turn, met (an objective), opened or searched (a place).
events:
  - {met: Search the shop, text: Something upstairs has heard enough.}

# Each zombie phase, on a d6 of `chance` or more, roll on this chart.
encounters: {chart: my street, chance: 6}

charts:
  my street:
    dice: d6
    rows:
      1: {text: The bus queue turns round., zombies: d3}
      2-3: {text: A car alarm starts up., noise: 2}
      4-5: A newspaper blows past. The headline says STAY CALM.
      6: {text: Someone has left a message on a wall., clue: 1}
