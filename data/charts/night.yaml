about: Encounters after dark
dice: 2d6
rows:
  2:
    text:
      - You have been hearing one more set of footsteps than there are Reapers.
      - Something in the dark takes a long, thoughtful sniff.
    zombies: 1
    type: stalker
    where: scattered
  3:
    text:
      - A scream starts somewhere in the dark and does not stop for breath.
      - You take it for a vixen, until it comes closer on two legs.
    zombies: 1
    type: screamer
  4:
    text:
      - A doorbell plays its whole tune. Someone's shoulder is on the button.
      - A car alarm goes off, for the benefit of nobody living.
    noise: 2
  5:
    text:
      - The moon comes out. Those were not bollards.
      - Two of the shadows have nothing to cast them.
      - A courting couple step out of the dark, still hand in hand.
    zombies: 2
    where: scattered
  6:
    text:
      - Bare feet on tarmac, very fast.
      - Something is running, and it is not out of breath.
      - A pair of flashing trainers is coming this way at speed.
    zombies: 1
    type: runner
  7:
    text:
      - Your own breath in the mask sounds like someone behind you.
      - An owl asks a question. Nobody takes it up.
      - Somebody counts the team, and then counts again more slowly.
  8:
    text:
      - A fox drops a dustbin lid, and looks at you as if you had.
      - Somebody finds a bucket in the dark.
      - A sneeze, inside a mask, is louder than you would think.
    noise: 1
  9:
    text:
      - Reflective stripes sway toward you at walking pace.
      - The moon shines on a helmet. The curfew is still being enforced.
      - Army boots, out of step with each other.
    zombies: 1
    type: trooper
  10:
    text:
      - You trip on a breakdown kit. The road flare in it is dry.
      - What rolls away under your boot turns out to be a flare.
    flare: 1
  11:
    text:
      - A torch clicks on, and a shaking voice tells you to drop the bags.
      - Somebody else is out stealing tonight, and he is more frightened than you. He has a pistol.
    humans: 1
    who: looter
    where: scattered
  12:
    text:
      - A lamp is blinking Morse from a far window. You get most of it.
      - A dead man's radio is still whispering the same grid reference.
    clue: 1
