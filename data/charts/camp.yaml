about: What happens while the team rests
dice: 2d6
rows:
  2:
    text:
      - A trader wants only batteries for it, and will not say whose it was.
      - Somebody has made a crossbow out of a car spring, and wants it tried a long way off.
    weapon: crossbow
  3-4:
    text:
      - The quartermaster loses at cards and pays in kind.
      - The children have been using a flare as a rounders bat. You confiscate it.
      - Stocktaking turns up one flare more than there should be.
    flare: 1
  5:
    text:
      - Someone has whitewashed the gate, and left plenty of room for names.
      - The sentry has started saying good night to the ones at the fence.
      - Somebody works out that it is a bank holiday.
  6:
    text:
      - The children play Reapers and Zombies. Nobody wants to be the Reapers.
      - There is a wedding. The bride wears the clean suit.
      - The soup is the same as yesterday's, but has been given a new name.
  7:
    text:
      - It rains for three days. The suits are patched and everybody sleeps.
      - Nothing happens, and it is wonderful.
      - You clean the filters, and then you clean them again.
  8:
    text:
      - A hen lays an egg. There is a meeting about it.
      - The generator runs for an hour, and everybody watches half a film.
      - The goat gets out, looks at the world, and comes back.
  9:
    text:
      - The fence is quiet all night, and that keeps the whole camp awake.
      - Someone tunes the piano. Someone else asks him to think of the fence.
      - An aeroplane is heard. It turns out to be a bee in a can.
  10-11:
    text:
      - Old sheets are boiled up, and you are spared a bag.
      - A patient gets better, to general surprise, and his dressings are going spare.
      - A kit has been made up for you, with a note asking you not to need it.
    kit: 1
  12:
    text:
      - A stranger dies outside the gate, after a long talk with the sentry.
      - The radio speaks for eleven seconds, and for once somebody has a pencil.
    clue: 1
