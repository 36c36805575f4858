about: Encounters after dark
dice: 2d6
rows:
  2: {text: You have been hearing one more set of footsteps than there are Reapers., zombies: 1, type: stalker, where: scattered}
  3: {text: A scream starts somewhere in the dark and does not stop for breath., zombies: 1, type: screamer}
  4: {text: A doorbell plays its whole tune. Someone's shoulder is on the button., noise: 2}
  5: {text: The moon comes out. Those were not bollards., zombies: 2, where: scattered}
  6: {text: "Bare feet on tarmac, very fast.", zombies: 1, type: runner}
  7: Your own breath in the mask sounds like someone behind you.
  8: {text: "A fox drops a dustbin lid, and looks at you as if you had.", noise: 1}
  9: {text: Reflective stripes sway toward you at walking pace., zombies: 1, type: trooper}
  10: {text: You trip on a breakdown kit. The road flare in it is dry., flare: 1}
  11: {text: "A torch clicks on, and a shaking voice tells you to drop the bags.", humans: 1, who: looter, where: scattered}
  12: {text: A lamp is blinking Morse from a far window. You get most of it., clue: 1}
