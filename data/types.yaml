# Nasties. Each type lists only what differs from the ordinary zombie.
# `text` is shown when the first of its kind comes on.
zombie: {move: 4, ranged: 0, melee: 3, cool: 0, fear: 0, killed_on: 6}

runner:
  move: 6
  melee: 2
  text: A runner keeps pace with a Reaper. Backing away will not do.
brute:
  melee: 5
  fear: 2
  text: A brute tears suits open. Keep it at a distance.
crawler:
  move: 2
  hard_to_hit: 1
  text: A crawler is slow, and low enough to be hard to hit.
screamer:
  melee: 2
  fear: 1
  noise: 2
  text: A screamer calls others in, every turn until it is silenced.
bloater:
  move: 3
  killed_on: 5
  bursts: 2
  text: A bloater is easy to kill, but bursts over whoever does it by hand.
trooper:
  armour: 1
  text: A trooper still wears its helmet. A snap shot will not kill it.
stalker:
  move: 5
  fear: 3
  scents: yes
  text: A stalker hunts by smell. Sneaking does not fool it.
