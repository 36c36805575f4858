# This plays as it stands. Change what you like, then run: campaign scenario check NAME
# Indent with spaces. Put quotes round any text that has a colon, a # or (inside braces) a comma.
name: My Scenario
briefing: >
  The corner shop still has its shutters down. Find out what is behind them,
  and be out by the east alley before the street fills up.
difficulty: easy            # easy, normal, hard or desperate
table: [30, 30]             # inches: west to east, then south to north
light: day                  # or night. If the story is against the clock, add turns: 10

# Positions are inches from the south-west corner. They serve only the map and the simulator.
team: {size: 4, at: [15, 3]}
exit: East alley            # leave out to allow any edge

# Where zombies come on. Leave out `roll` and every point is equally likely.
entry_points:
  - {name: North road, roll: 1-4, at: [15, 30]}
  - {name: East alley, roll: 5, at: [30, 20]}
  - {name: West yard, roll: 6, at: [0, 20]}

# `search` names a chart: one of those below, or any that `campaign charts` lists.
# `kind` is building, wood, wall, cover, road or water. Add `locked: yes` for a door to force.
places:
  - {name: Corner shop, at: [15, 17], size: [6, 5], kind: building, search: shop, searches: 2}
  # Something to work. Shoot the van, and its alarm draws the dead for three turns.
  - {name: Parked van, at: [6, 24], size: [3, 1.5], kind: cover, work: {test: shot, lure: 3}}

# On the table at the start. `where` is an entry point, a place or `scattered`.
# Hidden ones are blips: markers that are turned over when they are seen.
deployment:
  - {count: 2, where: scattered}
  - {count: 1, where: Corner shop}
  - {count: 3, hidden: yes, where: North road}

# The zombies that come on each turn. The last number repeats, so the team cannot stay for ever.
horde: {waves: [0, 1, 1, 1, 2, 2, 3]}

# Placed in the zombie phase of these turns. `campaign rules` lists the types.
arrivals:
  - {turns: 3, count: 1, type: runner, where: West yard}

# Goals: search, leave, survive, kill, escort, hold, fetch, work, or manual (you say when it is done).
objectives:
  - {name: Search the shop, goal: search, place: Corner shop, actions: 2}
  - {name: Get home, goal: leave, figures: 3}

# Each is told once, on one cue: turn, met (an objective), opened, searched or worked (a place).
events:
  - met: Search the shop
    text: Something upstairs has heard enough.
    choices:
      - {label: Let it come, zombies: 1, where: here}
      - {label: Fire through the ceiling, noise: 4}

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
