about: What a doubtful group of zombies does
dice: d6
rows:
  1: They lose the thread, and stand swaying for this turn.
  2: They take the easy way, along the wall, away from the fire or toward the nearer noise.
  3: They split. Half press on, and half drift off at right angles.
  4: They follow the largest group of zombies in sight, or press on if there is none.
  5: They press on. A door holds this turn and breaks on the next, and a fire is skirted.
  6: They surge 2" further, through the door or the fire, or toward the louder noise.
