# Other humans. A survivor who is brought out can join the roster.
survivor: {side: survivor, temperament: cautious, move: 6, ranged: 2, melee: 3, cool: 2, weapon: shotgun}
civilian: {side: civilian, temperament: civilian, move: 6, ranged: 0, melee: 1, cool: 1}
raider: {side: hostile, temperament: aggressive, move: 6, ranged: 2, melee: 2, cool: 2, weapon: smg}
sentry: {side: hostile, temperament: cautious, move: 6, ranged: 2, melee: 2, cool: 2, weapon: rifle}
looter: {side: hostile, temperament: panicked, move: 6, ranged: 2, melee: 2, cool: 1, weapon: pistol}
# One of the camp's own, on the fence when it is attacked.
picket: {side: survivor, temperament: cautious, move: 6, ranged: 2, melee: 2, cool: 2, weapon: pistol}
