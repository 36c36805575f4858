# The short game that `campaign demo` plays.
name: The Stalled Van
briefing: A supply van has stalled in Cinder Lane. Empty it and get back before the lane fills.
table: [24, 24]
turns: 5
team: {size: 3, at: [12, 2]}
entry_points:
  - {name: Lane end, at: [12, 24]}
  - {name: Back yards, at: [24, 12]}
places:
  - {name: Van, at: [12, 9], size: [5, 3], search: van}
deployment:
  - {count: 3, where: Lane end}
arrivals:
  - {count: 1}
objectives:
  - {name: Empty the van, goal: search, place: Van}
  - {name: Get back, goal: leave}
charts:
  van:
    - {text: "Tinned fruit, and the driver's first-aid bag.", kit: 1}
