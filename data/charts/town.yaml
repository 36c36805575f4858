about: Encounters in streets, by day
dice: 2d6
rows:
  2: {text: A bus shelter folds up like a deckchair. Something was leaning on it., zombies: 1, type: brute}
  3: {text: "A lollipop lady stands at her crossing, jaw hanging, and begins to shriek.", zombies: 1, type: screamer}
  4: {text: A burglar alarm finds the last of its battery., noise: 2}
  5: {text: The queue at the cash machine turns round., zombies: 2}
  6: {text: Half a cyclist drags itself out from under a van., zombies: 1, type: crawler, where: scattered}
  7: Every pigeon on the street goes up at once. Then nothing.
  8: {text: Someone's boot finds the only bottle in the road., noise: 1}
  9: {text: "A jogger, still in earphones, rounds the corner at a personal best.", zombies: 1, type: runner}
  10: {text: An ambulance stands open. The crew left their bag., kit: 1}
  11: {text: 'A manhole cover lifts. "Are you the army? You took your time."', humans: 1, who: survivor, where: here}
  12: {text: "Another team's chalk marks run along a wall, and end in a map reference.", clue: 1}
